"""A class's page, its spreadsheet, and setting its work."""

import csv
import io

from flask import Response, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.utils import secure_filename

from webapp.features.classes.badges import badge_of
from webapp.features.classes.keys import keep_key, one_time_link, own_class
from webapp.features.classes.report import Mark, class_report
from webapp.features.classes.upkeep import today
from webapp.features.classes.views.teacher import CLASS, class_url
from webapp.features.classes.work import Work, set_work, topics_to_set, work_of
from webapp.features.learn.lessons.log import State
from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.lessons.teaching import teaching_plans
from webapp.features.learn.practice.scopes import MOST_WORDS, find_words
from webapp.features.paper.spreadsheet import as_text
from webapp.questions.syllabus import topics
from webapp.texts.card_names import card_name
from webapp.web.language import gettext, localised
from webapp.web.news import tell
from webapp.web.problems import quoted
from webapp.web.storage import database

blueprint = localised("class_report")


def _states() -> dict[State, str]:
    return {
        "needs-help": gettext("Needs help"),
        "not-started": gettext("Not started"),
        "started": gettext("Started"),
        "done": gettext("Done"),
    }


def _marks() -> dict[Mark, str]:
    return {
        "right": gettext("Right every time"),
        "mended": gettext("Right after a miss"),
        "wrong": gettext("Wrong last time"),
        "unseen": gettext("No answer yet"),
    }


@blueprint.get(CLASS)
def overview(class_id: str) -> str:
    classroom = own_class(class_id)
    return render_template(
        "classes/overview.html",
        classroom=classroom,
        report=class_report(database(), classroom.id),
        states=_states(),
        marks=_marks(),
        plans=teaching_plans(),
        link=one_time_link(classroom),
    )


@blueprint.get(f"{CLASS}/results.csv")
def spreadsheet(class_id: str) -> Response:
    report, states, marks = class_report(database(), own_class(class_id).id), _states(), _marks()
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    headings = [gettext("Pupil"), gettext("Name"), gettext("Progress"), gettext("Answers")]
    headings += [f"{item.name.gd} ({item.name.en})" for item in report.words]
    writer.writerow(map(as_text, headings))
    for pupil in report.pupils:
        who = (card_name(pupil.card)[g.lang], "", states[pupil.state])
        marked = (marks[tally.mark] for tally in pupil.tallies)
        writer.writerow([*map(as_text, who), pupil.answers, *map(as_text, marked)])
    name = secure_filename(f"cairtean {badge_of(class_id)} {today()}.csv")
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    # Without the byte-order mark, Excel reads the accents in the machine's old code page.
    return Response(text.getvalue().encode("utf-8-sig"), mimetype="text/csv", headers=headers)


def _show_choices(class_id: str, work: Work, trouble: str = "") -> str:
    return render_template(
        "classes/work.html",
        class_id=class_id,
        work=work,
        to_set=topics_to_set(),
        topics=topics(),
        trouble=trouble,
    )


@blueprint.get(f"{CLASS}/work")
def choices(class_id: str) -> str:
    own_class(class_id)
    with database().reading() as connection:
        work = work_of(connection, class_id)
    return _show_choices(class_id, work)


def _trouble_with(work: Work, unknown: list[str]) -> str:
    if work.lesson and work.lesson not in lessons():
        return gettext("There is no lesson called “%(name)s”.", name=quoted(work.lesson))
    if work.topic and work.topic not in topics_to_set():
        return gettext("We do not have the topic “%(topic)s”.", topic=quoted(work.topic))
    if unknown:
        return gettext("We do not have the word “%(word)s”.", word=quoted(unknown[0]))
    if len(work.words) > MOST_WORDS:
        return gettext("A list can have 100 words at most.")
    return "" if work or "nothing" in request.form else gettext("No word was chosen.")


@blueprint.post(f"{CLASS}/work")
def choose(class_id: str) -> ResponseReturnValue:
    keep_key(own_class(class_id).key)  # which renews the cookie
    lesson, topic = request.form.get("lesson", ""), request.form.get("topic", "")
    words, unknown = find_words(request.form.getlist("words"))
    work = Work(lesson=lesson) if lesson else Work(topic=topic) if topic else Work(words=words)
    if trouble := _trouble_with(work, unknown):
        return _show_choices(class_id, Work(words=words), trouble), 400
    set_work(database(), class_id, work)
    message = (
        gettext("The pupils will see this work first.") if work else gettext("No work is set.")
    )
    return tell(message, class_url(class_id))

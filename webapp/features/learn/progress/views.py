"""A learner's progress, their time zone, and their backup."""

from datetime import timedelta

from flask import Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.cards.pack import RANKS, SUITS
from webapp.features.learn.practice.planning import outlook
from webapp.features.learn.practice.saved import SITTING
from webapp.features.learn.practice.schedule import schedule_of
from webapp.features.learn.progress import restoring, totals
from webapp.features.learn.progress.backup import MOST_BYTES, BackupError, read_backup, write_backup
from webapp.features.learn.puzzle.log import puzzles_of
from webapp.features.play.results import tallies
from webapp.questions.current_learner import learner
from webapp.questions.days import study_day, zone_names
from webapp.questions.memory import standing
from webapp.questions.syllabus import card_id, items
from webapp.storage.database import StorageError
from webapp.web.language import gettext, localised, ngettext
from webapp.web.news import tell
from webapp.web.page_kinds import learners_overview, learners_page, owners_page
from webapp.web.problems import Link, Refusal, explain, quoted, refuse
from webapp.web.sharing import shared_url
from webapp.web.storage import admit_restored, now, refusal_for
from webapp.web.uploads import takes_upload
from webapp.web.visitor import current_turn, token

blueprint = localised("progress")


def to_progress() -> Link:
    return Link(gettext("Progress"), url_for("progress.overview"))


def back_to_progress(message: str) -> ResponseReturnValue:
    return tell(message, url_for("progress.overview"))


@blueprint.get("/progress")
@learners_overview
def overview() -> str:
    me = learner()
    restoring.catch_up(me)
    known, memories, today = schedule_of(me)
    verdicts = me.verdicts_since(today - timedelta(days=totals.DAYS_BACK))
    pack = [[items()[card_id(rank + suit)] for rank in RANKS] for suit in SUITS]
    return render_template(
        "learn/progress/overview.html",
        known=known,
        done=totals.achieved(memories, today),
        ahead=outlook(memories, today),
        topics=totals.by_topic(memories),
        pack=[[(card, standing(memories.get(card.id))) for card in suit] for suit in pack],
        days=totals.calendar(memories, verdicts, today),
        today=today,
        tallies=tallies(me),
        puzzles=[puzzle.result for puzzle in puzzles_of(me).values()],
        missed=totals.most_missed(memories),
        zones=sorted(z for z in zone_names() if "/" in z or z in ("UTC", known.time_zone)),
        private_link=None if current_turn() else shared_url("devices.join", key=token()),
        most_bytes=MOST_BYTES,
    )


@blueprint.post("/progress/zone")
@learners_page
def choose_zone() -> ResponseReturnValue:
    zone = request.form.get("zone", "")
    if zone and zone not in zone_names():
        message = gettext("We do not have the time zone “%(zone)s”.", zone=quoted(zone))
        refuse(400, message, to_progress())
    learner().choose_zone(zone or None)
    return back_to_progress(gettext("The time zone is saved."))


@blueprint.get("/progress.json")
@learners_page
def download() -> Response:
    backup = restoring.back_up(learner())
    name = f"cairtean-{study_day(now(), backup.time_zone)}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(write_backup(backup), mimetype="application/json", headers=headers)


@blueprint.post("/progress/restore")
@owners_page
@takes_upload(MOST_BYTES)
def restore() -> ResponseReturnValue:
    file = request.files.get("backup")
    backup = read_backup(file.read(MOST_BYTES + 1) if file is not None else b"")
    try:
        restored = restoring.restore(learner(), backup, admit_restored)
    except StorageError as error:
        unfinished = gettext("The backup is not all restored yet. Restore it again.")
        refuse(503, f"{refusal_for(error).description} {unfinished}", to_progress())
    news = []
    if restored.answers:
        SITTING.drop()
        news.append(
            ngettext("Restored %(num)s answer.", "Restored %(num)s answers.", restored.answers)
        )
    if restored.lesson_steps:
        news.append(gettext("Your lessons were restored."))
    if restored.games:
        news.append(gettext("Your games were restored."))
    if restored.puzzles:
        news.append(gettext("Your puzzles were restored."))
    if restored.time_zone:
        news.append(gettext("The time zone is saved."))
    return back_to_progress(" ".join(news) or gettext("There is nothing new in that backup."))


@blueprint.errorhandler(413)
def explain_size(error: Exception) -> Response:
    if request.endpoint == "progress.restore":
        return explain_backup(BackupError("size"))
    return explain(Refusal(413, gettext("That is too big to send."), to_progress()))


@blueprint.app_errorhandler(BackupError)
def explain_backup(error: BackupError) -> Response:
    cause = {
        "empty": gettext("No file was chosen, or the file is empty."),
        "size": gettext("The file is larger than 50 MB."),
        "encoding": gettext("The file is not UTF-8 text. Save it as UTF-8."),
        "syntax": gettext("The file is damaged, or it is not JSON."),
        "foreign": gettext("This is not a backup from Cairtean."),
        "version": gettext("The backup is from another version of Cairtean."),
        "content": gettext("Something in the backup is wrong."),
        "count": gettext("That would make more than 250,000 answers."),
    }[error.cause]
    page = render_template("learn/progress/refused.html", cause=cause, detail=error.detail)
    return Response(page, 413 if error.cause in ("size", "count") else 400)

"""A learner's progress, their time zone, and their backup."""

from datetime import date, timedelta
from functools import partial

from babel.dates import format_date
from flask import (
    Response,
    flash,
    g,
    get_flashed_messages,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from webapp.cards.pack import RANKS, SUITS
from webapp.features.learn.practice.planning import outlook
from webapp.features.learn.progress import restoring, totals
from webapp.features.learn.progress.backup import MOST_BYTES, BackupError, read_backup, write_backup
from webapp.questions.current_learner import learner
from webapp.questions.days import study_day, zone_names
from webapp.questions.memory import standing
from webapp.questions.syllabus import card_id, items
from webapp.web.cookies import drop_cookie
from webapp.web.language import gettext, localised, ngettext
from webapp.web.problems import Link, Refusal, explain, quoted, refuse
from webapp.web.pupil_turn import current_turn
from webapp.web.storage import admit_restored, now
from webapp.web.uploads import takes_upload
from webapp.web.visitor import SITTING, token

blueprint = localised("progress")


def to_progress() -> Link:
    return Link(gettext("Progress"), url_for("progress.overview"))


def private_link() -> str:
    return url_for("devices.join", key=token(), _external=True)


def back_to_progress(message: str) -> ResponseReturnValue:
    get_flashed_messages()  # a second tap must not leave the news there twice
    flash(message, "progress")
    return redirect(url_for("progress.overview"), 303)


def _short_date(day: date, lang: str) -> str:
    return format_date(day, "d MMM", locale="en_GB" if lang == "en" else lang)


@blueprint.get("/progress")
def overview() -> str:
    known = learner().knowledge()
    memories, today = known.memories, study_day(now(), known.time_zone)
    verdicts = learner().verdicts_since(today - timedelta(days=totals.DAYS_BACK))
    pack = [[items()[card_id(rank + suit)] for rank in RANKS] for suit in SUITS]
    return render_template(
        "learn/progress/overview.html",
        known=known,
        ahead=outlook(memories, today),
        topics=totals.by_topic(memories),
        pack=[[(card, standing(memories.get(card.id))) for card in suit] for suit in pack],
        days=totals.calendar(memories, verdicts, today),
        today=today,
        short_date=partial(_short_date, lang=g.lang),
        missed=totals.most_missed(memories),
        zones=sorted(z for z in zone_names() if "/" in z or z in ("UTC", known.time_zone)),
        private_link=None if current_turn() else private_link(),
        most_bytes=MOST_BYTES,
    )


@blueprint.post("/progress/zone")
def choose_zone() -> ResponseReturnValue:
    zone = request.form.get("zone", "")
    if zone and zone not in zone_names():
        message = gettext("We do not have the time zone “%(zone)s”.", zone=quoted(zone))
        refuse(400, message, to_progress())
    learner().choose_zone(zone or None)
    return back_to_progress(gettext("The time zone is saved."))


@blueprint.get("/progress.json")
def download() -> Response:
    backup = restoring.back_up(learner())
    name = f"cairtean-{study_day(now(), backup.time_zone)}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(write_backup(backup), mimetype="application/json", headers=headers)


@blueprint.post("/progress/restore")
@takes_upload(MOST_BYTES)
def restore() -> ResponseReturnValue:
    file = request.files.get("backup")
    backup = read_backup(file.read(MOST_BYTES + 1) if file is not None else b"")
    added = restoring.restore(learner(), backup, admit_restored)
    if not added:
        return back_to_progress(gettext("There is nothing new in that backup."))
    drop_cookie(SITTING)
    return back_to_progress(
        ngettext("Restored %(num)s answer.", "Restored %(num)s answers.", added)
    )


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

"""Approving, correcting and undoing, and giving the meaning of a word that the lexicon lacks."""

from collections.abc import Mapping
from contextlib import suppress

from flask import make_response, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from markupsafe import Markup

from webapp.features.studio.content_reload import catch_up, reloader
from webapp.features.studio.corrections import log
from webapp.features.studio.corrections.drafts import Unusable, corrections_in, new_word
from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.features.studio.desk.address import back_to, onward_from
from webapp.features.studio.desk.panels import Draft
from webapp.features.studio.desk.views import desk_page, gone
from webapp.features.studio.speakers.sign_in import current_speaker, require_speaker
from webapp.storage.database import StorageError
from webapp.texts.catalogue import say
from webapp.texts.editing.items import TextItem, text_items
from webapp.web.language import current, gettext, localised
from webapp.web.news import tell
from webapp.web.problems import explain
from webapp.web.security import allow_microphone
from webapp.web.storage import database, now, refusal_for

blueprint = localised("changes")
allow_microphone(blueprint)


def _typed() -> dict[str, str]:
    """The form, without the boxes that are as they were shown. Those may be out of date."""
    form = request.form
    shown = {name.removeprefix("shown."): form[name] for name in form if name.startswith("shown.")}
    untouched = [name for name in shown if form.get(name) == shown[name]]
    return {name: text for name, text in form.items() if name not in untouched}


def _again(status: int, fault: str) -> ResponseReturnValue:
    """The page as it now stands, with what the speaker typed still in its boxes."""
    item_id, ledger = request.form.get("item", ""), reloader().ledger
    if item_id not in text_items():
        return gone()
    if status == 503:  # we cannot tell who is asking, so they see nobody's history
        ledger = Ledger(ledger.files, ())
    return make_response(desk_page(ledger, item_id, Draft(item_id, _typed(), fault)), status)


@blueprint.errorhandler(Unusable)
def explain_unusable(error: Unusable) -> ResponseReturnValue:
    return _again(400, error.why[current()])


@blueprint.errorhandler(log.EditConflict)
def explain_conflict(error: Exception) -> ResponseReturnValue:
    with suppress(StorageError):
        catch_up()
    return _again(
        409, gettext("Someone changed this just now. Read what it says now, and try again.")
    )


@blueprint.errorhandler(StorageError)
def explain_storage(error: StorageError) -> ResponseReturnValue:
    return _again(503, str(refusal_for(error).description))


@blueprint.errorhandler(CSRFError)
def explain_old_form(error: CSRFError) -> ResponseReturnValue:
    """A sign-in outlasts the session, which a phone may drop while the page stays open."""
    try:
        if current_speaker() is None:
            return explain(error)
    except StorageError as down:
        return explain_storage(down)
    return _again(400, gettext("That is not saved yet. Try again."))


def _keep(ledger: Ledger, item: TextItem, corrected: Mapping[str, str]) -> None:
    speaker, shipped = require_speaker(), ledger.in_files(item.id) or item
    approved = {name: text for name, text in {**item.fields, **corrected}.items() if text}
    change = Change(
        item.id, item.en, shipped.fields, corrected, approved, speaker.id, speaker.credit, now()
    )
    if corrected and not reloader().would_serve(change, item.path):
        raise Unusable(
            say("The site needs something that you took out. Put it back, and try again.")
        )
    log.add(database(), change, ledger.in_force(item.id))


def _approve_or_correct() -> ResponseReturnValue:
    speaker, ledger = require_speaker(), catch_up()
    if (item := text_items().get(request.form.get("item", ""))) is None:
        return gone()
    corrected = corrections_in(item, _typed())
    is_stale = request.form.get("seen") != item.version
    in_files = ledger.in_files(item.id) or item
    is_repeat = any(one.speaker_id == speaker.id for one in ledger.approvals(in_files))
    if is_stale and (corrected or not is_repeat):
        raise log.EditConflict
    if corrected or not is_repeat or ledger.is_reworded(item.id):
        _keep(ledger, item, corrected)
    if corrected or is_stale:
        return tell(gettext("Your correction is on the site."), back_to(item.id))
    news = Markup('{} <a href="{}">{}</a>').format(
        gettext("Marked as right."), url_for("studio.desk", item=item.id), gettext("Look again")
    )
    return tell(news, onward_from(item.id))


@blueprint.post("/studio/corrections")
def correct() -> ResponseReturnValue:
    """A form sent as it was shown approves the item, and a changed one corrects it too."""
    try:
        return _approve_or_correct()
    except log.EditConflict:
        # If it was by their own double tap, the log now shows that there is nothing to do.
        return _approve_or_correct()


@blueprint.post("/studio/undo")
def undo() -> ResponseReturnValue:
    speaker, item_id = require_speaker(), request.form.get("item", "")
    in_force, asked = catch_up().in_force(item_id), request.form.get("change", 0, int)
    if any(change.id == asked for change in in_force):
        if in_force[-1].id != asked:
            raise log.EditConflict
        log.undo_last(database(), speaker, item_id, in_force, now())
        catch_up()
    return tell(gettext("The change is undone."), back_to(item_id))


@blueprint.post("/studio/words")
def add_word() -> ResponseReturnValue:
    require_speaker()
    ledger, form = catch_up(), request.form
    word, fields = new_word(form.get("word", ""), form.get("meaning", ""), form.get("pos", ""))
    if word.id not in text_items():
        with suppress(log.EditConflict):  # by the same word with the same meaning
            _keep(ledger, word, fields)
    return tell(gettext("The word is in the glossary."), back_to(form.get("item", "")))

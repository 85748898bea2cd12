"""Approving, correcting and undoing, and giving the meaning of a word that the lexicon lacks."""

from collections.abc import Mapping
from contextlib import suppress

from flask import flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from webapp.features.studio.content_reload import catch_up, reloader
from webapp.features.studio.corrections import log as corrections
from webapp.features.studio.corrections.drafts import Unusable, corrections_in, new_word
from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.features.studio.desk import checking, gone
from webapp.features.studio.panels import panel_of
from webapp.features.studio.speakers.sign_in import current_speaker, require_speaker
from webapp.features.studio.validation import serving_faults
from webapp.storage.database import StorageError
from webapp.texts.catalogue import say
from webapp.texts.editing.items import TextItem, text_items
from webapp.web.language import current, gettext, localised
from webapp.web.problems import explain
from webapp.web.security import allow_microphone
from webapp.web.storage import database, now, refusal_for

blueprint = localised("changes")
allow_microphone(blueprint)


def _again(status: int, fault: str) -> ResponseReturnValue:
    """The item as it now stands, with what the speaker typed still in its boxes."""
    if (item := text_items().get(request.form.get("item", ""))) is None:
        return gone()
    ledger = reloader().ledger
    if status == 503:  # we cannot tell who is asking, so they see nobody's history
        ledger = Ledger(ledger.files, ())
    return checking(panel_of(item, ledger)._replace(draft=request.form, fault=fault)), status


@blueprint.errorhandler(Unusable)
def explain_unusable(error: Unusable) -> ResponseReturnValue:
    return _again(400, error.why[current()])


@blueprint.errorhandler(corrections.EditConflict)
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


def _back_to(item_id: str) -> ResponseReturnValue:
    return redirect(url_for("studio.desk", item=item_id if item_id in text_items() else None), 303)


def _keep(ledger: Ledger, item: TextItem, corrected: Mapping[str, str]) -> None:
    speaker, shipped = require_speaker(), ledger.in_files(item.id) or item
    approved = {name: text for name, text in {**item.fields, **corrected}.items() if text}
    change = Change(
        item.id, item.en, shipped.fields, corrected, approved, speaker.id, speaker.credit, now()
    )
    if corrected:
        # This file alone, so that a fault that a release left in another is not held against it.
        trial = Ledger(ledger.files, (*ledger.log, change))
        if serving_faults(trial.edition(without=set(ledger.files.files) - {item.path})):
            raise Unusable(
                say("The site needs something that you took out. Put it back, and try again.")
            )
    corrections.add(database(), change, ledger.in_force(item.id))


def _approve_or_correct() -> ResponseReturnValue:
    speaker, ledger = require_speaker(), catch_up()
    if (item := text_items().get(request.form.get("item", ""))) is None:
        return gone()
    corrected = corrections_in(item, request.form)
    is_stale = request.form.get("seen") != item.version
    in_files = ledger.in_files(item.id) or item
    is_repeat = any(one.speaker_id == speaker.id for one in ledger.approvals(in_files))
    if is_stale and (corrected or not is_repeat):
        raise corrections.EditConflict
    if corrected or not is_repeat or ledger.is_reworded(item.id):
        _keep(ledger, item, corrected)
    if corrected or is_stale:
        flash(gettext("Your correction is on the site."), "studio")
        return _back_to(item.id)
    flash(item.id, "approved")
    onward, studio = request.form.get("then", ""), url_for("studio.desk")
    return redirect(onward if onward.startswith(studio) and onward.isprintable() else studio, 303)


@blueprint.post("/studio/corrections")
def correct() -> ResponseReturnValue:
    """A form sent as it was shown approves the item, and a changed one corrects it too."""
    try:
        return _approve_or_correct()
    except corrections.EditConflict:
        # If it was by their own double tap, the log now shows that there is nothing to do.
        return _approve_or_correct()


@blueprint.post("/studio/undo")
def undo() -> ResponseReturnValue:
    speaker, item_id = require_speaker(), request.form.get("item", "")
    in_force, asked = catch_up().in_force(item_id), request.form.get("change", 0, int)
    if any(change.id == asked for change in in_force):
        if in_force[-1].id != asked:
            raise corrections.EditConflict
        corrections.undo_last(database(), speaker, item_id, in_force, now())
        catch_up()
    flash(gettext("The change is undone."), "studio")
    return _back_to(item_id)


@blueprint.post("/studio/words")
def add_word() -> ResponseReturnValue:
    require_speaker()
    ledger, form = catch_up(), request.form
    word, fields = new_word(form.get("word", ""), form.get("meaning", ""), form.get("pos", ""))
    if word.id not in text_items():
        with suppress(corrections.EditConflict):  # by the same word with the same meaning
            _keep(ledger, word, fields)
    flash(gettext("The word is in the glossary."), "studio")
    return _back_to(form.get("item", ""))

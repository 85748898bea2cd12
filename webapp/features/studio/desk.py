"""The studio's page: the next item to check, the next to record, or those that match a search."""

from typing import get_args

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.features.studio import queue
from webapp.features.studio.content_reload import catch_up
from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.features.studio.finding import matching
from webapp.features.studio.panels import Panel, panel_of
from webapp.features.studio.sound.sayings import saying_called
from webapp.features.studio.speakers.sign_in import require_speaker
from webapp.texts.editing.gaps import worked
from webapp.texts.editing.items import TextItem, text_items
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.entry import PartOfSpeech
from webapp.texts.vocabulary.grammar_terms import form_names, kind_of, kinds
from webapp.web.language import gettext, localised
from webapp.web.problems import Link, Refusal, explain
from webapp.web.security import allow_microphone

PAGE_SIZE = 25

blueprint = localised("studio")
allow_microphone(blueprint)


def gone() -> ResponseReturnValue:
    message = gettext("These words have changed. Open the page again.")
    return explain(Refusal(404, message, Link(gettext("The studio"), url_for("studio.desk"))))


def _render(mode: str, panels: list[Panel], **more: object) -> str:
    return render_template(
        "studio/desk.html",
        mode=mode,
        panels=panels,
        first_checked=queue.checked(queue.first_evening()),
        first_recorded=queue.recorded(queue.first_sayings()),
        all_checked=queue.checked(queue.to_check()),
        is_recorded=queue.is_recorded,
        kind_of=kind_of,
        form_names=form_names(),
        kinds=kinds(),
        parts_of_speech=get_args(PartOfSpeech),
        **more,
    )


def _orphaned(ledger: Ledger) -> list[tuple[Change, Sentence]]:
    return [(change, worked(change.as_item())) for change in ledger.orphaned()]


def checking(panel: Panel) -> str:
    following = queue.next_to_check(panel.ledger, panel.item.id)
    here = url_for("studio.desk", item=panel.item.id)
    onward = url_for("studio.desk", item=following.id if following else None)
    return _render("check", [panel], here=here, onward=onward, orphaned=_orphaned(panel.ledger))


def _recording(ledger: Ledger, saying_id: str) -> ResponseReturnValue:
    saying = saying_called(saying_id) if saying_id else queue.next_to_record()
    if saying is None:
        return gone() if saying_id else _render("record", [])
    following = queue.next_to_record(saying.id)
    here = url_for(".desk", record=saying.id)
    onward = url_for(".desk", record=following.id if following else "")
    return _render("record", [Panel(saying.item, saying, ledger)], here=here, onward=onward)


def _listing(ledger: Ledger, found: list[TextItem], **more: object) -> str:
    start = max(request.args.get("from", 0, int), 0)
    asked = {name: request.args.get(name) for name in ("q", "word", "changes")}

    def address(first: int) -> str:
        return url_for(".desk", **asked, **{"from": first or None})  # type: ignore[arg-type]

    end = start + PAGE_SIZE
    panels = [panel_of(item, ledger) for item in found[start:end]]
    onward = end < len(found) and address(end)
    return _render("list", panels, here=address(start), onward=onward, **more)


def _known(ids: list[str]) -> list[TextItem]:
    return [text_items()[item_id] for item_id in dict.fromkeys(ids) if item_id in text_items()]


@blueprint.get("/studio")
def desk() -> ResponseReturnValue:
    require_speaker()
    ledger, asked = catch_up(), request.args
    if asked.get("q", "").strip() or asked.get("word"):
        found = (item.id for item in matching(asked.get("q", "")))
        return _listing(ledger, _known([asked.get("word", ""), *found]))
    if "changes" in asked:
        changed = _known([change.item_id for change in ledger.log[::-1]])
        return _listing(ledger, changed, of_changes=True)
    if "record" in asked:
        return _recording(ledger, asked["record"])
    item = text_items().get(asked["item"]) if "item" in asked else queue.next_to_check(ledger)
    if item is None:
        return gone() if "item" in asked else _render("check", [], orphaned=_orphaned(ledger))
    return checking(panel_of(item, ledger))

"""The studio's page: the next item to check, the next to record, or those that match a search."""

from collections.abc import Iterable
from typing import get_args

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.features.studio import queue
from webapp.features.studio.content_reload import catch_up
from webapp.features.studio.corrections.ledger import Ledger
from webapp.features.studio.desk.address import place
from webapp.features.studio.desk.finding import matching
from webapp.features.studio.desk.panels import NO_DRAFT, Draft, Panel, panel_of
from webapp.features.studio.desk.unused import unused_work
from webapp.features.studio.sound.sayings import saying_called
from webapp.features.studio.speakers.sign_in import require_speaker
from webapp.texts.editing.items import TextItem, text_items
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


def _checking(ledger: Ledger, item: TextItem | None, draft: Draft) -> str:
    following = queue.next_to_check(ledger, item.id) if item else None
    return _render(
        "check",
        [panel_of(item, ledger, draft)] if item else [],
        here={},
        onward=url_for("studio.desk", item=following.id if following else None),
        unused=unused_work(ledger),
    )


def _recording(ledger: Ledger, saying_id: str, draft: Draft) -> ResponseReturnValue:
    saying = saying_called(saying_id) if saying_id else queue.next_to_record()
    if saying is None:
        return gone() if saying_id else _render("record", [])
    following = queue.next_to_record(saying.id)
    onward = url_for("studio.desk", record=following.id if following else "")
    panel = panel_of(saying.item, ledger, draft)._replace(saying=saying)
    return _render("record", [panel], here={"record": saying.id}, onward=onward)


def _listing(ledger: Ledger, found: Iterable[str], item_id: str, draft: Draft) -> str:
    """The item that was just worked on stays in the list, even if it no longer matches."""
    ids = [one for one in dict.fromkeys(found) if one in text_items()]
    start = max(request.args.get("from", 0, int), 0)
    end = start + PAGE_SIZE
    shown = ids[start:end]
    if item_id in text_items() and item_id not in shown:
        shown.insert(0, item_id)
    panels = [panel_of(text_items()[one], ledger, draft) for one in shown]
    later = place()
    later["from"] = end
    onward = end < len(ids) and url_for("studio.desk", **later)
    return _render("list", panels, here=place(), onward=onward, of_changes="changes" in place())


def desk_page(ledger: Ledger, item_id: str | None, draft: Draft = NO_DRAFT) -> ResponseReturnValue:
    asked = request.args
    if asked.get("q", "").strip() or asked.get("word"):
        found = (item.id for item in matching(asked.get("q", "")))
        return _listing(ledger, [asked.get("word", ""), *found], item_id or "", draft)
    if "changes" in asked:
        return _listing(ledger, (one.item_id for one in ledger.log[::-1]), item_id or "", draft)
    if "record" in asked:
        return _recording(ledger, asked["record"], draft)
    if item_id is None:
        return _checking(ledger, queue.next_to_check(ledger), draft)
    return _checking(ledger, text_items()[item_id], draft) if item_id in text_items() else gone()


@blueprint.get("/studio")
def desk() -> ResponseReturnValue:
    require_speaker()
    return desk_page(catch_up(), request.args.get("item"))

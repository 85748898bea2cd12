"""Where a speaker is in the studio. Each form's address carries it, so that it leads back there."""

from typing import Any

from flask import request, url_for

from webapp.texts.editing.items import short_hash, text_items

PLACE = ("q", "word", "from", "changes", "record")


def place() -> dict[str, Any]:
    """The list or the Record queue that the request came from. Empty for the Check queue."""
    return {name: request.args[name] for name in PLACE if name in request.args}


def anchor_of(item_id: str) -> str:
    return f"item-{short_hash(item_id)}"


def back_to(item_id: str) -> str:
    if item_id not in text_items() or "record" in place():
        return url_for("studio.desk", **place())
    anchor = anchor_of(item_id) if place() else None
    return url_for("studio.desk", **place(), item=item_id, _anchor=anchor)


def onward_from(item_id: str) -> str:
    """Where the form says to go next, unless the page has more that is not yet saved."""
    then = request.values.get("then", "")
    is_ours = then.startswith(url_for("studio.desk")) and then.isprintable()
    return then if is_ours and "stay" not in request.form else back_to(item_id)

"""Finds items by their words, or by a sentence that the site made from one."""

import re

from webapp.features.studio.queue import to_check
from webapp.features.studio.sound.sayings import sayings_of
from webapp.gaelic.spelling import fold
from webapp.texts.editing.gaps import filled, gaps_in, worked
from webapp.texts.editing.items import TextItem, text_items
from webapp.texts.edition import derived, shipped_edition
from webapp.texts.glossing.readings import GAP
from webapp.texts.sentence import Sentence

_ANY = "\N{OBJECT REPLACEMENT CHARACTER}"


def _plain(text: str) -> str:
    return fold(re.sub(r"[*_\[\]]", "", text).replace(GAP, _ANY)).strip(".!? ")


def _wordings(item: TextItem) -> list[str]:
    if item.kind == "word":
        spelt = (text for name, text in item.fields.items() if name not in ("pos", "gender"))
        return [item.id, item.en, *(line for text in spelt for line in text.splitlines())]
    examples = [worked(item, name) for name in item.wordings]
    examples += [Sentence(saying.gd, saying.en) for saying in sayings_of(item.id)]
    return [item.id, item.en, *(text for one in examples for text in (one.gd, one.en))]


def _frames(item: TextItem) -> list[list[str]]:
    """The fixed parts of each wording that has gaps."""
    if item.kind == "word":
        return [_plain(item.fields["gd"]).split(_ANY)] if GAP in item.fields["gd"] else []
    anything = {code: _ANY for gap in gaps_in(item) for code in gap.fillings}
    frames = (_plain(filled(item, text, anything)) for text in item.wordings.values() if anything)
    return [frame.split(_ANY) for frame in frames if any(map(str.isalpha, frame))]


@derived()
def _index() -> list[tuple[TextItem, list[str], list[list[str]]]]:
    return [(item, list(map(_plain, _wordings(item))), _frames(item)) for item in to_check()]


def _fills(parts: list[str], text: str) -> bool:
    at = 0
    for part in parts:
        if (at := text.find(part, at)) < 0:
            return False
        at += len(part)
    return text.startswith(parts[0]) and text.endswith(parts[-1])


def _distance(query: str, wordings: list[str], frames: list[list[str]]) -> int | None:
    if query in wordings:
        return 0
    holding = [wording for wording in wordings[1:] if query in wording]
    if any(re.search(rf"\b{re.escape(query)}\b", wording) for wording in holding):
        return 1
    return 2 if any(_fills(parts, query) for parts in frames) else 3 if holding else None


def _parts(typed: str) -> set[str]:
    """A spoken line may have several sentences in quotes, each with a name or please added."""
    sentences = re.split(r"[:“”\"]|(?<=[.!?]) ", typed)
    clauses = (clause for sentence in sentences for clause in sentence.split(","))
    return set(map(_plain, (*sentences, *clauses))) - {""}


def _matching(typed: str) -> list[TextItem]:
    """The closest first, and last the items that a part of it was made from."""
    query, parts = _plain(typed), _parts(typed)
    found: list[tuple[int, TextItem]] = []
    for item, wordings, frames in _index() if query else []:
        if (distance := _distance(query, wordings, frames)) is not None:
            found.append((distance, item))
        elif any(part in wordings or any(_fills(one, part) for one in frames) for part in parts):
            found.append((4, item))
    return [item for _, item in sorted(found, key=lambda pair: pair[0])]


def matching(typed: str) -> list[TextItem]:
    """A wording that has since been corrected finds the item that had it."""
    if found := _matching(typed):
        return found
    with shipped_edition().in_use():
        ids = [item.id for item in _matching(typed)]
    return [text_items()[one] for one in ids if one in text_items()]

"""Chooses a worksheet's questions from its words and number alone, and gives no answer away."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from webapp.features.paper.clues import gaps_in_gaelic, rule_gaps
from webapp.gaelic.spelling import fold
from webapp.gaelic.words import split_words
from webapp.questions.exercises import Ticket
from webapp.questions.exercises.conversation import ASKING
from webapp.questions.question import Question
from webapp.questions.syllabus import Item
from webapp.texts.catalogue import say
from webapp.texts.glossing.readings import readings_of
from webapp.texts.sentence import Sentence

Thing = TypeVar("Thing")

LAST_NUMBER = 9999
MATCHES, WRITTEN, FEWEST_WRITTEN, ASKED, GAPS = 8, 6, 4, 4, 4
GAPS_ALONE = 12  # on a sheet that has no pictures, and no English
MOST_COUNTED = 10  # two rows of five
COUNTED = "card"  # an id in the lexicon


class Worksheet(NamedTuple):
    """A part is empty if the words give it nothing to ask."""

    headings: dict[str, Sentence]
    matched: list[Item]
    meanings: list[Item]  # the same words, in the order of their letters
    written: list[Question]
    asked: list[Question]
    gaps: list[Question]
    # Where the answers follow a pattern, the first is done to show it.
    examples: list[Question]

    def letter_of(self, word: Item) -> str:
        return ascii_uppercase[self.meanings.index(word)]

    @property
    def missing_words(self) -> list[str]:
        """None for a lone gap, which the list would answer."""
        words = sorted((gap.solution.gd for gap in self.gaps), key=fold)
        return words if len(words) > 1 else []


def _headings() -> dict[str, Sentence]:
    return {
        "name": say("Name"),
        "matched": say("Write the right letter beside each word."),
        "written": say("Write these in Gaelic."),
        "asked": say("Ask for each card. Write the question."),
        "gaps": say("Fill each gap with one of these words."),
    }


def _mixed(things: Iterable[Thing], seed: str, name: Callable[[Thing], object]) -> list[Thing]:
    """In the order of a hash of each name, so that a new word disturbs few old worksheets."""
    return sorted(things, key=lambda one: hashlib.sha256(f"{seed} {name(one)}".encode()).digest())


def _mixed_items(items: Iterable[Item], seed: str) -> list[Item]:
    return _mixed(items, seed, lambda item: item.id)


def _first_few(
    things: Iterable[Thing], most: int, clash: Callable[[Thing, Thing], bool]
) -> list[Thing]:
    chosen: list[Thing] = []
    for thing in things:
        if not any(clash(thing, other) or clash(other, thing) for other in chosen):
            chosen.append(thing)
        if len(chosen) == most:
            break
    return chosen


def _wordings(item: Item) -> set[str]:
    texts = (*item.entry.answers, *item.entry.meanings) if item.entry else (item.name.gd,)
    return set(map(fold, texts))


def _alike(item: Item, other: Item) -> bool:
    return not _wordings(item).isdisjoint(_wordings(other))


def _spaced(text: str) -> str:
    """So that `in` finds only whole words."""
    return f" {' '.join(split_words(fold(text)))} "


def _shows(texts: Iterable[str], item: Item) -> bool:
    """Whether any of the Gaelic has the item in it, in any form or by another of its names."""
    forms = [item.name.gd]
    if item.entry:
        forms += [*item.entry.answers, *(one.spelling for one in readings_of(item.entry))]
    shown = "".join(map(_spaced, texts))
    return any(_spaced(form) in shown for form in forms)


def _questions(items: Iterable[Item], exercise: Callable[[Item], str], seed: str) -> list[Question]:
    made = (Ticket(seed, item.id, exercise(item)).question() for item in items)
    return [_on_paper(question, seed) for question in made if question]


def _on_paper(question: Question, seed: str) -> Question:
    """One card has to do for a rank."""
    if question.item.kind != "rank":
        return question
    return replace(question, picture=tuple(_mixed(question.picture, seed, str)[:1]))


def _to_match(items: Sequence[Item], shown: list[str], seed: str) -> list[Item]:
    """It leaves some to be written, but takes first those that the page shows in any case."""
    in_sight = [item for item in items if item.id == ASKING or _shows(shown, item)]
    mixed = sorted(_mixed_items(items, seed), key=lambda item: item not in in_sight)
    found = _first_few(mixed, MATCHES + FEWEST_WRITTEN, _alike)
    wanted = max(len(found) - min(FEWEST_WRITTEN, len(found) // 2), len(in_sight))
    matched = found[: min(wanted, MATCHES)]
    return matched if len(matched) > 1 or in_sight == found else []


def _follows_pattern(question: Question) -> bool:
    return question.exercise in ("count", "ask-typed") or question.item.kind == "card"


def _to_write(items: Iterable[Item], counts_cards: bool, seed: str) -> list[Question]:
    def exercise(item: Item) -> str:
        if item.counted:
            return "count" if counts_cards and item.counted.cards <= MOST_COUNTED else "gaelic"
        return "name" if item.picture else "gaelic" if item.entry else "sentence-typed"

    chosen = _first_few(_mixed_items(items, seed), WRITTEN, _alike)
    return sorted(_questions(chosen, exercise, seed), key=lambda one: not _follows_pattern(one))


def _to_ask(items: Sequence[Item], written: list[Question], seed: str) -> list[Question]:
    ranks = [item for item in _mixed_items(items, seed) if item.kind == "rank"]
    ranks.sort(key=lambda rank: any(rank == one.item for one in written))  # for the example
    return _questions(ranks[:ASKED], lambda _: "ask-typed", seed)


def _example(part: list[Question], written: list[Question]) -> list[Question]:
    if len(part) < 2 or not _follows_pattern(part[0]):
        return []
    others = (one.item for one in written if one is not part[0])
    return [] if any(_shows([part[0].solution.gd], item) for item in others) else part[:1]


def _gaps(every: Iterable[Question], written: list[Question], most: int) -> list[Question]:
    def gives_away(gap: Question, other: Question) -> bool:
        return bool(gap.context and _shows([gap.context.gd], other.item))

    def clash(gap: Question, other: Question) -> bool:
        reads_alike = _spaced(gap.lines[0].text) == _spaced(other.lines[0].text)
        return reads_alike or gap.solution.gd == other.solution.gd or gives_away(gap, other)

    safe = (gap for gap in every if not any(gives_away(gap, other) for other in written))
    return _first_few(safe, most, clash)


def _topic_gaps(items: Sequence[Item], written: list[Question], seed: str) -> list[Question]:
    every = (gap for item in _mixed_items(items, seed) for gap in rule_gaps(item, seed))
    found = _gaps(every, written, GAPS)
    return found if len(found) > 1 else []  # the list of missing words would answer a lone gap


def worksheet(items: Sequence[Item], title: Sentence, number: int, topic: str = "") -> Worksheet:
    """A list's questions have no Gaelic but its own words. Only a topic gets gaps."""
    seed, headings, ids = f"{topic} {number}".strip(), _headings(), {item.id for item in items}
    asks = ASKING in ids and any(item.kind == "rank" for item in items)
    shown = [title.gd, *(text.gd for part, text in headings.items() if asks or part != "asked")]
    matched = _to_match(items, shown, f"{seed} match")
    shown += [item.name.gd for item in matched]
    unseen = (
        item
        for item in items
        if not (_shows(shown, item) or any(_alike(item, other) for other in matched))
    )
    written = _to_write(unseen, bool(topic) or COUNTED in ids, f"{seed} write")
    asked = _to_ask(items, written, f"{seed} ask") if asks else []
    words, meanings = (_mixed_items(matched, f"{seed} {side}") for side in ("words", "meanings"))
    return Worksheet(
        headings=headings,
        matched=words,
        meanings=meanings[1:] + meanings[:1] if meanings == words else meanings,
        written=written,
        asked=asked,
        gaps=_topic_gaps(items, written, f"{seed} gap") if topic else [],
        examples=[*_example(written, written), *_example(asked, written)],
    )


def gaelic_worksheet(
    items: Sequence[Item], title: Sentence, number: int, topic: str = ""
) -> Worksheet:
    """With no English: a word that has a picture is asked by that, and the rest by gaps."""
    pictured = [item for item in items if item.picture]
    frames = [item for item in items if item.id == ASKING and pictured]
    work = worksheet([*pictured, *frames], title, number, topic)
    seed = f"{topic} {number} gap"
    others = _mixed_items((item for item in items if not item.picture), seed)
    every = (gap for item in others for gap in gaps_in_gaelic(item, seed))
    return work._replace(
        matched=[item for item in work.matched if item.picture],
        meanings=[item for item in work.meanings if item.picture],
        gaps=_gaps(every, work.written, GAPS if pictured else GAPS_ALONE),
    )

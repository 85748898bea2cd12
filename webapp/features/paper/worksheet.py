"""A worksheet that follows from its words and its number alone, on any Python."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from webapp.gaelic.spelling import fold
from webapp.gaelic.words import split_words
from webapp.questions.gaps import Gap, gaps_for
from webapp.questions.syllabus import Item, Picture, practice_topics
from webapp.texts.glossing.glosser import gloss
from webapp.texts.glossing.readings import GAP
from webapp.texts.rulebook import rules_by_id

Thing = TypeVar("Thing")

LAST_NUMBER = 9999
MATCHES, WRITTEN, FEWEST_WRITTEN, ASKED, GAPS = 8, 6, 4, 4, 4
MOST_COUNTED = 10  # two rows of five
QUESTION, COUNTED = "do-you-have", "card"  # ids in the lexicon


class Prompt(NamedTuple):
    picture: Picture
    english: str
    answer: str
    follows_pattern: bool = False


class Worksheet(NamedTuple):
    """A part is empty if the words give it nothing to ask."""

    words: list[Item]
    meanings: list[Item]  # the same words, in the order of their letters
    written: list[Prompt]
    asked: list[Prompt]
    gaps: list[Gap]

    def letter_of(self, word: Item) -> str:
        return ascii_uppercase[self.meanings.index(word)]

    @property
    def missing_words(self) -> list[str]:
        return sorted((gap.reading.spelling for gap in self.gaps), key=fold)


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


def _gives_away(gap: Gap, other: Gap) -> bool:
    """Whether the first sentence has the second's missing word, in any form."""
    entries = {word.reading.entry.id for word in gloss(gap.sentence) if word.reading}
    spellings = set(split_words(fold(gap.sentence.gd)))
    entry = other.reading.entry
    forms = (set(split_words(fold(form))) for form in (other.form, entry.gd))
    return entry.id in entries or any(form <= spellings for form in forms)


def _gaps(items: Sequence[Item], seed: str) -> list[Gap]:
    rules = rules_by_id().values()
    unprinted = {one.gd for rule in rules for one in rule.sentences if one.screen_only}
    every = (
        gap
        for item in _mixed_items(items, seed)
        for gap in _mixed(gaps_for(item.id), seed, lambda gap: gap.before + gap.after)
        if gap.sentence.gd not in unprinted
    )
    found = _first_few(every, GAPS, _gives_away)
    return found if len(found) > 1 else []  # the list of missing words would answer a lone gap


def _one_card(rank: Item, seed: str) -> Picture:
    return tuple(_mixed(rank.picture, seed, str)[:1])


def _prompt(item: Item, seed: str, counts_cards: bool) -> Prompt:
    if item.counted and counts_cards and item.counted.cards <= MOST_COUNTED:
        return Prompt(item.picture, item.counted.phrase.en, item.counted.phrase.gd, True)
    picture = {"rank": _one_card(item, seed), "number": ()}.get(item.kind, item.picture)
    return Prompt(picture, item.name.en, item.name.gd, item.kind == "card")


def _to_match(items: Sequence[Item], seed: str) -> list[Item]:
    """It leaves some to be written. The question is matched, since its own part shows it."""
    mixed = sorted(_mixed_items(items, seed), key=lambda item: item.id != QUESTION)
    found = _first_few(mixed, MATCHES + FEWEST_WRITTEN, _alike)
    matched = found[: len(found) - min(FEWEST_WRITTEN, len(found) // 2)]
    return matched if len(matched) > 1 else []


def _to_write(items: Sequence[Item], matched: list[Item], seed: str) -> list[Item]:
    """Only words that the matching does not show."""
    mixed = _mixed_items(items, seed)
    fresh = (item for item in mixed if not any(_alike(item, shown) for shown in matched))
    return _first_few(fresh, WRITTEN, _alike)


def _asked(items: Sequence[Item], written: list[Item], seed: str) -> list[Prompt]:
    question = next((item.name.gd for item in items if item.id == QUESTION), None)
    ranks = [item for item in _mixed_items(items, seed) if item.kind == "rank"]
    ranks.sort(key=lambda rank: rank in written)  # the first is printed, as an example
    return [
        Prompt(_one_card(rank, seed), rank.name.en, question.replace(GAP, rank.name.gd), True)
        for rank in ranks[:ASKED]
        if question
    ]


def _worksheet(items: Sequence[Item], seed: str, counts_cards: bool) -> Worksheet:
    matched = _to_match(items, f"{seed} match")
    written = _to_write(items, matched, f"{seed} write")
    prompts = (_prompt(item, seed, counts_cards) for item in written)
    words, meanings = (_mixed_items(matched, f"{seed} {side}") for side in ("words", "meanings"))
    return Worksheet(
        words=words,
        meanings=meanings[1:] + meanings[:1] if meanings == words else meanings,
        written=sorted(prompts, key=lambda prompt: not prompt.follows_pattern),
        asked=_asked(items, written, f"{seed} ask"),
        gaps=[],
    )


def topic_worksheet(topic: str, number: int) -> Worksheet:
    """It asks only for the topic's words, but the sentences around its gaps have others."""
    items, seed = practice_topics()[topic], f"{topic} {number}"
    return _worksheet(items, seed, counts_cards=True)._replace(gaps=_gaps(items, f"{seed} gap"))


def list_worksheet(items: Sequence[Item], number: int) -> Worksheet:
    """Its questions and answers have no Gaelic but these words."""
    return _worksheet(items, str(number), any(item.id == COUNTED for item in items))

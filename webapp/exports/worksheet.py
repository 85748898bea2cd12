"""A worksheet that follows from its topic and its number alone, on any Python."""

import hashlib
from collections.abc import Callable, Iterable
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from webapp.cards.pack import PACK, SUITS, Card
from webapp.gaelic.spelling import fold
from webapp.learning.gaps import Gap, gaps_for
from webapp.learning.syllabus import CARDS_TOPIC, Count, Item, card_id, is_card_table, topics

Thing = TypeVar("Thing")

LAST_NUMBER = 9999
MATCHES, CARDS, COUNTS, GAPS = 8, 6, 4, 4
MOST_COUNTED = 10  # two rows of five


class Worksheet(NamedTuple):
    words: list[Item]
    meanings: list[Item]  # the same words, in the order of their letters
    cards: list[Card]
    counts: list[Count]
    gaps: list[Gap]

    def letter_of(self, word: Item) -> str:
        return ascii_uppercase[self.meanings.index(word)]

    @property
    def missing_words(self) -> list[str]:
        return sorted((gap.reading.spelling for gap in self.gaps), key=fold)


def _mixed(things: Iterable[Thing], seed: str, name: Callable[[Thing], object]) -> list[Thing]:
    """In the order of a hash of each name, so that a new word disturbs few old worksheets."""
    return sorted(things, key=lambda one: hashlib.sha256(f"{seed} {name(one)}".encode()).digest())


def _unlike(things: Iterable[Thing], most: int, marks: Callable[[Thing], set[str]]) -> list[Thing]:
    """The first few that share no mark, so that each question has one answer."""
    chosen: list[Thing] = []
    for thing in things:
        if all(marks(thing).isdisjoint(marks(other)) for other in chosen):
            chosen.append(thing)
        if len(chosen) == most:
            break
    return chosen


def _wordings(item: Item) -> set[str]:
    texts = (*item.entry.answers, *item.entry.meanings) if item.entry else (item.name.gd,)
    return set(map(fold, texts))


def _words(topic: str, seed: str) -> list[Item]:
    """The topic's words and then, in case they are too few, those of the nearest topics."""
    order = list(topics())
    nearest = sorted(order, key=lambda other: abs(order.index(other) - order.index(topic)))
    return [
        item
        for other in nearest
        if other == topic or (is_card_table(other) and other != CARDS_TOPIC)
        for item in _mixed(topics()[other], seed, lambda item: item.id)
    ]


def _gaps(topic: str, seed: str) -> list[Gap]:
    every = (
        gap
        for item in _words(topic, seed)
        for gap in _mixed(gaps_for(item.id), seed, lambda gap: gap.before + gap.after)
    )
    return _unlike(
        every, GAPS, lambda gap: {gap.sentence.gd, fold(gap.form), fold(gap.reading.entry.gd)}
    )


def _counts(seed: str) -> list[Count]:
    counts = (item.counted for members in topics().values() for item in members if item.counted)
    short = (count for count in counts if count.cards <= MOST_COUNTED)
    return _mixed(short, seed, lambda count: count.id)[:COUNTS]


def _cards(seed: str, matched: set[str]) -> list[Card]:
    """Of different ranks and every suit, and none whose name the matching gives away."""
    cards = [card for card in _mixed(PACK, seed, str) if card_id(card) not in matched]
    of_each_suit = _unlike(cards, len(SUITS), set)
    return _unlike(of_each_suit + cards, CARDS, lambda card: {card[0]})


def make_worksheet(topic: str, number: int) -> Worksheet:
    seed = f"{topic} {number}"
    chosen = _unlike(_words(topic, f"{seed} match"), MATCHES, _wordings)
    return Worksheet(
        words=_mixed(chosen, f"{seed} words", lambda item: item.id),
        meanings=_mixed(chosen, f"{seed} meanings", lambda item: item.id),
        cards=_cards(f"{seed} name", {item.id for item in chosen}),
        counts=_counts(f"{seed} count"),
        gaps=_gaps(topic, f"{seed} gap"),
    )

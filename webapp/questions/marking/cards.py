"""Marks a card's name by its halves, and finds the cards that it is easily taken for."""

import random

from webapp.cards.pack import RANKS, SUITS, Card
from webapp.gaelic.marking import compare, tidy
from webapp.questions.marking.articles import excusing_an_article
from webapp.questions.marking.gaelic import mark_gaelic
from webapp.questions.marking.verdicts import LONGEST_ANSWER, Half, Marking
from webapp.questions.marking.wordings import entries_spelt
from webapp.texts.card_names import accepted_names, rank_of, suit_of
from webapp.texts.vocabulary.lexicon import Entry

# By whether the rank was named, and whether the suit was.
_HALVES: dict[tuple[bool, bool], Half] = {
    (False, False): "neither",
    (True, False): "rank",
    (False, True): "suit",
    (True, True): "both",
}


def mark_card(typed: str, card: Card) -> Marking:
    marking = excusing_an_article(typed, card, lambda one: mark_gaelic(one, accepted_names(card)))
    if marking.verdict != "wrong" or not marking.typed or not marking.counts:
        return marking
    words = tidy(typed[:LONGEST_ANSWER]).split()

    def names(entry: Entry) -> bool:
        forms = [form.split()[-1] for form in (*entry.answers, *entry.forms.values())]
        found = (compare(word, forms, lambda other: bool(entries_spelt(other))) for word in words)
        return any(one.verdict != "wrong" for one in found)

    halves = rank_of(card), suit_of(card)
    missed = tuple(entry.id for entry in halves if not names(entry))
    half = _HALVES[halves[0].id not in missed, halves[1].id not in missed]
    return marking._replace(half=half, missed=missed, reasons=())


def neighbours_of(card: Card, chance: random.Random, count: int = 3) -> list[Card]:
    """Cards easily taken for this one. With three, each rank and suit on offer comes twice, so
    neither half of the name is enough and the odd one out is no clue."""
    place = RANKS.index(card[0].upper())
    rank, suit = RANKS[place], card[1].upper()
    ranks = [RANKS[(place + step) % len(RANKS)] for step in chance.sample((-1, 1, -2, 2), 4)]
    suits = chance.sample([other for other in SUITS if other != suit], 3)
    square = [rank + suits[0], ranks[0] + suit, ranks[0] + suits[0]]
    further = [other + either for other in ranks[1:] for either in (suit, suits[0])]
    return (square + further)[:count]

"""Every question that can be asked about a card, and what each answer to it means."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from webapp.cards.pack import PACK, RANKS, SUITS, Card, is_red
from webapp.cards.wording import (
    CardName,
    OneOfRank,
    OneOfSuit,
    Phrase,
    SuitName,
    Term,
    Wording,
    line,
)

# Yes, and then no.
WITH_THA, WITH_SE = ("yes-tha", "no-chan-eil"), ("yes-se", "no-chan-e")
# The other frames, by their part of a code. A question takes the first that it can.
WAYS = {
    "ann": ("is-it-stressed", ("yes-sann", "no-chan-ann")),
    "is": ("is-it-a", WITH_SE),
    "has": ("do-you-have", WITH_THA),
    "on": ("is-there-on-it", WITH_THA),
}


class Clue(NamedTuple):
    """A question, with the cards for which the answer is yes."""

    kind: str
    about: str
    phrase: Phrase
    cards: frozenset[Card]
    replies: tuple[str, str]
    meanings: tuple[Wording, Wording]
    way: str = ""  # none for the usual one

    @property
    def code(self) -> str:
        """As it is stored."""
        return "-".join(filter(None, (self.way, self.kind, self.about)))

    def splits(self, cards: Iterable[Card]) -> bool:
        """Whether its answer would rule any of them out."""
        return len({card in self.cards for card in cards}) > 1


class Exchange(NamedTuple):
    clue: Clue
    is_yes: bool

    @property
    def reply(self) -> Phrase:
        return Phrase(self.clue.replies[not self.is_yes])

    @property
    def meaning(self) -> Wording:
        return self.clue.meanings[not self.is_yes]

    def is_true_of(self, card: Card) -> bool:
        return (card in self.clue.cards) == self.is_yes


def cards_left(exchanges: Iterable[Exchange]) -> list[Card]:
    said = list(exchanges)
    return [card for card in PACK if all(one.is_true_of(card) for one in said)]


def _of_ranks(ranks: str) -> frozenset[Card]:
    return frozenset(card for card in PACK if card[0] in ranks)


def _looks() -> list[Clue]:
    red = frozenset(filter(is_red, PACK))
    ways = (
        ("red", "is-it-red", red, (line("It is red."), line("It is not red."))),
        (
            "black",
            "is-it-black",
            frozenset(PACK) - red,
            (line("It is black."), line("It is not black.")),
        ),
        (
            "picture",
            "is-it-a-picture",
            _of_ranks("JQK"),
            (line("It is a picture card."), line("It is not a picture card.")),
        ),
    )
    return [Clue(kind, "", Phrase(id), cards, WITH_THA, means) for kind, id, cards, means in ways]


def _suit(suit: str) -> Clue:
    one, cards = OneOfSuit(suit), frozenset(rank + suit for rank in RANKS)
    means = line("It is %(suit)s.", suit=one), line("It is not %(suit)s.", suit=one)
    return Clue("suit", suit, Phrase("is-it-a", (one,)), cards, WITH_SE, means)


def _rank(rank: str) -> Clue:
    one = OneOfRank(rank)
    means = line("It is %(one)s.", one=one), line("It is not %(one)s.", one=one)
    return Clue("rank", rank, Phrase("is-it-a", (one,)), _of_ranks(rank), WITH_SE, means)


def _higher(rank: str) -> Clue:
    one, cards = OneOfRank(rank), _of_ranks(RANKS.partition(rank)[2])
    means = (
        line("It is higher than %(one)s.", one=one),
        line("It is not higher than %(one)s.", one=one),
    )
    return Clue("higher", rank, Phrase("is-it-higher", (one,)), cards, WITH_THA, means)


def _lower(rank: str) -> Clue:
    one, cards = OneOfRank(rank), _of_ranks(RANKS.partition(rank)[0])
    means = (
        line("It is lower than %(one)s.", one=one),
        line("It is not lower than %(one)s.", one=one),
    )
    return Clue("lower", rank, Phrase("is-it-lower", (one,)), cards, WITH_THA, means)


def _card(card: Card) -> Clue:
    name = CardName(card)
    means = line("It is the %(card)s.", card=name), line("It is not the %(card)s.", card=name)
    return Clue("card", card, Phrase("is-it-the", (name,)), frozenset([card]), WITH_SE, means)


def _fillings(clue: Clue) -> dict[str, Wording]:
    """For each other frame that it can be asked in."""
    match clue.kind:
        case "red" | "black" | "picture":
            sort: Wording = Term(f"{clue.kind}-card", "alone")
            stressed = {} if clue.kind == "picture" else {"ann": Term(clue.kind)}
            return {"is": sort, "has": sort, **stressed}
        case "higher":
            one = OneOfRank(clue.about)
            sort = line("a card higher than %(one)s", one=one)
            return {"is": sort, "has": sort, "ann": line("higher than %(one)s", one=one)}
        case "lower":
            one = OneOfRank(clue.about)
            sort = line("a card lower than %(one)s", one=one)
            return {"is": sort, "has": sort, "ann": line("lower than %(one)s", one=one)}
        case "suit":
            among = line("one of the %(suit)s", suit=SuitName(clue.about))
            return {"has": OneOfSuit(clue.about), "on": OneOfSuit(clue.about), "ann": among}
        case "rank":
            return {"has": OneOfRank(clue.about), "on": OneOfRank(clue.about)}
    return {"has": CardName(clue.about)}


def _reworded(clue: Clue) -> Iterator[Clue]:
    """The same question in other frames, each of which is answered with its own verb."""
    for way, filling in _fillings(clue).items():
        frame, replies = WAYS[way]
        yield clue._replace(phrase=Phrase(frame, (filling,)), replies=replies, way=way)


# Those that are offered, and that Calum asks.
USUAL_CLUES = (
    *_looks(),
    *map(_suit, SUITS),
    *(make(rank) for make in (_higher, _lower, _rank) for rank in RANKS),
    *map(_card, PACK),
)
CLUES = {clue.code: clue for clue in chain(USUAL_CLUES, *map(_reworded, USUAL_CLUES))}


def is_found(exchanges: Iterable[Exchange]) -> bool:
    return any(one.clue.kind == "card" and one.is_yes for one in exchanges)

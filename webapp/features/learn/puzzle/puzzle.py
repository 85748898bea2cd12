"""One puzzle as it stands. Its card follows from its key, and must never change."""

from datetime import date, datetime
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from webapp.cards.pack import PACK, Card
from webapp.features.learn.puzzle.clues import CLUES, Exchange, is_found

MOST_QUESTIONS = 8


@lru_cache(maxsize=64)
def _shuffled(seed: str) -> list[Card]:
    return sorted(PACK, key=lambda card: blake2b(f"puzzle {seed} {card}".encode()).digest())


def card_for(key: str) -> Card:
    """A key is a day, or the number of a card to practise on. Days go through a whole pack."""
    if key.isdecimal():
        return _shuffled(f"practice {key}")[0]
    pack, place = divmod(date.fromisoformat(key).toordinal(), len(PACK))
    return _shuffled(f"pack {pack}")[place]


class Puzzle(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """As the database and a backup both hold it."""

    key: Annotated[str, Meta(pattern=r"\A([0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,9})\Z")]
    asked: Annotated[str, Meta(max_length=120)]  # the clues' codes, with spaces between them
    at: Annotated[datetime, Meta(tz=True)]  # of the last question
    awaits_meaning: bool = False  # the learner has still to say what the last reply meant

    def __post_init__(self) -> None:
        codes = self.asked.split()
        if len(codes) > MOST_QUESTIONS or not set(codes) <= CLUES.keys():
            raise ValueError("Impossible questions")
        if self.awaits_meaning and not codes:
            raise ValueError("No reply")
        card_for(self.key)  # raises ValueError for a day that there never was

    @property
    def card(self) -> Card:
        return card_for(self.key)

    @property
    def exchanges(self) -> list[Exchange]:
        card = self.card
        return [Exchange(CLUES[code], card in CLUES[code].cards) for code in self.asked.split()]

    @property
    def result(self) -> Literal["won", "lost"] | None:
        said = self.exchanges
        if is_found(said):
            return "won"
        return "lost" if len(said) == MOST_QUESTIONS else None

    def is_ahead_of(self, other: "Puzzle | None") -> bool:
        """Of two goes at one puzzle, the one that has gone further. A result always stands."""
        if other is None:
            return True
        is_longer = len(self.asked.split()) > len(other.asked.split())
        return not other.result and (bool(self.result) or is_longer)

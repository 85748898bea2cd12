"""Positions, moves and steps: the values that both games share."""

from collections.abc import Mapping
from hashlib import blake2b
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from webapp.cards.pack import NEIGHBOURS, Card, Pile, face_down, is_red
from webapp.engine.options import Options

Player: TypeAlias = str  # "a" or "b"
Place: TypeAlias = str  # as in the game record: "centre1", "a.stock3"
Table: TypeAlias = Mapping[Place, Pile]
# Dealt and waiting for the first spit; under way; gathered and waiting for a deal; finished.
Phase: TypeAlias = Literal["ready", "playing", "gathered", "over"]

PLAYERS = ("a", "b")
OPPONENT = {"a": "b", "b": "a"}
CENTRES = ("centre1", "centre2")
OWN_CENTRE = dict(zip(PLAYERS, CENTRES, strict=True))

# For each `colours` option, the cards that may be played on each card.
GOES_ON = {
    "any": NEIGHBOURS,
    "alternate": {
        top: frozenset(card for card in cards if is_red(card) != is_red(top))
        for top, cards in NEIGHBOURS.items()
    },
}


class Position(NamedTuple):
    options: Options
    deal: int
    table: Table
    phase: Phase = "ready"
    round: int = 1
    shuffles: int = 0
    lone_pile: Place | None = None  # the pile that a lone spitter must keep to
    winner: Player | None = None

    def with_piles(self, changes: dict[Place, Pile]) -> "Position":
        return Position(
            self.options, self.deal, MappingProxyType({**self.table, **changes}), *self[3:]
        )

    def shuffled(self, cards: Pile) -> Pile:
        """The order comes from a hash, because a deal must be the same on every Python for ever.
        Add one to `shuffles` afterwards."""
        seed = f"{self.options.game} {self.deal} {self.shuffles} "
        return tuple(
            sorted(face_down(cards), key=lambda card: blake2b((seed + card).encode()).digest())
        )

    def fits(self, card: Card, top: Card) -> bool:
        """Whether `card` may be played on `top`. A face-down card fits nothing."""
        return card in GOES_ON[self.options.colours][top]


class Move(NamedTuple):
    """`card` picks from a Speed hand. Any other move takes the top of `source`, or in a
    `collect` the whole of it."""

    action: str
    player: Player | None = None
    source: Place | None = None
    target: Place | None = None
    card: Card | None = None


class Step(NamedTuple):
    move: Move
    before: Position
    position: Position
    rules: tuple[str, ...]  # the most telling first
    travels: tuple[tuple[Place, Place], ...] = ()  # from and to, for each card that moved


def top_card_moved(table: Table, source: Place, target: Place) -> dict[Place, Pile]:
    """The two piles after the top card of `source` goes face up on `target`."""
    *rest, card = table[source]
    if source == target:
        return {source: (*rest, card.upper())}
    return {source: tuple(rest), target: (*table[target], card.upper())}


def rules_of_play(position: Position, card: Card, target: Place) -> tuple[str, ...]:
    game = position.options.game
    wraps = "A" in (card[0], position.table[target][-1][0])
    alternates = position.options.colours == "alternate"
    return (f"{game}-wrap",) * wraps + (f"{game}-colours",) * alternates + (f"{game}-play",)

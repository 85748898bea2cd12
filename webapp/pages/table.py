"""Lays a position out in rows for templates/parts/table.html, keeping face-down cards secret."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from flask import Flask

from webapp.cards.pack import Card, is_face_up
from webapp.engine.position import CENTRES, Place, Player, Position
from webapp.engine.speed import HAND, HAND_SIZE, SIDES, STOCK
from webapp.engine.spit_rounds import SPIT, stocks_of
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import say
from webapp.texts.edition import derived
from webapp.texts.narration import name_of
from webapp.texts.sentence import Sentence

BACK = "xx"  # stands for any face-down card


@derived(most=8192)
def remembered(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Most spots look the same from step to step. The macro must depend on its arguments alone."""
    return macro(*arguments)


class Spot(NamedTuple):
    """Room for one card: a pile, or one position in a Speed hand."""

    place: Place
    size: int
    top: Card | None = None
    under: Card | None = None  # in the centre, the card that was played on
    came_from: Place | None = None

    @property
    def is_face_up(self) -> bool:
        return self.top not in (None, BACK)

    @property
    def key(self) -> str:
        """What a control picks: a card in a hand, and a place anywhere else."""
        return (self.top or "") if self.place in HAND.values() else self.place


class Control(NamedTuple):
    """Makes a spot a form control."""

    kind: str  # "radio" or "submit"
    name: str
    value: str
    checked: bool = False


class Seat(NamedTuple):
    player: Player
    reserve: Spot  # spit cards, or a Speed stock
    row: list[Spot]


class Layout(NamedTuple):
    game: str
    far: Seat
    middle: list[Spot]
    near: Seat


def lay_out(
    position: Position,
    travels: tuple[tuple[Place, Place], ...] = (),
    hidden_hand: Player | None = None,
) -> Layout:
    """`travels`, from a Step, marks the cards that have just moved."""
    came_from = {target: source for source, target in travels}

    def pile(place: Place) -> Spot:
        cards = position.table[place]
        if not cards:
            return Spot(place, 0)
        top = cards[-1] if is_face_up(cards[-1]) else BACK
        under = cards[-2] if place in CENTRES and len(cards) > 1 else None
        return Spot(place, len(cards), top, under, came_from.get(place))

    def hand(player: Player) -> list[Spot]:
        place = HAND[player]
        cards = position.table[place]
        held = [
            Spot(place, 1, BACK if player == hidden_hand else card, None, source)
            for card in cards
            for source in [came_from.get(place) if card == cards[-1] else None]
        ]
        return held + [Spot(place, 0)] * (HAND_SIZE - len(held))

    if position.options.game == "spit":
        far, near = (Seat(p, pile(SPIT[p]), list(map(pile, stocks_of(position, p)))) for p in "ba")
        return Layout("spit", far, list(map(pile, CENTRES)), near)
    far, near = (Seat(player, pile(STOCK[player]), hand(player)) for player in "ba")
    return Layout("speed", far, list(map(pile, (SIDES[0], *CENTRES, SIDES[1]))), near)


@derived()
def place_name(place: Place) -> Sentence:
    kind = place.rpartition(".")[2]
    if kind.startswith("stock") and kind != "stock":
        return say("stock %(number)s", number=kind[-1])
    return {
        "spit": say("spit cards"),
        "stock": say("stock"),
        "hand": say("hand"),
        "centre1": say("left pile in the middle"),
        "centre2": say("right pile in the middle"),
        "side1": say("left side pile"),
        "side2": say("right side pile"),
    }[kind]


def install(app: Flask) -> None:
    app.add_template_filter(remembered)
    for function in (card_name, name_of, place_name):
        app.add_template_global(function)

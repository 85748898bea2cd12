"""What templates need to draw any game's table and rules."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from flask import Flask

from webapp.cards.game import Game
from webapp.cards.layout import Zone, from_seat
from webapp.cards.names import name_of
from webapp.cards.position import Position, Seat, Travels
from webapp.cards.view import view
from webapp.cards.wording import Phrase, Wording
from webapp.games import GAMES
from webapp.texts.card_names import card_name
from webapp.texts.rulebook import rulebook, rules_by_id
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate


class SpotControl(NamedTuple):
    """Makes a spot a form control."""

    kind: str  # "radio", "checkbox" or "submit"
    name: str
    value: str
    checked: bool = False
    lit: bool = False  # by a hint


class Band(NamedTuple):
    """The zones of one seat, or of the middle, which are drawn side by side."""

    owner: Seat | None
    name: Wording | None
    zones: tuple[Zone, ...]
    to_move: bool = False


def lay_out(seen: Position, travels: Travels = (), near: Seat | None = None) -> tuple[Band, ...]:
    """`seen` is a view. `travels`, from a Step, marks the cards that have just moved."""
    zones = GAMES[seen.options.game].lay_out(seen, travels)
    bands = groupby(from_seat(zones, near) if near else zones, lambda zone: zone.owner)
    return tuple(
        Band(seat, name_of(seen, seat), tuple(zones), seat == seen.to_move)
        if seat
        else Band(None, None, tuple(zones))
        for seat, zones in bands
    )


@cache
def set_up(game: Game, rule_id: str | None = None) -> tuple[Band, ...]:
    """The table after the deal: as a rule describes it, or else in the standard game."""
    options = game.options(**game.set_ups[rule_id] if rule_id else {})
    position = game.start(options, game.example_deal).position
    return lay_out(view(position, *position.seats))


def phrase(word_id: str) -> Sentence:
    return translate(Phrase(word_id))


def install(app: Flask) -> None:
    app.add_template_filter(translate)
    app.jinja_env.globals["games"] = GAMES
    for function in (card_name, phrase, rulebook, rules_by_id, set_up):
        app.add_template_global(function)

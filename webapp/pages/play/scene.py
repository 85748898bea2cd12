"""Works out what the play page shows after a move."""

from typing import Any

from webapp.engine import seat
from webapp.engine.computer import card_of
from webapp.engine.seat import COMPUTER, READER
from webapp.learning.marking import mark_card
from webapp.pages.table import Control, Layout, lay_out
from webapp.playing import commentary
from webapp.playing.actions import Outcome

TIME_TO_READ = 6000
RESULTS = {READER: "won", COMPUTER: "lost", None: "drawn"}


def _controls(layout: Layout, stage: seat.Stage) -> dict[str, Control]:
    cards, places = [], [spot for spot in layout.middle if spot.place.startswith("centre")]
    if stage == "cards":
        cards = [spot for spot in layout.near.row if spot.size]
        spaces = [spot for spot in layout.near.row if not spot.size]
        places += spaces if layout.game == "spit" else [layout.near.reserve]
    elif stage not in ("lone", "pile"):
        return {}
    return {spot.key: Control("radio", "card", spot.key) for spot in cards} | {
        spot.key: Control("submit", "to", spot.key) for spot in places
    }


def _delay(outcome: Outcome) -> int | None:
    """The computer's next move would wipe a lesson from the screen, so it waits a little."""
    delay = None if outcome.asking else outcome.game.delay
    return max(delay, TIME_TO_READ) if delay and (outcome.hint or outcome.rule) else delay


def scene(outcome: Outcome) -> dict[str, Any]:
    game, asking = outcome.game, outcome.asking
    position, stage = game.position, seat.stage_of(game.position)
    is_news = not (outcome.refusal or outcome.hint or asking)
    steps = commentary.worth_telling(game) if is_news else []
    travels = tuple(travel for step in game.steps for travel in step.travels) if is_news else ()
    layout = lay_out(position, travels, hidden_hand=COMPUTER)
    card = asking and card_of(position, asking)
    named = game.last_named if is_news else None
    marking = outcome.marking or (named and mark_card(named[1], named[0]))
    return {
        "game": game,
        "outcome": outcome,
        "stage": stage,
        "layout": layout,
        "controls": {} if asking else _controls(layout, stage),
        # A reader who was beaten to a pile needs to hear what the computer did.
        "told": commentary.told(game) if is_news or (outcome.refusal and not outcome.rule) else [],
        "prompt": commentary.prompt(game) if is_news else [],
        "talk": commentary.table_talk(outcome),
        "lit_rules": [outcome.rule] if outcome.rule else steps[-1].rules if steps else [],
        "card": card,
        "names": commentary.names_on_offer(game, card) if card and not game.types_names else [],
        "marking": marking,
        "result": RESULTS[position.winner] if stage == "over" else None,
        "delay": _delay(outcome),
    }

"""Works out what the play page shows after a move, from what the reader may see."""

from collections.abc import Iterable
from typing import Any

from webapp.cards.coach import READER
from webapp.cards.wording import Wording
from webapp.learning.marking import mark_card
from webapp.pages.table import Control, lay_out
from webapp.playing import commentary
from webapp.playing.actions import Outcome
from webapp.playing.match import Match
from webapp.texts.sentence import Sentence
from webapp.texts.wording import worded

TIME_TO_READ = 6000


def _controls(match: Match) -> dict[str, Control]:
    cards, places = match.game.coach.taps(match.seen, match.game.lay_out(match.seen, ()))
    return {key: Control("radio", "card", key) for key in cards} | {
        key: Control("submit", "to", key) for key in places
    }


def _delay(outcome: Outcome) -> int | None:
    """The computer's next move would wipe a lesson from the screen, so it waits a little."""
    delay = None if outcome.asking else outcome.match.delay
    return max(delay, TIME_TO_READ) if delay and (outcome.hint or outcome.rule) else delay


def _result(match: Match) -> str | None:
    results = {READER: "won", None: "drawn"}
    return results.get(match.seen.winner, "lost") if match.stage == "over" else None


def _said(lines: Iterable[Wording]) -> list[Sentence]:
    return [worded(line) for line in lines]


def scene(outcome: Outcome) -> dict[str, Any]:
    match, asking = outcome.match, outcome.asking
    coach, seen = match.game.coach, match.seen
    is_news = not (outcome.refusal or outcome.hint or asking)
    steps = match.seen_steps if is_news else []
    told = coach.worth_telling(steps)
    card = asking and coach.card_to_name(seen, asking)
    named = match.last_named if is_news else None
    # A reader who was beaten to a pile needs to hear what the computer did.
    was_beaten = outcome.refusal and not outcome.rule
    return {
        "match": match,
        "outcome": outcome,
        "stage": match.stage,
        "layout": lay_out(seen, tuple(travel for step in steps for travel in step.travels)),
        "controls": {} if asking else _controls(match),
        "call": coach.call(seen),
        "refusal": _said(outcome.refusal),
        "told": _said(commentary.told(match) if is_news or was_beaten else []),
        "prompt": _said(commentary.prompt(match) if is_news else []),
        "talk": _said(commentary.table_talk(outcome)),
        "opponent": seen.seats[1],
        "lit_rules": [outcome.rule] if outcome.rule else told[-1].rules if told else [],
        "card": card,
        "names": commentary.names_on_offer(match, card) if card and not match.types_names else [],
        "marking": outcome.marking or (named and mark_card(named[1], named[0])),
        "result": _result(match),
        "delay": _delay(outcome),
    }

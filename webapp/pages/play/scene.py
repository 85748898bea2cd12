"""Works out what the play page shows after a move, from what the reader may see."""

from collections.abc import Collection, Iterable
from typing import Any

from webapp.cards.coach import READER
from webapp.cards.wording import Phrase, Wording
from webapp.pages.table import Control, lay_out
from webapp.playing import commentary, naming
from webapp.playing.actions import Outcome
from webapp.playing.match import Match
from webapp.texts.sentence import Sentence
from webapp.texts.wording import worded

TIME_TO_READ = 6000


def _controls(match: Match, lit: Collection[str | None]) -> dict[str, Control]:
    cards, places = match.game.coach.taps(match.seen, match.game.lay_out(match.seen, ()))
    return {key: Control("radio", "card", key, lit=key in lit) for key in cards} | {
        key: Control("submit", "to", key, lit=key in lit) for key in places
    }


def _clock(outcome: Outcome) -> dict[str, int | bool | None]:
    """The computer's next move would wipe a hint or a rule away, so its time starts again."""
    delay = None if outcome.asking else outcome.match.delay
    if delay and (outcome.is_hint or outcome.rule):
        return {"delay": max(delay, TIME_TO_READ), "afresh": True}
    return {"delay": delay, "afresh": False}


def _question(outcome: Outcome) -> dict[str, Any] | None:
    match = outcome.match
    card = outcome.asking and match.game.coach.card_to_name(match.seen, outcome.asking)
    if not card:
        return None
    asked = naming.asked_of(match, card)
    return {
        "card": card,
        "name": naming.name_of(asked),
        "choices": naming.names_on_offer(match, asked),
    }


def _just_named(match: Match) -> dict[str, Any] | None:
    if not match.last_named:
        return None
    asked, answer = match.last_named
    return {"name": naming.name_of(asked), "marking": naming.mark(answer, asked)}


def _result(match: Match) -> str | None:
    results = {READER: "won", None: "drawn"}
    return results.get(match.seen.winner, "lost") if match.stage == "over" else None


def _said(lines: Iterable[Wording]) -> list[Sentence]:
    return [worded(line) for line in lines]


def scene(outcome: Outcome) -> dict[str, Any]:
    match, asking = outcome.match, outcome.asking
    coach, seen = match.game.coach, match.seen
    is_news = not (outcome.refusal or outcome.is_hint or asking)
    steps = match.seen_steps if is_news else []
    told = coach.worth_telling(steps)
    advice = commentary.advice(outcome)
    # A reader who was beaten to a pile needs to hear what the computer did.
    was_beaten = outcome.refusal and not outcome.rule
    return {
        "match": match,
        "outcome": outcome,
        "stage": match.stage,
        # While this stays the same, so does the meaning of every button.
        "moment": "naming" if asking else match.stage,
        "layout": lay_out(seen, tuple(travel for step in steps for travel in step.travels)),
        "controls": {} if asking else _controls(match, advice.spots if advice else ()),
        "call": coach.call(seen),
        "advice": advice,
        "refusal": _said(outcome.refusal),
        "told": _said(commentary.told(match) if is_news or was_beaten else []),
        "prompt": _said(commentary.prompt(match) if is_news else []),
        "talk": _said(commentary.table_talk(outcome)),
        "opponent": seen.seats[1],
        "lit_rules": [outcome.rule] if outcome.rule else told[-1].rules if told else [],
        "question": _question(outcome),
        "just_named": _just_named(match) if is_news else None,
        "missed": {naming.practice_id(asked): naming.name_of(asked) for asked in match.missed},
        "result": _result(match),
        "cheer": Phrase("you-won"),
        "clock": _clock(outcome),
    }

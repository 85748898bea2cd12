"""Works out what the play page shows after a move, from what the reader may see."""

import secrets
from collections.abc import Collection, Iterable
from typing import Any

from webapp.cards.coach import READER
from webapp.cards.wording import Phrase, Speech, Wording
from webapp.features.learn.lessons.path import has_played_enough
from webapp.features.play import commentary, naming, speaking
from webapp.features.play.match import Match
from webapp.features.play.outcome import Outcome
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate
from webapp.web.table import SpotControl, lay_out

TIME_TO_READ = 6000


def _controls(outcome: Outcome, lit: Collection[str | None]) -> dict[str, SpotControl]:
    if outcome.asking:
        return {}
    cards, places = outcome.match.taps
    if outcome.is_handing_over:
        return {key: SpotControl("submit", "card", key, lit=key in lit) for key in cards}
    return {key: SpotControl("radio", "card", key, lit=key in lit) for key in cards} | {
        key: SpotControl("submit", "to", key, lit=key in lit) for key in places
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


def _sentence(outcome: Outcome) -> dict[str, Any] | None:
    match = outcome.match
    to_say = outcome.asking and match.game.coach.to_say(match.seen, outcome.asking)
    if not to_say:
        return None
    return {
        "card": to_say.card,
        "words": translate(to_say.right[0]),
        "level": speaking.level_of(match),
        "choices": speaking.choices(match, to_say),
        "attempt": secrets.token_hex(4),
        "tiles": speaking.tiles(match, to_say),
    }


def _just_said(match: Match) -> dict[str, Any] | None:
    first = match.seen_steps[0] if match.last_said else None
    to_say = first and match.game.coach.to_say(first.before, first.move)
    if not to_say:
        return None
    return {"words": translate(to_say.right[0]), "marking": speaking.mark(match.last_said, to_say)}


def _moment(outcome: Outcome) -> str:
    """While this stays the same, so does the meaning of every button."""
    match = outcome.match
    if not match.game.coach.is_spoken:
        return "naming" if outcome.asking else match.stage
    if outcome.asking:
        return f"saying-{speaking.level_of(match)} {match.turn}"
    return f"{'handing' if outcome.is_handing_over else match.stage} {match.turn}"


def _result(match: Match) -> str | None:
    if match.stage != "over":
        return None
    leaders = match.game.coach.leaders(match.seen)
    return "lost" if READER not in leaders else "won" if len(leaders) == 1 else "drawn"


def _said(lines: Iterable[Wording]) -> list[Sentence]:
    return [translate(line) for line in lines]


def scene(outcome: Outcome) -> dict[str, Any]:
    match, asking = outcome.match, outcome.asking
    coach, seen = match.game.coach, match.seen
    is_news = not (outcome.refusal or outcome.is_hint or asking or outcome.is_handing_over)
    steps = match.seen_steps if is_news else []
    told = coach.worth_telling(steps)
    advice = commentary.advice(outcome)
    # A reader who was beaten to a pile needs to hear what the computer did.
    was_beaten = outcome.refusal and not outcome.rule
    news = commentary.told(match) if is_news or was_beaten else []
    opponent = seen.winner if seen.winner and seen.winner != READER else seen.seats[1]
    talk = tuple(commentary.table_talk(outcome))
    return {
        "match": match,
        "outcome": outcome,
        "stage": match.stage,
        "moment": _moment(outcome),
        "layout": lay_out(seen, tuple(travel for step in steps for travel in step.travels)),
        "controls": _controls(outcome, advice.spots if advice else ()),
        "call": coach.call(seen),
        "advice": advice,
        "refusal": _said(outcome.refusal),
        "told": [words if isinstance(words, Speech) else translate(words) for words in news],
        "pleased": [coach.pleased(step) for step in steps],
        "prompt": _said(commentary.prompt(match) if is_news else []),
        "talk": Speech(opponent, match.game.name_of(opponent), talk) if talk else None,
        "opponent": opponent,
        "lit_rules": [outcome.rule] if outcome.rule else told[-1].rules if told else [],
        "waiting_taps": asking and coach.taps_for(seen, asking),
        "sentence": _sentence(outcome),
        "just_said": _just_said(match) if is_news else None,
        "to_answer": coach.to_answer(seen),
        "question": _question(outcome),
        "just_named": _just_named(match) if is_news else None,
        "missed": {naming.practice_id(asked): naming.name_of(asked) for asked in match.missed},
        "result": _result(match),
        "has_played_enough": has_played_enough(match.lesson, match.position.deal, match.turn),
        "cheer": Phrase("you-won"),
        "clock": _clock(outcome),
    }

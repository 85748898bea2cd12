"""What is said after each turn: the moves, what to do next, and the computer's table talk."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.cards.coach import READER
from webapp.cards.wording import Phrase, Wording, line
from webapp.features.play.match import Match
from webapp.features.play.outcome import Outcome


class Advice(NamedTuple):
    words: Wording
    spots: tuple[str | None, ...] = ()  # the keys to light. With none, it is the main button.


def told(match: Match) -> list[Wording]:
    game = match.game
    steps = game.coach.worth_telling(match.seen_steps)
    return [
        words for step in steps for words in (*game.tell(step, READER), *game.coach.remarks(step))
    ]


def prompt(match: Match) -> Sequence[Wording]:
    if match.stage == "over" and match.winner:
        return [line("%(name)s won the match!", name=match.game.name_of(match.winner, READER))]
    return match.game.coach.prompt(match.seen)


def _phrases(*ids: str) -> list[Wording]:
    return [Phrase(word_id) for word_id in ids]


def table_talk(outcome: Outcome) -> Sequence[Wording]:
    match, winner = outcome.match, outcome.match.seen.winner
    if outcome.marking and not match.game.coach.is_spoken:
        return _phrases("i-do-not-understand")
    if outcome.refusal or outcome.is_hint or outcome.asking:
        return []
    if match.stage == "ready":
        return _phrases("i-am-ready", "are-you-ready")
    if match.stage == "over":
        verdict = ["you-won", "well-done"] if winner == READER else ["i-won"] if winner else []
        return _phrases(*verdict, "again-question")
    if match.stage == "cards" and match.before.phase == "ready":
        return _phrases("good-luck")
    if match.stage == "cards" and match.last_named:
        return _phrases("very-good")
    return match.game.coach.table_talk(match.seen, match.passed, match.turn)


def advice(outcome: Outcome) -> Advice | None:
    """What to do next: asked for as a hint, or unasked in the first moves of a first game."""
    match, coach = outcome.match, outcome.match.game.coach
    if not (outcome.is_hint or (match.is_coached and match.is_readers_move)):
        return None
    if outcome.asking:
        to_say = coach.to_say(match.seen, outcome.asking)
        return Advice(to_say.right[0]) if to_say and not outcome.marking else None
    if move := coach.good_move(match.seen):
        return Advice(coach.instruction(match.seen, move), coach.taps_for(match.seen, move))
    return Advice(line("You have no move."))

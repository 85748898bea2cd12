"""What is said after each turn: the moves, what to do next, and the computer's table talk."""

from collections.abc import Sequence
from random import Random

from webapp.cards.coach import READER
from webapp.cards.pack import Card
from webapp.cards.wording import Phrase, Wording, line
from webapp.learning.marking import neighbours_of
from webapp.playing.actions import Outcome
from webapp.playing.match import Match
from webapp.texts.card_names import card_name


def told(match: Match) -> list[Wording]:
    steps = match.game.coach.worth_telling(match.seen_steps)
    return [sentence for step in steps for sentence in match.game.tell(step, READER)]


def prompt(match: Match) -> Sequence[Wording]:
    if match.stage == "over" and match.winner:
        return [line("%(name)s won the match!", name=match.game.name_of(match.winner, READER))]
    return match.game.coach.prompt(match.seen)


def _phrases(*ids: str) -> list[Wording]:
    return [Phrase(word_id) for word_id in ids]


def table_talk(outcome: Outcome) -> Sequence[Wording]:
    match, winner = outcome.match, outcome.match.seen.winner
    if outcome.marking:
        return _phrases("i-do-not-understand")
    if outcome.refusal or outcome.hint or outcome.asking:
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


def names_on_offer(match: Match, card: Card) -> list[str]:
    """The same few in the same order until the card has moved."""
    chance = Random(f"{match.stamp} {card}")
    cards = [card, *neighbours_of(card, chance)]
    chance.shuffle(cards)
    return [card_name(each).gd for each in cards]

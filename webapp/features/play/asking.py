"""The `Question` that a move puts to the person who makes it."""

from random import Random
from typing import NamedTuple

from webapp.cards.coach import Offer, Taps, ToSay, Viewpoint
from webapp.cards.game import Game
from webapp.cards.position import Move, Position
from webapp.cards.wording import Phrase
from webapp.features.play.teaching import Level, Seated
from webapp.questions.answers import memories_in_game
from webapp.questions.ladder import Rung, rung_to_name, rung_to_say
from webapp.questions.marking import Marking
from webapp.questions.question import Question
from webapp.questions.talk import ask_to_name, ask_to_reply, ask_to_say
from webapp.texts.card_names import rank_of
from webapp.texts.wording import translate

RUNGS: dict[Level, Rung] = {"pick": "choose", "tiles": "build", "type": "type"}


class Asking(NamedTuple):
    """A legal move that waits for its sentence, or for its card's name."""

    move: Move
    to_say: ToSay
    rung: Rung
    question: Question


class Marked(NamedTuple):
    question: Question
    marking: Marking


def _rung(level: Level, to_say: ToSay) -> Rung:
    if level in RUNGS:
        return RUNGS[level]
    if isinstance(to_say.words, Phrase):
        return rung_to_say(to_say.words, memories_in_game())
    return rung_to_name(to_say.card, memories_in_game())


def _question(to_say: ToSay, rung: Rung, stamp: str) -> Question:
    """The same few choices come in the same order until the move is made."""
    chance = Random(f"{stamp} {to_say.card}")
    if isinstance(to_say.words, Phrase):
        shown = (to_say.card,) if to_say.card else ()
        return ask_to_say(to_say.words, to_say.others, rung, chance, shown)
    return ask_to_name(to_say.card, rung, chance)


def asking_for(seated: Seated, move: Move, shown: Rung | None) -> Asking | None:
    """`shown` is the rung at which it has been asked already, and so must be marked."""
    to_say = seated.match.game.coach.to_say(seated.seat or "", seated.at.seen, move)
    if not (to_say and seated.is_asked):
        return None
    rung = shown or _rung(seated.teaching.level_now, to_say)
    return Asking(move, to_say, rung, _question(to_say, rung, seated.match.stamp))


def mark_reply(game: Game, seen: Position, offer: Offer, taps: Taps) -> Marked | None:
    """None if nothing is tested. The right reply with the wrong cards mistakes their name."""
    heard = offer.heard and offer.heard.words[0]
    if not (isinstance(heard, Phrase) and offer.best) or offer.is_free:
        return None
    right = game.coach.advice(seen, offer.best).taps
    if taps.to == right.to and right.cards and taps.cards != right.cards:
        question = ask_to_name(right.cards[0], "choose", Random(0))
        return Marked(question, question.mark(rank_of(taps.cards[0]).gd))
    words = {reply.value: reply.words for reply in offer.replies}
    question = ask_to_reply(heard, words[right.to or ""], list(words.values()))
    return Marked(question, question.mark(translate(words[taps.to or ""]).gd))


def last_answer(seated: Seated) -> Marked | None:
    """The answer with which this seat began the last turn, marked again."""
    answered, game, at = seated.teaching.answered, seated.match.game, seated.at
    if not (answered and answered.turn == at.turn and at.seat and at.steps):
        return None
    move, before = at.steps[0].move, at.steps[0].before
    if to_say := game.coach.to_say(at.seat, before, move):
        question = _question(to_say, answered.rung, seated.match.stamp)
        return Marked(question, question.mark(answered.given))
    offer = game.coach.offer(at.seat, Viewpoint(at.seat, before, computers=at.computers))
    return mark_reply(game, before, offer, game.coach.advice(before, move).taps)

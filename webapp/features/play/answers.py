"""The Gaelic that the reader gives in play: a card's name, a sentence, or a reply."""

from msgspec.structs import replace

from webapp.cards.coach import ToAnswer, ToSay
from webapp.cards.pack import Card
from webapp.cards.position import Move
from webapp.features.play import naming, speaking
from webapp.features.play.match import Match, Nameable
from webapp.features.play.outcome import Answer, Outcome, moved
from webapp.gaelic.marking import Verdict
from webapp.questions.marking import LONGEST_ANSWER
from webapp.questions.memory import IN_GAME

MOST_MISSED = 12  # enough for one sitting of practice
EXERCISES = {"pick": "choice", "tiles": "tiles", "type": "typed"}


def _judged(match: Match, asked: Nameable, how: str, verdict: Verdict) -> Outcome:
    """An answer after a hint, or a second try, says nothing of what the reader knows."""
    is_unaided = not (match.hinted or asked == match.just_missed)
    answer = Answer(naming.practice_id(asked), IN_GAME + how, verdict) if is_unaided else None
    others = tuple(each for each in match.missed if each != asked)
    if verdict != "right":
        match = replace(match, missed=(*others, asked)[-MOST_MISSED:], just_missed=asked)
    elif is_unaided:
        match = replace(match, missed=others)
    return Outcome(match, answer=answer)


def named(match: Match, move: Move, card: Card, given: str) -> Outcome:
    asked = naming.asked_of(match, card)
    if naming.mark(given, card).verdict == "right":  # more than the rank is welcome
        asked = card
    marking = naming.mark(given, asked)
    judged = _judged(match, asked, "typed" if match.types_names else "choice", marking.verdict)
    if marking.verdict == "wrong":
        return judged._replace(asking=move, marking=marking)
    if asked == card:
        match = replace(judged.match, named=match.named + 1)
    else:
        match = replace(judged.match, ranks_named=match.ranks_named + 1)
    last_named = (asked, given[:LONGEST_ANSWER])
    return judged._replace(match=replace(moved(match, move), last_named=last_named))


def said(match: Match, move: Move, to_say: ToSay, given: str) -> Outcome:
    marking = speaking.mark(given, to_say)
    judged = _judged(match, to_say.card[0], EXERCISES[speaking.level_of(match)], marking.verdict)
    match = judged.match
    if judged.answer and not match.is_coached:
        match = replace(match, fluency=speaking.fluency_after(match.fluency, marking.verdict))
    if marking.verdict == "wrong":
        return judged._replace(match=match, asking=move, marking=marking)
    return judged._replace(match=replace(moved(match, move), last_said=given[:LONGEST_ANSWER]))


def replied(match: Match, asked: ToAnswer, is_yes: bool, spot: str | None) -> Outcome:
    """A wrong reply costs nothing: the question stays, with a hint."""
    if is_yes and asked.spot and not spot:
        return Outcome(match, is_handing_over=True)
    is_right = (bool(spot) and spot == asked.spot) if is_yes else not asked.spot
    judged = _judged(match, asked.rank, "reply", "right" if is_right else "wrong")
    move = match.game.coach.good_move(match.seen)
    if not (is_right and move):
        return judged._replace(is_hint=True)
    return judged._replace(match=moved(judged.match, move))

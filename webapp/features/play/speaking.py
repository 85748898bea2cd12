"""The sentence that makes a move: picked from a few at first, then built, and then typed."""

from random import Random

from webapp.cards.coach import ToSay
from webapp.features.play.match import Match
from webapp.gaelic.marking import Verdict, tidy
from webapp.questions.marking import LONGEST_ANSWER, Marking, mark_sentence
from webapp.questions.marking.verdicts import marking_of
from webapp.questions.tiles import tiles_for
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate

LEVELS = ("pick", "tiles", "type")
RIGHT_FOR_A_LEVEL = 4
FLUENCY_GAINED = {"right": 1, "nearly": 0, "wrong": -2}
DECOYS = 2


def level_of(match: Match) -> str:
    """A lesson keeps to the first, since it has only just taught the words."""
    if match.level != "auto":
        return match.level
    return LEVELS[0 if match.lesson else match.fluency // RIGHT_FOR_A_LEVEL]


def fluency_after(fluency: int, verdict: Verdict) -> int:
    return max(0, min(fluency + FLUENCY_GAINED[verdict], len(LEVELS) * RIGHT_FOR_A_LEVEL - 1))


def _chance(match: Match, to_say: ToSay) -> Random:
    """The same few come in the same order until the move is made."""
    return Random(f"{match.stamp} {to_say.card}")


def choices(match: Match, to_say: ToSay) -> list[Sentence]:
    chance = _chance(match, to_say)
    few = [to_say.right[0], *chance.sample(to_say.others, DECOYS)]
    return [translate(each) for each in chance.sample(few, len(few))]


def tiles(match: Match, to_say: ToSay) -> tuple[str, ...]:
    ours = translate(to_say.right[0]).gd
    decoys = [word for each in choices(match, to_say) for word in each.gd.split()]
    return tiles_for(
        ours, [word for word in decoys if word not in ours.split()], _chance(match, to_say)
    )


def mark(answer: str, to_say: ToSay) -> Marking:
    answer, right = answer[: LONGEST_ANSWER + 1], [translate(each).gd for each in to_say.right]
    marking = mark_sentence(answer, right)
    if marking.verdict != "wrong":
        return marking
    for slipped, meant in to_say.slips.items():
        if mark_sentence(answer, [translate(slipped).gd]).verdict != "wrong":
            return marking_of(answer, "nearly", translate(meant).gd)
    for other in map(translate, to_say.others):
        if tidy(other.gd) == tidy(answer):
            return mark_sentence(other.gd, right)._replace(instead=other)
    return marking

"""What the play page shows to one seat. It is made from that seat's viewpoint alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from webapp.cards.coach import Advice, News, Offer, Reply, Taps
from webapp.cards.game import Game
from webapp.cards.names import name_of, speech
from webapp.cards.position import Position, Seat
from webapp.cards.wording import CardName, Phrase, Speech, Wording, line
from webapp.features.play.asking import Asking, Marked, last_answer
from webapp.features.play.outcome import Outcome
from webapp.features.play.teaching import Seated
from webapp.questions.syllabus import Item, items
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate
from webapp.web.table import Band, SpotControl, lay_out

TIME_TO_READ = 6000

Result = Literal["won", "lost", "drawn", "over"]


class Clock(NamedTuple):
    delay: int | None
    afresh: bool = False


class Hint(NamedTuple):
    words: Sentence
    taps: Taps = Taps()  # what to light. With none, it is the main button.


class Score(NamedTuple):
    near: int
    opponent: Wording
    far: int
    target: int


@dataclass(frozen=True, kw_only=True)
class Scene:
    game: Game
    seat: Seat | None
    seen: Position
    stamp: str
    moment: str  # while this stays the same, so does the meaning of every button
    clock: Clock
    # The table.
    layout: tuple[Band, ...]
    controls: dict[str, SpotControl]
    hides_names: bool  # of cards in Gaelic, since they will be asked for
    pleased: Collection[Seat | None]
    # What the seat can do.
    offer: Offer
    is_waiting: bool
    asking: Asking | None
    waiting_taps: Taps  # that made the move which is being asked about
    kept: str
    replying: Reply | None
    # What it is told.
    is_opening: bool
    is_new_player: bool
    refusal: list[Sentence]
    broken_rule: str | None
    lit_rules: Sequence[str]
    failed: Marked | None
    answered: Marked | None
    told: list[Speech | Sentence]
    prompt: list[Sentence]
    hint: Hint | None
    talk: Speech | None
    result: Result | None
    score: Score | None
    missed: list[Item]

    @property
    def cheer(self) -> Sentence:
        return translate(Phrase("you-won"))


def _hint(outcome: Outcome) -> Hint | None:
    """What to do next: asked for, or unasked in the first moves of a first game."""
    seated, best = outcome.seated, outcome.seated.offer.best
    if not (outcome.is_hint or seated.is_coached):
        return None
    if outcome.asking:
        return None if outcome.failed else Hint(outcome.asking.question.solution)
    advice = Advice(line("You have no move."))
    if best:
        advice = seated.match.game.coach.advice(seated.at.seen, best)
    return Hint(translate(advice.words), advice.taps)


def _controls(outcome: Outcome, lit: Taps) -> dict[str, SpotControl]:
    def controls(kind: str, name: str, keys: Sequence[str]) -> dict[str, SpotControl]:
        is_lit = (*lit.cards, lit.to).__contains__
        return {key: SpotControl(kind, name, key, lit=is_lit(key)) for key in keys}

    offer = outcome.seated.offer
    if outcome.asking:
        return {}
    if outcome.replying:
        return controls("submit", "card", offer.cards)
    return controls("radio", "card", offer.cards) | controls("submit", "to", offer.places)


def _clock(outcome: Outcome) -> Clock:
    """The computer's next move would wipe a hint or a rule away, so its time starts again."""
    delay = None if outcome.asking else outcome.seated.match.delay(outcome.seated.offer)
    if delay and (outcome.is_hint or outcome.rule):
        return Clock(max(delay, TIME_TO_READ), afresh=True)
    return Clock(delay)


def _moment(outcome: Outcome) -> str:
    """In a race, the other's moves change nothing for a tap that is on its way."""
    seated = outcome.seated
    doing: str = "replying" if outcome.replying else seated.offer.stage
    if outcome.asking:
        doing = f"saying-{outcome.asking.rung}"
    return doing if seated.match.game.is_race else f"{doing} {seated.match.turn}"


def _result(seated: Seated) -> Result | None:
    end = seated.at.seen
    if end.phase != "over":
        return None
    if seated.seat is None:
        return "over"
    if seated.seat not in seated.match.game.leaders(end):
        return "lost"
    return "won" if end.winner else "drawn"


def _prompt(seated: Seated) -> Sequence[Wording]:
    if seated.match.is_over and (winner := seated.match.winner):
        return [line("%(name)s won the match!", name=name_of(seated.at.seen, winner, seated.seat))]
    return seated.offer.prompt


def _named_a_card(seated: Seated) -> bool:
    first = seated.at.steps[0]
    to_say = seated.match.game.coach.to_say(first.before, first.move)
    return bool(to_say and isinstance(to_say.words, CardName))


def _small_talk(seated: Seated, speaker: Seat, has_answered: bool) -> tuple[str, ...]:
    """What the computer says in any game, as ids of the lexicon."""
    stage, steps = seated.offer.stage, seated.at.steps
    if stage == "ready":
        return "i-am-ready", "are-you-ready"
    if _result(seated) == "won":
        return "you-won", "well-done", "again-question"
    if stage == "over":
        has_won = seated.at.seen.winner == speaker
        return ("i-won", "again-question") if has_won else ("again-question",)
    if stage == "cards" and steps and steps[0].before.phase == "ready":
        return ("good-luck",)
    return ("very-good",) if stage == "cards" and has_answered and _named_a_card(seated) else ()


def _talk(outcome: Outcome, news: News, has_answered: bool) -> Speech | None:
    seated, seen, computers = outcome.seated, outcome.seated.at.seen, outcome.seated.at.computers
    if not computers:
        return None
    speaker = seen.winner if seen.winner and seen.winner in computers else computers[0]
    words: Sequence[Wording] = ()
    if outcome.failed and outcome.asking and isinstance(outcome.asking.to_say.words, CardName):
        words = [Phrase("i-do-not-understand")]
    elif outcome.is_plain:
        words = [*map(Phrase, _small_talk(seated, speaker, has_answered))] or news.talk
    return speech(seen, speaker, None, *words) if words else None


def _told(seated: Seated, news: News, answered: Marked | None) -> list[Speech | Sentence]:
    """A verdict stands in for the bubble that would only repeat it."""
    told = [words if isinstance(words, Speech) else translate(words) for words in news.told]
    first = told[0] if told and answered else None
    if answered and isinstance(first, Speech) and first.seat == seated.seat:
        is_repeat = [*map(translate, first.words)] == [answered.question.solution]
        return told[is_repeat:]
    return told


def _score(seated: Seated) -> Score | None:
    match, seen = seated.match, seated.at.seen
    if not (match.game.score and seated.seat):
        return None
    other = next(seat for seat in seen.seats if seat != seated.seat)
    return Score(match.points[seated.seat], name_of(seen, other), match.points[other], match.target)


def scene(outcome: Outcome) -> Scene:
    seated, asking, is_news = outcome.seated, outcome.asking, outcome.is_plain
    match, teaching, at = seated.match, seated.teaching, seated.at
    # Someone who was beaten to a pile needs to hear what the other did.
    was_beaten = outcome.refusal and not outcome.rule
    news = match.game.coach.news(at) if is_news or was_beaten else News()
    travels = tuple(travel for step in at.steps for travel in step.travels) if is_news else ()
    hint, answered = _hint(outcome), last_answer(seated) if is_news else None
    return Scene(
        game=match.game,
        seat=seated.seat,
        seen=at.seen,
        stamp=match.stamp,
        moment=_moment(outcome),
        clock=_clock(outcome),
        layout=lay_out(at.seen, travels, seated.seat),
        controls=_controls(outcome, hint.taps if hint else Taps()),
        hides_names=teaching.says_moves,
        pleased=news.pleased,
        offer=seated.offer,
        is_waiting=match.is_waiting(seated.seat),
        asking=asking,
        waiting_taps=match.game.coach.advice(at.seen, asking.move).taps if asking else Taps(),
        kept=outcome.kept,
        replying=outcome.replying,
        is_opening=match.turn == 0 or (match.turn == 1 and match.before.phase == "ready"),
        is_new_player=teaching.coached > 0,
        refusal=[*map(translate, outcome.refusal)],
        broken_rule=outcome.rule,
        lit_rules=[outcome.rule] if outcome.rule else news.rules,
        failed=outcome.failed,
        answered=answered,
        told=_told(seated, news, answered),
        prompt=[*map(translate, _prompt(seated) if is_news else ())],
        hint=hint,
        talk=_talk(outcome, news, answered is not None),
        result=_result(seated),
        score=_score(seated),
        missed=[items()[word] for word in teaching.missed if word in items()],
    )

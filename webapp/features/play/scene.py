"""What the play page shows to one seat. It is made from that seat's viewpoint alone."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from webapp.cards.coach import Advice, News, Offer, Reply, Taps
from webapp.cards.game import Game
from webapp.cards.layout import Zone
from webapp.cards.names import name_of
from webapp.cards.position import Position, Seat
from webapp.cards.wording import Speech, Wording, line
from webapp.features.play import table_talk
from webapp.features.play.asking import Asking, Marked, last_answer
from webapp.features.play.company import Company
from webapp.features.play.flights import Flight, arrivals, flights
from webapp.features.play.outcome import Outcome
from webapp.features.play.results import Result, result_of
from webapp.features.play.teaching import Seated
from webapp.questions.syllabus import Item, items
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate
from webapp.web.table import Band, SpotControl, lay_out

TIME_TO_READ = 6000
RANKS_IN_A_ROW, CARDS_IN_A_ROW, MOST_ROWS = 7, 8, 4  # as in 02-table.css
_ALONE = Company()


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
    company: Company
    faces: Mapping[Seat, str]
    names: Mapping[Seat, str]
    stamp: str  # the match's
    moment: str  # while this stays the same, so does the meaning of every button
    clock: Clock
    # The table.
    layout: tuple[Band, ...]
    controls: dict[str, SpotControl]
    hides_names: bool  # of cards in Gaelic, since they will be asked for
    pleased: Collection[Seat | None]
    flights: Sequence[Flight]
    is_dealt: bool  # just now
    # What the seat can do.
    offer: Offer
    is_waiting: bool
    asking: Asking | None
    waiting_taps: Taps  # that made the move which is being asked about
    kept: str
    replying: Reply | None
    # What it is told.
    is_opening: bool
    shows_pictures: bool  # of how to play
    refusal: list[Sentence]
    broken_rule: str | None
    lit_rules: Sequence[str]
    failed: Marked | None
    answered: Marked | None
    told: list[table_talk.Told]
    bubbles: list[Speech]
    recent_talk: list[table_talk.Told]
    ending: list[Sentence]
    prompt: list[Sentence]
    hint: Hint | None
    result: Result | None
    score: Score | None
    missed: list[Item]

    @cached_property
    def sides(self) -> dict[Seat, str]:
        """Where each player sits, as the screen has them."""
        *others, near = (band.owner for band in self.layout if band.owner)
        return dict.fromkeys(others, "across") | {
            others[-1]: "right",
            others[0]: "left",
            near: "own",
        }

    @property
    def hand(self) -> Zone:
        """The one nearest the screen."""
        return self.layout[-1].zones[-1]

    @property
    def rows(self) -> int:
        """That the hand takes on a phone."""
        size = len(self.hand.spots)
        if self.hand.kind != "spread":
            return 1 + (size > RANKS_IN_A_ROW)
        return 1 if size <= CARDS_IN_A_ROW + 1 else min(MOST_ROWS, ceil(size / CARDS_IN_A_ROW))

    @property
    def interjection(self) -> Speech | None:
        """Another's chat, while a question that waits for a reply has the middle of the table."""
        others = [said for said in self.company.chat if said.seat != self.seat]
        has_room = self.offer.heard and not (self.hint or self.asking)
        return others[-1] if others and has_room else None

    @property
    def narration(self) -> list[Sentence]:
        return [one for one in self.told if isinstance(one, Sentence)]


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
    if outcome.asking or outcome.seated.match.is_waiting(outcome.seated.seat):
        return {}
    if outcome.replying or (offer.replies and offer.cards and not outcome.seated.is_asked):
        return controls("submit", "card", offer.cards)
    picked = "checkbox" if offer.takes_several else "radio"
    return controls(picked, "card", offer.cards) | controls("submit", "to", offer.places)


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


def _prompt(seated: Seated) -> Sequence[Wording]:
    if seated.match.is_over and (winner := seated.match.winner):
        return [line("%(name)s won the match!", name=name_of(seated.at.seen, winner, seated.seat))]
    return seated.offer.prompt


def _is_new_to_it(seated: Seated) -> bool:
    """Before the first move of a first game. A lesson has shown the pictures of its own way."""
    teaching, is_ready = seated.teaching, seated.offer.stage in ("ready", "cards")
    is_first = (teaching.coached and not teaching.lesson) or (
        teaching.has_new_rules and seated.match.turn == 0
    )
    return bool(is_ready and is_first and not seated.match.moves)


def _score(seated: Seated) -> Score | None:
    match, seen = seated.match, seated.at.seen
    if not (match.game.score and seated.seat):
        return None
    other = next(seat for seat in seen.seats if seat != seated.seat)
    return Score(match.points[seated.seat], name_of(seen, other), match.points[other], match.target)


def scene(outcome: Outcome, company: Company = _ALONE, has_log: bool = True) -> Scene:
    seated, asking, is_news = outcome.seated, outcome.asking, outcome.is_plain
    match, teaching, at = seated.match, seated.teaching, seated.at
    # Someone who was beaten to a pile needs to hear what the other did.
    was_beaten = outcome.refusal and not outcome.rule
    news = match.game.coach.news(at) if is_news or was_beaten or match.is_over else News()
    steps = at.steps if is_news else ()
    hint, answered = _hint(outcome), last_answer(seated) if is_news else None
    told = table_talk.this_turn(outcome, news, answered is not None)
    return Scene(
        game=match.game,
        seat=seated.seat,
        seen=at.seen,
        company=company,
        faces=company.faces or dict(zip(at.seen.seats, at.seen.names, strict=False)),
        names={seat: translate(name_of(at.seen, seat)).gd for seat in at.seen.seats},
        stamp=match.stamp,
        moment=_moment(outcome),
        clock=_clock(outcome),
        layout=lay_out(at.seen, arrivals(steps), seated.seat),
        controls=_controls(outcome, hint.taps if hint else Taps()),
        hides_names=seated.is_asked,
        pleased=news.pleased,
        flights=flights(steps),
        is_dealt=is_news and (not steps or any(step.move.action == "deal" for step in steps)),
        offer=seated.offer,
        is_waiting=match.is_waiting(seated.seat),
        asking=asking,
        waiting_taps=match.game.coach.advice(at.seen, asking.move).taps if asking else Taps(),
        kept=outcome.kept,
        replying=outcome.replying,
        is_opening=not match.moves or (match.turn == 1 and match.before.phase == "ready"),
        shows_pictures=is_news and _is_new_to_it(seated),
        refusal=[*map(translate, outcome.refusal)],
        broken_rule=outcome.rule,
        lit_rules=[outcome.rule] if outcome.rule else news.rules,
        failed=outcome.failed,
        answered=answered,
        told=[*told, *company.chat],
        bubbles=table_talk.bubbles(told, company.chat),
        recent_talk=[*table_talk.recent_talk(seated), *company.chat] if has_log else [],
        ending=[*map(translate, news.ending)],
        prompt=[*map(translate, _prompt(seated) if is_news else ())],
        hint=hint,
        result=result_of(seated),
        score=_score(seated),
        missed=[items()[word] for word in teaching.missed if word in items()],
    )

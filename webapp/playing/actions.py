"""The answer to each thing that the reader can do at the table."""

from typing import NamedTuple

from msgspec.structs import replace

from webapp.cards.coach import READER
from webapp.cards.game import IllegalMove
from webapp.cards.options import LAST_DEAL
from webapp.cards.pack import Card
from webapp.cards.position import Move
from webapp.cards.wording import Wording, line
from webapp.learning.marking import LONGEST_ANSWER, Marking
from webapp.playing import naming
from webapp.playing.match import Match
from webapp.playing.turn import RefereedTurn

MOST_MISSED = 12  # enough for one sitting of practice


class Outcome(NamedTuple):
    """The match afterwards. Anything more is said once and not kept."""

    match: Match
    refusal: tuple[Wording, ...] = ()
    rule: str | None = None  # the one that was broken
    is_hint: bool = False
    asking: Move | None = None  # a legal move that waits for its card's name
    marking: Marking | None = None  # of a wrong name


def _moved(match: Match, move: Move) -> Match:
    turn = RefereedTurn(match.position)
    turn.make(move)
    if match.pace == "learner":
        match.game.coach.answer(turn, move)
    coached = max(0, match.coached - 1) if match.stage == "cards" else match.coached
    return replace(match.after(turn), coached=coached)


def _beaten_to(match: Match, card: str | None, place: str) -> tuple[Wording, ...]:
    """What to say if these taps made a legal move until the computer's last one."""
    quicker = match.moves[0].player if match.moves and match.pace != "learner" else None
    if quicker in (None, READER):
        return ()
    game, earlier = match.game, match.seen_steps[0].before
    move = game.coach.meant(earlier, card, place)
    if move not in game.legal_moves(earlier):
        return ()
    told = line("%(player)s was quicker.", player=game.name_of(quicker or ""))
    kept = game.coach.card_to_name(earlier, move)
    return (told, line("You still have your card.")) if kept else (told,)


def _named(match: Match, move: Move, card: Card, answer: str) -> Outcome:
    asked = naming.asked_of(match, card)
    if naming.mark(answer, card).verdict == "right":  # more than the rank is welcome
        asked = card
    marking = naming.mark(answer, asked)
    others = tuple(each for each in match.missed if each != asked)
    if marking.verdict != "right":
        match = replace(match, missed=(*others, asked)[-MOST_MISSED:], just_missed=asked)
    elif asked != match.just_missed:
        match = replace(match, missed=others)
    if marking.verdict == "wrong":
        return Outcome(match, asking=move, marking=marking)
    if asked == card:
        match = replace(match, named=match.named + 1)
    else:
        match = replace(match, ranks_named=match.ranks_named + 1)
    return Outcome(replace(_moved(match, move), last_named=(asked, answer[:LONGEST_ANSWER])))


def tap(match: Match, card: str | None, place: str, answer: str | None = None) -> Outcome:
    coach = match.game.coach
    move = coach.meant(match.seen, card, place)
    try:
        match.game.apply(match.position, move)
    except IllegalMove as illegal:
        late = _beaten_to(match, card, place)
        return Outcome(match, late) if late else Outcome(match, (illegal.why,), illegal.rule)
    to_name = match.say_it and coach.card_to_name(match.seen, move)
    if not to_name:
        return Outcome(_moved(match, move))
    return Outcome(match, asking=move) if answer is None else _named(match, move, to_name, answer)


def _next_game(match: Match) -> Match:
    position = match.position
    return replace(
        match,
        before=match.game.start(position.options, position.deal % LAST_DEAL + 1).position,
        moves=(),
        passed=False,
        turn=match.turn + 1,
        earlier_points=() if match.winner else tuple(match.points.values()),
        last_named=None,
    )


def _computer_goes_on(match: Match) -> Outcome:
    turn = RefereedTurn(match.position)
    match.game.coach.go_on(turn, is_race=match.pace != "learner")
    return Outcome(match.after(turn))


def go_on(match: Match) -> Outcome:
    """The one button under the table: start, say "I cannot play", deal again or play again."""
    coach, stage = match.game.coach, match.stage
    if stage == "over":
        return Outcome(_next_game(match))
    move = coach.good_move(match.seen)
    if move is None:
        return _computer_goes_on(match)
    if stage == "cards":
        rule, words = coach.still_to_do(match.seen, move)
        return Outcome(match, tuple(words), rule)
    return Outcome(_moved(match, move)) if stage in ("ready", "gathered") else hint(match)


def hint(match: Match) -> Outcome:
    return Outcome(match, is_hint=True)


def auto(match: Match, card: str | None = None, place: str | None = None) -> Outcome:
    """Makes the move that waits for its card's name, if there is one, or else a good one."""
    coach = match.game.coach
    move = coach.meant(match.seen, card, place) if place else None
    if move not in match.game.legal_moves(match.position):
        move = coach.good_move(match.seen)
    return Outcome(_moved(match, move)) if move else go_on(match)


def tick(match: Match) -> Outcome:
    """The computer's time is up."""
    return _computer_goes_on(match) if match.delay else Outcome(match)

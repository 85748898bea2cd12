"""The answer to each thing that the reader can do at the table."""

from msgspec.structs import replace

from webapp.cards.coach import READER
from webapp.cards.game import IllegalMove
from webapp.cards.options import LAST_DEAL
from webapp.cards.position import Move
from webapp.cards.wording import Wording, line
from webapp.features.play import answers
from webapp.features.play.match import Match
from webapp.features.play.outcome import Outcome, moved
from webapp.features.play.turn import RefereedTurn
from webapp.questions.marking import is_blank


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


def tap(match: Match, card: str | None, place: str, answer: str | None = None) -> Outcome:
    coach = match.game.coach
    move = coach.meant(match.seen, card, place)
    try:
        match.game.apply(match.position, move)
    except IllegalMove as illegal:
        late = _beaten_to(match, card, place)
        return Outcome(match, late) if late else Outcome(match, (illegal.why,), illegal.rule)
    to_say = coach.to_say(match.seen, move)
    to_name = coach.card_to_name(match.seen, move) if match.say_it else None
    if to_say and answer and not is_blank(answer):
        return answers.said(match, move, to_say, answer)
    if to_name and answer is not None:
        return answers.named(match, move, to_name, answer)
    return Outcome(match, asking=move) if to_say or to_name else Outcome(moved(match, move))


def reply(match: Match, is_yes: bool, card: str | None) -> Outcome:
    if asked := match.game.coach.to_answer(match.seen):
        return answers.replied(match, asked, is_yes, card)
    return Outcome(match, (line("You cannot do that just now."),))


def _next_game(match: Match) -> Match:
    dealt = match.game.start(match.position.options, match.position.deal % LAST_DEAL + 1)
    return replace(
        match,
        before=RefereedTurn(dealt.position).position,
        moves=(),
        passed=False,
        turn=match.turn + 1,
        earlier_points=() if match.winner else tuple(match.points.values()),
        last_named=None,
        last_said="",
    )


def _computer_goes_on(match: Match) -> Outcome:
    turn = match.next_turn()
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
    if stage == "cards" and (still_to_do := coach.still_to_do(match.seen, move)):
        rule, words = still_to_do
        return Outcome(match, tuple(words), rule)
    return Outcome(moved(match, move)) if stage in ("ready", "gathered") else hint(match)


def _waiting_move(match: Match, card: str | None, place: str | None) -> Move | None:
    """The one that was tapped, and waits for its card's name or its sentence."""
    move = match.game.coach.meant(match.seen, card, place) if place else None
    return move if move in match.game.legal_moves(match.position) else None


def hint(
    match: Match, card: str | None = None, place: str | None = None, said_yes: bool = False
) -> Outcome:
    """It is for the step that the reader has reached, and never takes them back one."""
    hinted = replace(match, hinted=match.asks_for_gaelic)
    asked = match.game.coach.to_answer(match.seen)
    if said_yes and asked and asked.spot:
        return Outcome(hinted, is_hint=True, is_handing_over=True)
    move = _waiting_move(match, card, place)
    is_to_say = move and match.game.coach.to_say(match.seen, move)
    return Outcome(hinted, is_hint=True, asking=move if is_to_say else None)


def auto(match: Match, card: str | None = None, place: str | None = None) -> Outcome:
    move = _waiting_move(match, card, place) or match.game.coach.good_move(match.seen)
    return Outcome(moved(match, move)) if move else go_on(match)


def tick(match: Match) -> Outcome:
    """The computer's time is up."""
    return _computer_goes_on(match) if match.delay else Outcome(match)

"""The answer to each thing that the reader can do at the table."""

from typing import NamedTuple

from msgspec.structs import replace

from webapp.engine import games, seat
from webapp.engine.computer import card_of
from webapp.engine.options import LAST_DEAL
from webapp.engine.position import Move, Position
from webapp.engine.refusals import IllegalMove
from webapp.engine.speed import HAND, STOCK
from webapp.learning.marking import LONGEST_ANSWER, Marking, mark_card
from webapp.playing.game import Game
from webapp.texts.catalogue import say
from webapp.texts.coaching import instruction, why_not
from webapp.texts.narration import name_of
from webapp.texts.sentence import Sentence


class Outcome(NamedTuple):
    """The game afterwards. Anything more is said once and not kept."""

    game: Game
    refusal: tuple[Sentence, ...] = ()
    rule: str | None = None  # the one that was broken
    hint: Sentence | None = None
    asking: Move | None = None  # a legal move that waits for its card's name
    marking: Marking | None = None  # of a wrong name


def _is_answered(position: Position) -> bool:
    """In Speed the computer answers only every second card. Were it to keep pace, both stocks
    would be empty by the end, and a match would hardly ever reach its target."""
    if position.options.game == "spit":
        return True
    return len(position.table[HAND[seat.READER]] + position.table[STOCK[seat.READER]]) % 2 == 0


def _moved(game: Game, move: Move) -> Game:
    turn = seat.Turn(game.position)
    turn.make(move)
    if game.pace == "learner" and move.action == "play" and _is_answered(turn.position):
        turn.computer_plays()
    return game.after(turn)


def _refused(game: Game, move: Move, illegal: IllegalMove) -> Outcome:
    return Outcome(game, (why_not(game.position, move, illegal.reason),), illegal.rule)


def _was_beaten_to(game: Game, card: str | None, place: str) -> Move | None:
    """The move that these taps meant, if it was legal until the computer's last one."""
    if game.pace == "learner" or not game.moves or game.moves[0].player != seat.COMPUTER:
        return None
    move = seat.tapped(game.before, card, place)
    return move if move in games.legal_moves(game.before) else None


def _named(game: Game, move: Move, answer: str) -> Outcome:
    card = card_of(game.position, move)
    marking = mark_card(answer, card)
    if marking.verdict != "right":
        game = replace(game, missed=tuple(dict.fromkeys((*game.missed, card))))
    if marking.verdict == "wrong":
        return Outcome(game, asking=move, marking=marking)
    given = (card, answer[:LONGEST_ANSWER])
    return Outcome(replace(_moved(game, move), named=game.named + 1, last_named=given))


def tap(game: Game, card: str | None, place: str, answer: str | None = None) -> Outcome:
    move = seat.tapped(game.position, card, place)
    try:
        games.apply(game.position, move)
    except IllegalMove as illegal:
        if late := _was_beaten_to(game, card, place):
            quicker = say("%(player)s was quicker.", player=name_of(seat.COMPUTER))
            kept = (say("You still have your card."),) if late.action == "play" else ()
            return Outcome(game, (quicker, *kept))
        return _refused(game, move, illegal)
    if not (game.say_it and move.action in ("play", "shift")):
        return Outcome(_moved(game, move))
    return Outcome(game, asking=move) if answer is None else _named(game, move, answer)


def _next_game(game: Game) -> Game:
    position = game.position
    return replace(
        game,
        before=games.start(position.options, position.deal % LAST_DEAL + 1).position,
        moves=(),
        turn=game.turn + 1,
        earlier_points=(0, 0) if game.match_winner else game.points,
        missed=(),
        last_named=None,
    )


def go_on(game: Game) -> Outcome:
    """The one button under the table: start, say "I cannot play", deal again or play again."""
    position = game.position
    stage, move = seat.stage_of(position), seat.good_move(position)
    if stage == "over":
        return Outcome(_next_game(game))
    if move is None:
        turn = seat.Turn(position)
        turn.computer_goes_on(seat.MOST_PLAYS_IN_A_ROW if game.pace == "learner" else 1)
        return Outcome(game.after(turn))
    if stage == "cards":
        rule = f"{position.options.game}-{move.action}"
        how = (instruction(position, move),) if move.action == "draw" else ()
        return Outcome(game, (say("You still have a move."), *how), rule)
    return Outcome(_moved(game, move)) if stage in ("ready", "gathered") else hint(game)


def hint(game: Game) -> Outcome:
    move = seat.good_move(game.position)
    return Outcome(
        game, hint=instruction(game.position, move) if move else say("You have no move.")
    )


def auto(game: Game) -> Outcome:
    move = seat.good_move(game.position)
    return Outcome(_moved(game, move)) if move else go_on(game)


def tick(game: Game) -> Outcome:
    """The computer's time is up."""
    turn = seat.Turn(game.position)
    if game.delay and seat.stage_of(turn.position) == "pile":
        turn.computer_slaps()
    elif game.delay:
        turn.computer_goes_on(most_plays=1)
    return Outcome(game.after(turn))

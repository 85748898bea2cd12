"""Tells each step of Cheat in the players' own words. It names no card that is face down."""

from collections.abc import Iterator

from msgspec.structs import replace

from webapp.cards.game import Guess, GuessReply
from webapp.cards.names import each_got, name_id, name_of, speech, won_the_game
from webapp.cards.pack import HIDDEN
from webapp.cards.position import HAND, Move, Position, Seat, Step
from webapp.cards.wording import Counted, OneOfRank, Phrase, Wording, counted_line, line
from webapp.games.cheat.moves import PILE, allowed_ranks, last_rank

BELIEVE, DOUBT = Phrase("i-believe-you"), Phrase("i-do-not-believe-you")
PICK_UP = Phrase("pick-up-the-cards")


def claim_in_words(size: int, rank: str) -> Phrase:
    """Two sentences, since we found no plurals of the ranks."""
    what = Phrase("it-is-a" if size == 1 else "each-is", (OneOfRank(rank),))
    return Phrase("here-is", (Counted("card", size),), then=what)


def _deal(dealt: Position, you: Seat | None) -> Iterator[Wording]:
    sizes = {seat: len(dealt.table[HAND[seat]]) for seat in dealt.seats}
    if len(set(sizes.values())) == 1:
        yield each_got(sizes["a"])
        return
    for seat, size in sizes.items():
        name = name_of(dealt, seat, you)
        yield counted_line(
            "%(name)s got %(num)s card.", "%(name)s got %(num)s cards.", size, name=name
        )


def _doubt(step: Step, you: Seat | None) -> Iterator[Wording]:
    position, doubter = step.position, step.move.player
    claimer, taker = position.notes["claimer"], position.to_move
    yield speech(position, doubter, you, DOUBT)
    name = name_of(position, claimer, you)
    if taker == claimer:
        yield line("%(name)s told a lie.", name=name)
    else:
        yield line("%(name)s told the truth.", name=name)
    order = replace(PICK_UP, to=name_id(position, taker), name_last=True)
    yield speech(position, doubter if taker == claimer else claimer, you, order)


def tell(step: Step, you: Seat | None) -> Iterator[Wording]:
    move, position = step.move, step.position
    match move.action:
        case "deal":
            yield from _deal(position, you)
        case "claim":
            words = claim_in_words(len(move.cards), move.rank or "")
            yield speech(position, move.player, you, words)
        case "believe":
            yield speech(position, move.player, you, BELIEVE)
        case "doubt":
            yield from _doubt(step, you)
        case "take":
            yield counted_line(
                "%(name)s picked up %(num)s card.",
                "%(name)s picked up %(num)s cards.",
                len(step.before.table[PILE]),
                name=name_of(position, move.player, you),
            )
        case "end":
            yield won_the_game(position, you)


def not_next_to(rank: str, last: str) -> Wording:
    return line(
        "You may not say %(one)s after %(another)s.", one=OneOfRank(rank), another=OneOfRank(last)
    )


def guess(seen: Position, coming: Move) -> Guess | None:
    """Which cards could follow the last claim truthfully, if the player's hand is in view."""
    last = last_rank(seen)
    if coming.action != "claim" or last is None:
        return None
    hand, allowed = seen.table[coming.source or ""], allowed_ranks(seen)
    if HIDDEN in hand or not any(card[0] in allowed for card in hand):
        return None

    def reply(rank: str) -> GuessReply:
        if rank in allowed:
            may = line(
                "You may say %(one)s after %(another)s.",
                one=OneOfRank(rank),
                another=OneOfRank(last),
            )
            return GuessReply(True, (line("You are right!"), may))
        return GuessReply(False, (not_next_to(rank, last), line("Choose another card.")))

    player = name_of(seen, coming.player)
    question = line("Which card may %(player)s play without a lie?", player=player)
    return Guess(question, {card: reply(card[0]) for card in hand})

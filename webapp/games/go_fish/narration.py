"""Tells each step of Go Fish, as far as it can in the players' own words."""

from collections.abc import Iterator

from webapp.cards.game import Guess, GuessReply
from webapp.cards.pack import is_face_up
from webapp.cards.position import HAND, Move, Position, Seat, Step, owner_of
from webapp.cards.wording import (
    OneOfRank,
    Phrase,
    Speech,
    Term,
    Vocative,
    Wording,
    counted_line,
    line,
)
from webapp.games.go_fish.moves import STOCK, in_turn, leaders, ranks_held, sets_won

NAMES = {"a": Term("morag"), "b": Term("calum"), "c": Term("mairi"), "d": Term("seumas")}
YES = line("Yes, I have.")
NO = line("No, I have not.")
HERE_YOU_ARE = line("Here you are.")


def name_of(player: Seat | None, reader: Seat | None) -> Wording:
    return line("You") if player == reader else NAMES[player or ""]


def asking(rank: str, asked: Seat | None = None) -> Wording:
    if asked is None:
        return line("Do you have %(one)s?", one=OneOfRank(rank))
    called = Vocative(NAMES[asked].id)
    return line("%(called)s, do you have %(one)s?", called=called, one=OneOfRank(rank))


def question_of(position: Position, move: Move, reader: Seat | None) -> Wording:
    """The reader has no name to be called by, and needs none for a lone opponent."""
    asked = owner_of(move.source)
    is_plain = reader and (asked == reader or position.options["players"] == 2)
    return asking(move.rank or "", None if is_plain else asked)


def _said(speaker: Seat | None, reader: Seat | None, *words: Wording) -> Speech:
    return Speech(speaker or "", name_of(speaker, reader), words)


def _deal(step: Step) -> Iterator[Wording]:
    each = len(step.position.table[HAND["a"]])
    yield counted_line("Each player got %(num)s card.", "Each player got %(num)s cards.", each)
    left = len(step.position.table[STOCK])
    yield counted_line(
        "There is %(num)s card in the stock.", "There are %(num)s cards in the stock.", left
    )


def _give(step: Step, reader: Seat | None) -> Iterator[Wording]:
    yield _said(step.move.player, reader, YES, HERE_YOU_ARE)
    hand = step.move.target or ""
    given = len(step.position.table[hand]) - len(step.before.table[hand])
    name = name_of(owner_of(hand), reader)
    yield counted_line(
        "%(name)s got %(num)s card.", "%(name)s got %(num)s cards.", given, name=name
    )


def _fish(step: Step, reader: Seat | None) -> Iterator[Wording]:
    asked, asker = step.before.notes["asked"], step.move.player
    if not step.before.table[STOCK]:
        yield _said(asked, reader, NO)
        yield line("The stock is empty.")
        return
    yield _said(asked, reader, NO, Phrase("go-fish-call"))
    if "go-fish-lucky" in step.rules:
        yield _said(asker, reader, line("I got %(one)s!", one=OneOfRank(step.move.rank or "")))
    else:
        yield line("%(name)s drew a card from the stock.", name=name_of(asker, reader))


def _end(step: Step, reader: Seat | None) -> Iterator[Wording]:
    end = step.position
    most = sets_won(end, leaders(end)[0])
    for name in (name_of(seat, reader) for seat in leaders(end)):
        if end.options["set"] == 2:
            yield counted_line(
                "%(name)s got %(num)s pair.", "%(name)s got %(num)s pairs.", most, name=name
            )
        else:
            yield counted_line(
                "%(name)s got %(num)s set.", "%(name)s got %(num)s sets.", most, name=name
            )
    if end.winner:
        yield line("%(name)s won the game!", name=name_of(end.winner, reader))
    else:
        yield line("It is a drawn game.")


def no_cards(player: Seat | None, reader: Seat | None) -> Wording:
    if player == reader:
        return line("You have no cards.")
    return line("%(player)s has no cards.", player=NAMES[player or ""])


def _passed_over(step: Step) -> tuple[Seat, ...]:
    """The players with no cards that the turn went past."""
    if "go-fish-empty-stock" not in step.rules:
        return ()
    seats = in_turn(step.before)
    skipped = seats[: seats.index(step.position.to_move or "")]
    return tuple(seat for seat in skipped if not step.position.table[HAND[seat]])


def tell(step: Step, reader: Seat | None) -> Iterator[Wording]:
    move = step.move
    match move.action:
        case "deal":
            yield from _deal(step)
        case "ask":
            yield _said(move.player, reader, question_of(step.before, move, reader))
        case "give":
            yield from _give(step, reader)
        case "fish":
            yield from _fish(step, reader)
        case "set":
            is_pair = step.before.options["set"] == 2
            yield _said(move.player, reader, Phrase("i-have-a-pair" if is_pair else "i-have-a-set"))
        case "draw":
            yield line("%(name)s drew a card from the stock.", name=name_of(move.player, reader))
        case "end":
            yield from _end(step, reader)
    for seat in _passed_over(step):
        yield no_cards(seat, reader)


def guess(seen: Position, coming: Move) -> Guess | None:
    """Which ranks may be asked for, if the asker's hand is in view."""
    held = ranks_held(seen, coming.player or "") if coming.action == "ask" else []
    if not held:
        return None
    player = NAMES[coming.player or ""]

    def reply(rank: str) -> GuessReply:
        one = OneOfRank(rank)
        if rank in held:
            has = line("%(player)s has %(one)s.", player=player, one=one)
            return GuessReply(True, (line("You are right!"), has))
        lacks = line("%(player)s does not have %(one)s.", player=player, one=one)
        return GuessReply(False, (lacks, line("Choose another card.")))

    cards = [card for pile in seen.table.values() for card in pile if is_face_up(card)]
    question = line("Which card may %(player)s ask for?", player=player)
    return Guess(question, {card: reply(card[0]) for card in cards})

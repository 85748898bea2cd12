"""Tells each step of Go Fish, as far as it can in the players' own words."""

from collections.abc import Iterator

from webapp.cards.game import Guess, GuessReply
from webapp.cards.names import each_got, name_id, name_of, no_cards, speech, won_the_game
from webapp.cards.pack import is_face_up
from webapp.cards.position import HAND, Move, Position, Seat, Step, owner_of
from webapp.cards.wording import OneOfRank, Phrase, Wording, counted_line, line
from webapp.games.go_fish.moves import STOCK, in_turn, ranks_held, sets_won

YES, NO = Phrase("yes-tha"), Phrase("no-chan-eil")


def question_of(position: Position, move: Move, you: Seat | None) -> Phrase:
    """A name is called unless the question is for "you", or for your lone opponent."""
    asked = owner_of(move.source)
    is_plain = you and (asked == you or position.options["players"] == 2)
    called = "" if is_plain else name_id(position, asked)
    return Phrase("do-you-have", (OneOfRank(move.rank or ""),), to=called)


def _deal(step: Step) -> Iterator[Wording]:
    yield each_got(len(step.position.table[HAND["a"]]))
    left = len(step.position.table[STOCK])
    yield counted_line(
        "There is %(num)s card in the stock.", "There are %(num)s cards in the stock.", left
    )


def _give(step: Step, you: Seat | None) -> Iterator[Wording]:
    yield speech(step.position, step.move.player, you, YES, Phrase("here-you-are"))
    hand = step.move.target or ""
    given = len(step.position.table[hand]) - len(step.before.table[hand])
    name = name_of(step.position, owner_of(hand), you)
    yield counted_line(
        "%(name)s got %(num)s card.", "%(name)s got %(num)s cards.", given, name=name
    )


def _fish(step: Step, you: Seat | None) -> Iterator[Wording]:
    asked, asker = step.before.notes["asked"], step.move.player
    if not step.before.table[STOCK]:
        yield speech(step.position, asked, you, NO)
        yield line("The stock is empty.")
        return
    yield speech(step.position, asked, you, NO, Phrase("go-fish-call"))
    if "go-fish-lucky" in step.rules:
        yield speech(step.position, asker, you, Phrase("i-got", (OneOfRank(step.move.rank or ""),)))
    else:
        yield line("%(name)s drew a card from the stock.", name=name_of(step.position, asker, you))


def _end(step: Step, you: Seat | None) -> Iterator[Wording]:
    end = step.position
    for seat in sorted(end.seats, key=lambda seat: -sets_won(end, seat)):
        name, won = name_of(end, seat, you), sets_won(end, seat)
        if end.options["set"] == 2:
            yield counted_line(
                "%(name)s got %(num)s pair.", "%(name)s got %(num)s pairs.", won, name=name
            )
        else:
            yield counted_line(
                "%(name)s got %(num)s set.", "%(name)s got %(num)s sets.", won, name=name
            )
    if end.winner:
        yield won_the_game(end, you)
    else:
        yield line("It is a drawn game.")


def _passed_over(step: Step) -> tuple[Seat, ...]:
    """The players with no cards that the turn went past."""
    if "go-fish-empty-stock" not in step.rules:
        return ()
    seats = in_turn(step.before)
    skipped = seats[: seats.index(step.position.to_move or "")]
    return tuple(seat for seat in skipped if not step.position.table[HAND[seat]])


def tell(step: Step, you: Seat | None) -> Iterator[Wording]:
    move = step.move
    match move.action:
        case "deal":
            yield from _deal(step)
        case "ask":
            yield speech(step.position, move.player, you, question_of(step.before, move, you))
        case "give":
            yield from _give(step, you)
        case "fish":
            yield from _fish(step, you)
        case "set":
            laid = Phrase("i-have-a-pair" if step.before.options["set"] == 2 else "i-have-a-set")
            named = Phrase("each-is", (OneOfRank(move.rank or ""),))
            yield speech(step.position, move.player, you, laid, named)
        case "draw":
            yield line(
                "%(name)s drew a card from the stock.",
                name=name_of(step.position, move.player, you),
            )
        case "end":
            yield from _end(step, you)
    for seat in _passed_over(step):
        yield no_cards(step.position, seat, you)


def guess(seen: Position, coming: Move) -> Guess | None:
    """Which ranks may be asked for, if the asker's hand is in view."""
    held = ranks_held(seen, coming.player or "") if coming.action == "ask" else []
    if not held:
        return None
    player = name_of(seen, coming.player)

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

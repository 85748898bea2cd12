"""Tells each step of Catch the Ten, as far as it can in the players' own words."""

from collections.abc import Iterator

from webapp.cards.game import Guess, GuessReply
from webapp.cards.names import each_got, here_is, name_of, speech
from webapp.cards.pack import HIDDEN, Card
from webapp.cards.position import HAND, Move, Position, Seat, Step
from webapp.cards.turns import next_seat
from webapp.cards.wording import (
    CardName,
    Counted,
    OneOfRank,
    OneOfSuit,
    Phrase,
    SuitName,
    Wording,
    counted_line,
    line,
)
from webapp.games.catch_the_ten import tricks
from webapp.games.catch_the_ten.tricks import SIDES, TRICK, side_of

WHOSE, OURS, YOURS = Phrase("whose-cards"), Phrase("they-are-ours"), Phrase("they-are-yours")
HOW_MANY = Phrase("how-many-points")


def strongest(seen: Position) -> Phrase:
    return Phrase("strongest-suit-is", (SuitName(tricks.trumps(seen)),))


def we_have(points: int) -> Phrase:
    return Phrase("we-have", (Counted("point", points),)) if points else Phrase("we-have-no-points")


def _both(position: Position, side: Seat) -> dict[str, Wording]:
    player, partner = (name_of(position, seat) for seat in tricks.partners(side))
    return {"player": player, "partner": partner}


def tell_deal(dealt: Position, you: Seat | None) -> Iterator[Wording]:
    dealer = tricks.dealer(dealt)
    yield each_got(len(tricks.ORDER))
    shown = CardName(dealt.notes["shown"])
    yield line("%(name)s showed the %(card)s.", name=name_of(dealt, dealer, you), card=shown)
    yield speech(dealt, dealer, you, strongest(dealt))


def _play(step: Step) -> Iterator[Phrase]:
    (card,), led = step.move.cards, step.position.table[TRICK][0][1]
    if card[1] != led:
        yield Phrase("i-do-not-have", (SuitName(led),))
    yield here_is(card)


def tell_take(step: Step, asked: Seat, you: Seat | None) -> Iterator[Wording]:
    """From the answer to the question, which an opponent of `asked` put."""
    taker, ten = step.move.player, "T" + tricks.trumps(step.before)
    yield speech(step.before, asked, you, OURS if side_of(asked) == side_of(taker) else YOURS)
    name = name_of(step.before, taker, you)
    if ten in step.before.table[TRICK]:
        yield line("%(name)s got the ten!", name=name)
    else:
        yield counted_line(
            "%(name)s got %(num)s card.",
            "%(name)s got %(num)s cards.",
            len(step.before.table[TRICK]),
            name=name,
        )


def _reckoning(position: Position, side: Seat) -> Iterator[Wording]:
    for card in tricks.honours_taken(position, side):
        points, one = tricks.honour(position, card), OneOfRank(card[0])
        yield counted_line("%(num)s point: %(one)s.", "%(num)s points: %(one)s.", points, one=one)
    if points := tricks.points_for_cards(position, side):
        yield counted_line(
            "%(num)s point: more than 18 cards.", "%(num)s points: more than 18 cards.", points
        )


def tell_score(step: Step, asked: Seat, you: Seat | None) -> Iterator[Wording]:
    """From the answer to the question, which an opponent of `asked` put."""
    for seat in (asked, next_seat(step.position, asked)):
        yield speech(step.position, seat, you, we_have(tricks.score(step.position, side_of(seat))))
    for side in SIDES:
        yield counted_line(
            "%(player)s and %(partner)s got %(num)s point in this round.",
            "%(player)s and %(partner)s got %(num)s points in this round.",
            tricks.score(step.position, side) - tricks.score(step.before, side),
            **_both(step.position, side),
        )
        if you:  # someone who watches has the rule beside them
            yield from _reckoning(step.before, side)


def tell(step: Step, you: Seat | None) -> Iterator[Wording]:
    move, position = step.move, step.position
    match move.action:
        case "deal":
            yield from tell_deal(position, you)
        case "play":
            yield speech(position, move.player, you, *_play(step))
        case "take" | "score":
            asked, is_take = step.before.notes["leader"], move.action == "take"
            yield speech(position, next_seat(position, asked), you, WHOSE if is_take else HOW_MANY)
            yield from (tell_take if is_take else tell_score)(step, asked, you)
        case "end":
            winners = _both(position, side_of(move.player))
            yield line("%(player)s and %(partner)s won the game!", **winners)


def must_follow(seen: Position) -> Wording:
    return line("You must play %(suit)s.", suit=OneOfSuit(seen.table[TRICK][0][1]))


def _guess_the_best(seen: Position) -> Guess:
    trick = seen.table[TRICK]
    best = tricks.best_card(seen, trick)

    def reply(card: Card) -> GuessReply:
        if card == best:
            return GuessReply(True, (line("You are right!"),))
        return GuessReply(False, (strongest(seen), line("Choose another card.")))

    return Guess(line("Which card won?"), {card: reply(card) for card in trick})


def guess(seen: Position, coming: Move) -> Guess | None:
    """Which card takes a trick, or which may follow the lead if that leaves some out."""
    if coming.action == "take":
        return _guess_the_best(seen)
    if coming.action != "play" or not seen.table[TRICK]:
        return None
    hand, led = seen.table[HAND[coming.player or ""]], seen.table[TRICK][0][1]
    if HIDDEN in hand or all(card[1] != led for card in hand):
        return None
    right = GuessReply(True, (line("You are right!"),))
    wrong = GuessReply(False, (must_follow(seen), line("Choose another card.")))
    question = line("Which card may %(player)s play?", player=name_of(seen, coming.player))
    return Guess(question, {card: right if card[1] == led else wrong for card in hand})

"""Catch the Ten with people at the table. A person says whose each trick is, and the score."""

from collections.abc import Collection, Iterable, Mapping

from webapp.cards.coach import Advice, Chooser, News, Offer, Reply, Taps, ToSay, Viewpoint
from webapp.cards.layout import Sign
from webapp.cards.names import name_of, naming, speech
from webapp.cards.position import HAND, SEATS, Move, Position, Seat, Step
from webapp.cards.turns import next_seat
from webapp.cards.turns_coach import TurnsCoach
from webapp.cards.wording import CardName, Counted, Phrase, Wording, line
from webapp.games.catch_the_ten import moves, narration, tricks
from webapp.games.catch_the_ten.computer import easy, sharp
from webapp.games.catch_the_ten.narration import HOW_MANY, OURS, WHOSE, YOURS, strongest, we_have
from webapp.games.catch_the_ten.tricks import SIDES, TRICK, other_side, side_of


def _asked(position: Position, computers: Collection[Seat]) -> Seat:
    """The first person in the trick. Its taker would only ever answer "ours"."""
    seats = tricks.players_of_trick(position)
    return next((seat for seat in seats if seat not in computers), seats[0])


def _is_played_out(seen: Position) -> bool:
    return not any(seen.table[place] for place in (TRICK, *HAND.values()))


def _whose(seat: Seat, seen: Position) -> Offer:
    replies = Reply(side_of(seat), OURS, "y"), Reply(other_side(seat), YOURS, "n")
    heard = speech(seen, next_seat(seen, seat), seat, WHOSE)
    best = moves.take(tricks.taker(seen))
    return Offer("reply", best, replies=replies, heard=heard, prompt=[strongest(seen)])


def _how_many(seat: Seat, seen: Position) -> Offer:
    points = tricks.new_score(seen, side_of(seat))
    sign = Sign(str(points), Counted("point", points), sends="score")
    heard = speech(seen, next_seat(seen, seat), seat, HOW_MANY)
    prompt = [line("The round is over."), line("Say the score.")]
    return Offer("choice", moves.SCORE, signs=[sign], heard=heard, is_free=True, prompt=prompt)


class CatchTheTenCoach(TurnsCoach):
    computers: Mapping[str, Chooser] = {"easy": easy, "sharp": sharp}

    def legal_moves(self, position: Position) -> list[Move]:
        return moves.legal_moves(position)

    def tell(self, step: Step, at: Viewpoint) -> Iterable[Wording]:
        if step.move.action not in ("take", "score"):
            return narration.tell(step, at.seat)
        answer = narration.tell_take if step.move.action == "take" else narration.tell_score
        return answer(step, _asked(step.before, at.computers), at.seat)

    def news(self, at: Viewpoint) -> News:
        if at.steps or len(tricks.gone(at.seen)) >= len(SEATS):
            return super().news(at)
        return News([*narration.tell_deal(at.seen, at.seat)])

    def pleased(self, step: Step) -> Collection[Seat | None]:
        has_won = step.move.action in ("take", "end")
        return tricks.partners(side_of(step.move.player)) if has_won else ()

    def waits(self, position: Position, move: Move, computers: Collection[Seat]) -> bool:
        is_heard_by_all = move.action in ("take", "score", "deal")
        return is_heard_by_all or super().waits(position, move, computers)

    def offer(self, seat: Seat, at: Viewpoint) -> Offer:
        seen, is_asked = at.seen, seat == _asked(at.seen, at.computers)
        if len(seen.table[TRICK]) == len(SEATS):
            return _whose(seat, seen) if is_asked else Offer("listening")
        if seen.phase == "over" or not _is_played_out(seen):
            return super().offer(seat, at)
        if "counted" in seen.notes:
            return Offer("gathered")
        return _how_many(seat, seen) if is_asked else Offer("listening")

    def own_turn(self, seat: Seat, seen: Position) -> Offer:
        prompt: list[Wording] = [strongest(seen), line("Choose a card.")]
        if seen.round == 1 and len(seen.table[HAND[seat]]) == len(tricks.ORDER):
            partner = name_of(seen, next_seat(seen, next_seat(seen, seat)))
            prompt[0] = line("%(player)s is your partner.", player=partner)
        best = sharp(seen, moves.legal_moves(seen))
        return Offer("cards", best, places=seen.table[HAND[seat]], prompt=prompt)

    def meant(self, seat: Seat, seen: Position, taps: Taps) -> Move:
        if taps.to == "score":
            return moves.SCORE
        if taps.to in SIDES and seen.table[TRICK]:
            taker = tricks.taker(seen)
            return moves.take(taker if side_of(taker) == taps.to else next_seat(seen, taker))
        return moves.play(seat, taps.to or "")

    def advice(self, seen: Position, move: Move) -> Advice:
        if move.action == "take":
            card = CardName(tricks.best_card(seen, seen.table[TRICK]))
            words = line(
                "%(name)s won with the %(card)s.", name=name_of(seen, move.player), card=card
            )
            return Advice(words, Taps(to=side_of(move.player)))
        if move.action == "score":
            return Advice(line("Say the score."), Taps(to="score"))
        return Advice(
            line("Play the %(card)s.", card=CardName(move.cards[0])), Taps(to=move.cards[0])
        )

    def to_say(self, seat: Seat, seen: Position, move: Move) -> ToSay | None:
        if move.action != "score":
            return naming(move.cards[0]) if move.cards else None
        points = tricks.new_score(seen, side_of(seat))
        theirs = Phrase("you-all-have", (Counted("point", points or 1),))
        return ToSay(we_have(points), others=[theirs, we_have(points + 10)])

"""What Spit adds to a race: spaces, lone spit cards and the slap."""

from collections.abc import Sequence

from webapp.cards.coach import Advice, Offer, Taps, Viewpoint
from webapp.cards.names import name_of
from webapp.cards.position import Move, Position, Seat, card_of
from webapp.cards.wording import CardName, Phrase, Wording, counted_line, line
from webapp.games.racing.coach import CARD_KEYS, HOW_TO_TAP, STUCK_KEY, RaceCoach, taps_for
from webapp.games.racing.narration import NOBODY_HAD_A_MOVE
from webapp.games.racing.rules import CENTRES, LEFT, OPPONENT
from webapp.games.spit.moves import choose, legal_moves
from webapp.games.spit.narration import tell
from webapp.games.spit.refusals import ROUND_OVER
from webapp.games.spit.rounds import SPIT_CARDS, cards_held, stocks_of


def _piles_to_choose(seen: Position, seat: Seat) -> list[Move]:
    """The two ways to claim a pile or to place a lone spit card, if it is for `seat` to say."""
    legal = legal_moves(seen) if seen.phase == "playing" else []
    own = [move for move in legal if move.player == seat and move.action in ("collect", "spit")]
    return own if len(own) > 1 else []


def _standing(seen: Position, seat: Seat) -> list[Wording]:
    mine, theirs = (len(cards_held(seen, player)) for player in (seat, OPPONENT[seat]))
    return [
        counted_line("You have %(num)s card now.", "You have %(num)s cards now.", mine),
        counted_line(
            "%(player)s has %(num)s card now.",
            "%(player)s has %(num)s cards now.",
            theirs,
            player=name_of(seen, OPPONENT[seat]),
        ),
    ]


def _choosing(seen: Position, moves: list[Move]) -> Offer:
    offer = Offer("claim", choose(seen, moves), places=CENTRES)
    if moves[0].action == "spit":
        prompt = [NOBODY_HAD_A_MOVE, line("Choose a pile for your spit card.")]
        return offer._replace(stage="choice", prompt=prompt)
    if seen.options["pile"] == "slap":
        return offer._replace(prompt=[ROUND_OVER, line("Slap the smaller pile!")], wait="claim")
    return offer._replace(prompt=[ROUND_OVER, line("Choose a pile in the middle.")])


class SpitCoach(RaceCoach):
    how_to_tap: Sequence[Wording] = (HOW_TO_TAP,)
    how_to_type: Sequence[Wording] = (CARD_KEYS, STUCK_KEY)
    legal_moves = staticmethod(legal_moves)
    choose = staticmethod(choose)
    tell = staticmethod(tell)

    def offer(self, seat: Seat, at: Viewpoint) -> Offer:
        seen, offer = at.seen, super().offer(seat, at)
        if seen.phase == "ready":
            return offer._replace(call=Phrase("spit"))
        if seen.phase == "gathered":
            return offer._replace(prompt=_standing(seen, seat))
        if seen.phase == "over":
            return offer
        if moves := _piles_to_choose(seen, seat):
            return _choosing(seen, moves)
        if legal_moves(seen)[0].action == "collect":
            return Offer("listening", prompt=[ROUND_OVER])
        cards = [place for place in stocks_of(seen, seat) if seen.table[place]]
        spaces = [place for place in stocks_of(seen, seat) if not seen.table[place]]
        return offer._replace(cards=cards, places=(*CENTRES, *spaces))

    def meant(self, seat: Seat, seen: Position, taps: Taps) -> Move:
        card, place = next(iter(taps.cards), None), taps.to
        due = {move.action for move in _piles_to_choose(seen, seat)}
        if "collect" in due:
            return Move("collect", seat, place)
        if "spit" in due and card is None:
            return Move("spit", seat, SPIT_CARDS[seat], place)
        return Move("play" if place in CENTRES else "shift", seat, card, place)

    def advice(self, seen: Position, move: Move) -> Advice:
        left, pile = LEFT in (move.source, move.target), Taps(to=move.target or move.source)
        match move.action:
            case "shift":
                card = CardName(card_of(seen, move))
                words = line("Move the %(card)s to an empty space.", card=card)
                return Advice(words, taps_for(move))
            case "turn":
                return Advice(line("Turn over the card that is face down."), pile)
            case "collect" if seen.options["pile"] == "slap":
                words = line("Slap the left pile.") if left else line("Slap the right pile.")
                return Advice(words, pile)
            case "collect" | "spit":
                words = line("Choose the left pile.") if left else line("Choose the right pile.")
                return Advice(words, pile)
        return super().advice(seen, move)

    def table_talk(self, at: Viewpoint) -> Sequence[Wording]:
        if not at.seat or at.seen.phase != "gathered":
            return super().table_talk(at)
        mine, theirs = (len(cards_held(at.seen, seat)) for seat in (at.seat, OPPONENT[at.seat]))
        return [Phrase("keep-going" if mine > theirs else "well-done")]

"""The hints of Cheat. They give the reasons that the sharp player goes by."""

from webapp.cards.coach import Advice, Taps
from webapp.cards.names import name_of
from webapp.cards.position import Move, Position, Seat
from webapp.cards.wording import OneOfRank, Wording, counted_line, line
from webapp.games.cheat.doubts import held, reason_to_doubt
from webapp.games.cheat.moves import Claim, open_claim
from webapp.games.cheat.narration import PICK_UP


def _for_claim(seen: Position, move: Move) -> Wording:
    one = OneOfRank(move.rank or "")
    if all(card[0] == move.rank for card in move.cards):
        return line("You have %(one)s. Tell the truth.", one=one)
    if held(seen, move.player or "", one.rank):
        return line("You have %(one)s. Put down another card too!", one=one)
    return line("You do not have %(one)s. Tell a lie!", one=one)


def _for_reply(seen: Position, seat: Seat, claim: Claim) -> Wording:
    player = name_of(seen, claim.player)
    match reason_to_doubt(seen, seat, claim):
        case "i-have-them":
            return counted_line(
                "That is a lie! You have %(num)s card of that rank.",
                "That is a lie! You have %(num)s cards of that rank.",
                held(seen, seat, claim.rank),
            )
        case "last-cards":
            return line("%(player)s has no cards. %(player)s may win now!", player=player)
        case "another-has-them":
            return line("Another player picked up %(one)s.", one=OneOfRank(claim.rank))
        case "caught-before":
            return line("%(player)s told a lie before, and the pile is small.", player=player)
    return line("That may be true.")


def advice(seen: Position, move: Move) -> Advice:
    claim = open_claim(seen)
    if claim is None:
        return Advice(_for_claim(seen, move), Taps(move.cards, move.rank))
    words = PICK_UP if move.action == "take" else _for_reply(seen, move.player or "", claim)
    return Advice(words, Taps(to=move.action))

"""What Spit adds to a race against the computer: spaces, lone spit cards and the slap."""

from collections.abc import Sequence

from webapp.cards.coach import READER, Stage, Taps, Turn, Wait
from webapp.cards.layout import Layout
from webapp.cards.position import Move, Position, card_of
from webapp.cards.wording import CardName, Phrase, Wording, counted_line, line
from webapp.games.racing import narration as racing
from webapp.games.racing.coach import CARD_KEYS, COMPUTER, HOW_TO_TAP, STUCK_KEY, RaceCoach
from webapp.games.racing.narration import name_of
from webapp.games.racing.rules import CENTRES, LEFT
from webapp.games.spit.moves import choose, legal_moves
from webapp.games.spit.refusals import ROUND_OVER
from webapp.games.spit.rounds import SPIT_CARDS, cards_held, stocks_of


class SpitCoach(RaceCoach):
    how_to_tap: Sequence[Wording] = (HOW_TO_TAP,)
    how_to_type: Sequence[Wording] = (CARD_KEYS, STUCK_KEY)
    legal_moves = staticmethod(legal_moves)
    choose = staticmethod(choose)

    def stage(self, seen: Position) -> Stage:
        if seen.phase != "playing":
            return seen.phase
        first, *others = legal_moves(seen)
        if first.action == "collect":
            return "claim"
        return "choice" if others and (first.action, first.player) == ("spit", READER) else "cards"

    def taps(self, seen: Position, layout: Layout) -> Taps:
        cards, places = super().taps(seen, layout)
        spaces = [place for place in stocks_of(seen, READER) if cards and not seen.table[place]]
        return Taps(cards, [*places, *spaces])

    def meant(self, seen: Position, card: str | None, place: str) -> Move:
        stage = self.stage(seen)
        if stage == "claim":
            return Move("collect", READER, place)
        if stage == "choice" and card is None:
            return Move("spit", READER, SPIT_CARDS[READER], place)
        return Move("play" if place in CENTRES else "shift", READER, card, place)

    def instruction(self, seen: Position, move: Move) -> Wording:
        left = LEFT in (move.source, move.target)
        match move.action:
            case "shift":
                card = CardName(card_of(seen, move))
                return line("Move the %(card)s to an empty space.", card=card)
            case "turn":
                return line("Turn over the card that is face down.")
            case "collect" if seen.options["pile"] == "slap":
                return line("Slap the left pile.") if left else line("Slap the right pile.")
            case "deal":
                return line("Deal the cards again.")
            case "spit" if seen.phase == "ready":
                return line("Shout “Spit!”")
            case "collect" | "spit":
                return line("Choose the left pile.") if left else line("Choose the right pile.")
        return super().instruction(seen, move)

    def call(self, seen: Position) -> Wording | None:
        return Phrase("spit") if seen.phase == "ready" else super().call(seen)

    def prompt(self, seen: Position) -> Sequence[Wording]:
        match self.stage(seen):
            case "choice":
                return [racing.NOBODY_HAD_A_MOVE, line("Choose a pile for your spit card.")]
            case "claim" if seen.options["pile"] == "slap":
                return [ROUND_OVER, line("Slap the smaller pile!")]
            case "claim":
                return [ROUND_OVER, line("Choose a pile in the middle.")]
            case "gathered":
                mine, theirs = (len(cards_held(seen, player)) for player in (READER, COMPUTER))
                return [
                    counted_line("You have %(num)s card now.", "You have %(num)s cards now.", mine),
                    counted_line(
                        "%(player)s has %(num)s card now.",
                        "%(player)s has %(num)s cards now.",
                        theirs,
                        player=name_of(COMPUTER),
                    ),
                ]
        return []

    def table_talk(self, seen: Position, has_passed: bool, turn: int) -> Sequence[Wording]:
        if seen.phase != "gathered":
            return super().table_talk(seen, has_passed, turn)
        is_behind = len(cards_held(seen, READER)) > len(cards_held(seen, COMPUTER))
        return [Phrase("keep-going" if is_behind else "well-done")]

    def wait(self, seen: Position, has_passed: bool) -> Wait | None:
        slapping = self.stage(seen) == "claim" and seen.options["pile"] == "slap"
        return "claim" if slapping else super().wait(seen, has_passed)

    def go_on(self, turn: Turn, is_race: bool) -> None:
        if self.stage(turn.position) == "claim":
            turn.make_best([move for move in legal_moves(turn.position) if move.player == COMPUTER])
        else:
            super().go_on(turn, is_race)

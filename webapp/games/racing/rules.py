"""The two players, the two piles, and which card goes on which."""

from msgspec.structs import replace

from webapp.cards.game import IllegalMove
from webapp.cards.pack import RANKS, SUITS, Card, is_red
from webapp.cards.position import Move, Place, Position, Step, card_of
from webapp.cards.wording import CardName, line

PLAYERS = ("a", "b")
OPPONENT = {"a": "b", "b": "a"}
CENTRES = LEFT, RIGHT = ("centre1", "centre2")
OWN_CENTRE = dict(zip(PLAYERS, CENTRES, strict=True))
COLOURS = ("any", "alternate")

GAME_OVER = line("The game is over.")
NOT_STARTED = line("The round has not started yet.")
NOT_NOW = line("You cannot do that just now.")
NOT_YOUR_CARD = line("Choose one of your own cards first.")
TAKEN_BACK = line("You may not take a card back.")

# Ranks go round from king to ace to two.
_NEIGHBOURS = {
    rank + own: {RANKS[(at + step) % len(RANKS)] + suit for step in (-1, 1) for suit in SUITS}
    for at, rank in enumerate(RANKS)
    for own in SUITS
}


def are_neighbours(card: Card, other: Card) -> bool:
    """A face-down card has none."""
    return card in _NEIGHBOURS.get(other, ())


def cards_that_fit(position: Position, top: Card) -> set[Card]:
    near = _NEIGHBOURS.get(top, set())
    if position.options["colours"] == "any":
        return near
    return {card for card in near if is_red(card) != is_red(top)}


def fits(position: Position, card: Card, top: Card) -> bool:
    return card in cards_that_fit(position, top)


def rule(position: Position, name: str) -> str:
    """The id that this game gives to a rule that both have."""
    return f"{position.options.game}-{name}"


def rules_of_play(position: Position, card: Card, target: Place) -> tuple[str, ...]:
    rules: tuple[str, ...] = (rule(position, "play"),)
    if position.options["colours"] == "alternate":
        rules = (rule(position, "colours"), *rules)
    if "A" in (card[0], position.table[target][-1][0]):
        rules = (rule(position, "wrap"), *rules)
    return rules


def ended(position: Position, move: Move, *rules: str) -> Step:
    return Step(move, position, replace(position, phase="over", winner=move.player), rules)


def misfit(position: Position, move: Move) -> IllegalMove:
    """Why a player's own face-up card cannot go where they put it."""
    if move.target not in CENTRES:
        return IllegalMove(rule(position, "play"), line("Put the card on a pile in the middle."))
    card, top = card_of(position, move), position.table[move.target][-1]
    if are_neighbours(card, top):
        why = line("Both cards are red.") if is_red(card) else line("Both cards are black.")
        return IllegalMove(rule(position, "colours"), why)
    why = line(
        "The %(card)s is not one higher or one lower than the %(other)s.",
        card=CardName(card),
        other=CardName(top),
    )
    return IllegalMove(rule(position, "play"), why)


def out_of_place(position: Position, move: Move) -> IllegalMove:
    """For a move that no other reason fits."""
    if move.action in ("spit", "reshuffle"):
        return IllegalMove(rule(position, "stuck"), line("Someone still has a move."))
    return IllegalMove(rule(position, "win" if move.action == "end" else "play"), NOT_NOW)

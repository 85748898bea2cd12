"""Cheat, as the site asks for it."""

from webapp.cards.game import Example, Game
from webapp.games.cheat.coach import CheatCoach
from webapp.games.cheat.computer import sharp
from webapp.games.cheat.moves import is_legal, legal_moves, perform, recorded, start
from webapp.games.cheat.narration import guess, tell
from webapp.games.cheat.refusals import refusal
from webapp.games.cheat.table import lay_out

CHEAT = Game(
    id="cheat",
    choices={"players": (3, 4), "ranks": (13, 6)},
    words=(
        *("card", "here-is", "it-is-a", "each-is"),
        *("i-believe-you", "i-do-not-believe-you", "pick-up-the-cards"),
        *("all-right", "sorry"),
    ),
    example_deal=275,
    other_examples={"cheat-short": Example(1, {"ranks": 6})},
    set_ups={"cheat-deal": {}},
    start=start,
    legal_moves=legal_moves,
    allows=is_legal,
    perform=perform,
    refusal=refusal,
    recorded=recorded,
    choose=sharp,
    tell=tell,
    lay_out=lay_out,
    guess=guess,
    coach=CheatCoach(),
)

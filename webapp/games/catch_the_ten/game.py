"""Catch the Ten, as the site asks for it."""

from itertools import permutations

from webapp.cards.game import Game
from webapp.games.catch_the_ten.coach import CatchTheTenCoach
from webapp.games.catch_the_ten.computer import sharp
from webapp.games.catch_the_ten.moves import leaders, legal_moves, perform, recorded, start
from webapp.games.catch_the_ten.narration import guess, tell
from webapp.games.catch_the_ten.refusals import refusal
from webapp.games.catch_the_ten.table import lay_out
from webapp.games.catch_the_ten.tricks import SIDES, partners

CATCH_THE_TEN = Game(
    id="catch-the-ten",
    choices={},
    partners={one: other for side in SIDES for one, other in permutations(partners(side))},
    words=(
        *("here-is", "i-do-not-have", "strongest-suit-is", "point"),
        *("whose-cards", "they-are-ours", "they-are-yours"),
        *("how-many-points", "we-have", "you-all-have", "we-have-no-points"),
    ),
    example_deal=55,
    other_examples={},
    set_ups={"catch-the-ten-deal": {}},
    start=start,
    legal_moves=legal_moves,
    perform=perform,
    refusal=refusal,
    recorded=recorded,
    choose=sharp,
    tell=tell,
    lay_out=lay_out,
    leaders=leaders,
    guess=guess,
    coach=CatchTheTenCoach(),
)

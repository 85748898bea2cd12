"""Crazy Eights, as the site asks for it."""

from webapp.cards.game import Example, Game
from webapp.games.crazy_eights.coach import CrazyEightsCoach
from webapp.games.crazy_eights.computer import sharp
from webapp.games.crazy_eights.moves import legal_moves, perform, recorded, start
from webapp.games.crazy_eights.narration import guess, tell
from webapp.games.crazy_eights.refusals import refusal
from webapp.games.crazy_eights.table import lay_out

CRAZY_EIGHTS = Game(
    id="crazy-eights",
    choices={"players": (2, 3, 4), "twos": ("plain", "draw")},
    words=("here-is", "i-want", "i-cannot-play", "draw-two-cards", "one-card-left"),
    example_deal=91,
    other_examples={
        "crazy-eights-first-card": Example(48),
        "crazy-eights-reshuffle": Example(1110),
        "crazy-eights-twos": Example(83, {"twos": "draw"}),
    },
    set_ups={"crazy-eights-deal": {}},
    start=start,
    legal_moves=legal_moves,
    perform=perform,
    refusal=refusal,
    recorded=recorded,
    choose=sharp,
    tell=tell,
    lay_out=lay_out,
    guess=guess,
    coach=CrazyEightsCoach(),
)

"""Spit, as the site asks for it."""

from typing import Any

from webapp.cards.game import Example, Game
from webapp.cards.position import Step
from webapp.games.racing import narration as racing
from webapp.games.racing.rules import COLOURS
from webapp.games.spit.coach import SpitCoach
from webapp.games.spit.drills import INSTRUCTIONS
from webapp.games.spit.moves import choose, legal_moves, perform
from webapp.games.spit.narration import guess, tell
from webapp.games.spit.refusals import refusal
from webapp.games.spit.rounds import start
from webapp.games.spit.table import lay_out


def _recorded(step: Step) -> dict[str, Any]:
    """Whoever slapped first or chose, both players gather their cards."""
    return {"player": None} if step.move.action == "collect" else {}


SPIT = Game(
    id="spit",
    choices={"stocks": (5, 4), "pile": ("slap", "choose"), "colours": COLOURS},
    is_race=True,
    words=(*racing.WORDS, "spit", "keep-going", "well-done"),
    example_deal=402,
    other_examples={
        "spit-fifteen": Example(1592),
        "spit-one-pile": Example(2789),
        "spit-one-pile-blocked": Example(2031),
        "spit-four-stocks": Example(402, {"stocks": 4}),
        "spit-choose": Example(402, {"pile": "choose"}),
        "spit-choose-blocked": Example(426, {"pile": "choose"}),
        "spit-colours": Example(402, {"colours": "alternate"}),
    },
    set_ups={"spit-deal": {}, "spit-four-stocks": {"stocks": 4}},
    start=start,
    legal_moves=legal_moves,
    perform=perform,
    refusal=refusal,
    recorded=_recorded,
    choose=choose,
    tell=tell,
    lay_out=lay_out,
    guess=guess,
    coach=SpitCoach(),
    instructions=INSTRUCTIONS,
)

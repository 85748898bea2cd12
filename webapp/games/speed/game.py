"""Speed, as the site asks for it."""

from webapp.cards.game import Example, Game
from webapp.games.racing import narration as racing
from webapp.games.racing.rules import COLOURS
from webapp.games.speed.coach import SpeedCoach
from webapp.games.speed.moves import choose, legal_moves, perform, score, start
from webapp.games.speed.narration import guess, tell
from webapp.games.speed.refusals import refusal
from webapp.games.speed.table import lay_out

SPEED = Game(
    id="speed",
    choices={"side": (10, 5), "colours": COLOURS},
    is_race=True,
    words=racing.WORDS,
    example_deal=2777,
    other_examples={
        "speed-deal-five": Example(2777, {"side": 5}),
        "speed-colours": Example(2777, {"colours": "alternate"}),
        "speed-reshuffle": Example(2529),
        "speed-dead": Example(47, {"side": 5, "colours": "alternate"}),
    },
    set_ups={"speed-deal": {}, "speed-deal-five": {"side": 5}},
    start=start,
    legal_moves=legal_moves,
    perform=perform,
    refusal=refusal,
    score=score,
    choose=choose,
    tell=tell,
    lay_out=lay_out,
    guess=guess,
    coach=SpeedCoach(),
)

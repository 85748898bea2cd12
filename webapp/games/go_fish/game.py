"""Go Fish, as the site asks for it."""

from webapp.cards.game import Example, Game
from webapp.games.go_fish.coach import GoFishCoach
from webapp.games.go_fish.computer import sharp
from webapp.games.go_fish.moves import leaders, legal_moves, perform, recorded, start
from webapp.games.go_fish.narration import guess, tell
from webapp.games.go_fish.refusals import refusal
from webapp.games.go_fish.table import lay_out

GO_FISH = Game(
    id="go-fish",
    choices={"players": (2, 3, 4), "set": (4, 2), "ranks": (13, 6)},
    words=(
        *("morag", "calum", "mairi", "seumas", "well-done", "very-good"),
        *("do-you-have", "please", "yes-tha", "no-chan-eil", "here-you-are", "i-got"),
        *("excellent", "well-done-informal"),
        *("go-fish-call", "i-have-a-pair", "i-have-a-set"),
        *("your-turn", "my-turn", "thank-you", "you-are-welcome"),
        *("each-is", "i-do-not-have", "sorry", "all-right", "card"),
    ),
    example_deal=805,
    other_examples={
        "go-fish-pairs": Example(304, {"set": 2}),
        "go-fish-short": Example(304, {"ranks": 6}),
    },
    set_ups={"go-fish-deal": {}},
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
    coach=GoFishCoach(),
)

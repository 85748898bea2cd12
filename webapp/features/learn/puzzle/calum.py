"""The puzzle turned round: Calum asks, and knows only what he has been told."""

from collections.abc import Sequence
from random import Random

from webapp.features.learn.puzzle.clues import CLUES, USUAL_CLUES, Clue, Exchange, cards_left

# Here he asks about a picture even if he could work it out, which is how he notices a slip.
CHECKS_AFTER = 4


def next_clue(said: Sequence[Exchange], seed: int) -> Clue:
    """He halves what is left, and so names any card within eight questions."""
    left = cards_left(said)
    if len(left) == 1:
        return CLUES[f"card-{left[0]}"]
    if len(said) == CHECKS_AFTER:
        return CLUES["picture"]
    kinds = {0: ("red", "black"), 1: ("suit",)}.get(len(said), ("higher", "lower"))
    clues = [one for one in USUAL_CLUES if one.kind in (("rank",) if len(left) == 2 else kinds)]
    Random(f"{seed} {len(said)}").shuffle(clues)
    return min(clues, key=lambda clue: abs(2 * len(clue.cards.intersection(left)) - len(left)))


def contradiction(said: Sequence[Exchange]) -> list[Exchange]:
    """Answers that no card fits, of which none can be spared. Empty if they all agree."""
    if cards_left(said):
        return []
    needed = list(said)
    for one in said:
        if not cards_left(rest := [other for other in needed if other != one]):
            needed = rest
    return needed

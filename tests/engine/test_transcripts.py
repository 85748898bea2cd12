"""People share links to deals. If one of these fails, mend the engine and leave the transcript."""

import hashlib
from pathlib import Path

import pytest

from webapp.engine.computer import demonstrate
from webapp.engine.examples import EXAMPLE_DEALS
from webapp.engine.options import LAST_DEAL, Options, every_option_set

PINNED = Path(__file__).parent / "transcripts"


def transcript(options, deal):
    """A line for each step: the move, and the piles that it changed."""
    lines = []
    for step in demonstrate(options, deal):
        changed = [
            f"{place}=[{' '.join(pile)}]"
            for place, pile in step.position.table.items()
            if pile != step.before.table.get(place)
        ]
        lines.append(" ".join([step.move.player or "-", step.move.action, *changed]) + "\n")
    return "".join(lines)


def digest_line(options):
    games = "".join(transcript(options, deal) for deal in (*range(1, 11), 42, LAST_DEAL))
    chosen = "&".join(f"{name}={value}" for name, value in options.chosen().items())
    return f"{options.game}?{chosen} {hashlib.sha256(games.encode()).hexdigest()[:24]}"


@pytest.mark.parametrize(("game", "deal"), EXAMPLE_DEALS.items())
def test_an_example_deal_never_changes(game, deal):
    assert transcript(Options(game), deal) == (PINNED / f"{game}-{deal}.txt").read_text()


@pytest.mark.parametrize("options", list(every_option_set()), ids=str)
def test_deals_never_change_under_any_options(options):
    assert digest_line(options) in (PINNED / "digests.txt").read_text().splitlines()

"""People share links to deals. If one of these fails, mend the engine and leave the transcript."""

import hashlib
from pathlib import Path

import pytest

from tests.positions import EVERY_OPTION_SET, demonstrate, named, options_of
from webapp.cards.options import LAST_DEAL
from webapp.games import GAMES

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
        recorded = map(str, filter(None, GAMES[options.game].recorded(step).values()))
        lines.append(
            " ".join([step.move.player or "-", step.move.action, *recorded, *changed]) + "\n"
        )
    return "".join(lines)


def digest_line(options):
    games = "".join(transcript(options, deal) for deal in (*range(1, 11), 42, LAST_DEAL))
    return f"{named(options)} {hashlib.sha256(games.encode()).hexdigest()[:24]}"


@pytest.mark.parametrize(
    ("game", "deal"), [("go-fish", 304), *((game.id, game.example_deal) for game in GAMES.values())]
)
def test_an_example_deal_never_changes(game, deal):
    assert transcript(options_of(game), deal) == (PINNED / f"{game}-{deal}.txt").read_text()


@pytest.mark.parametrize("options", EVERY_OPTION_SET, ids=named)
def test_deals_never_change_under_any_options(options):
    assert digest_line(options) in (PINNED / "digests.txt").read_text().splitlines()

"""A deal that is being watched, and its addresses."""

from typing import Any, NamedTuple

from flask import request

from webapp.cards.demonstration import Demonstration
from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.features.rules.address import Display, step_url
from webapp.features.rules.deals import demonstration
from webapp.games import GAMES
from webapp.texts.edition import derived
from webapp.web.language import current


class Watching(NamedTuple):
    options: Options
    deal: int
    display: Display

    @property
    def game(self) -> Game:
        return GAMES[self.options.game]

    @property
    def played(self) -> Demonstration:
        return demonstration(self.options, self.deal)

    @property
    def arguments(self) -> dict[str, Any]:
        return self.game.variations(self.options) | self.display.changes()

    def url(self, step: int, lang: str = "") -> str:
        before, after = _around_step(self, lang or current(), request.script_root)
        return f"{before}/{step}{after}"


# The mount is an argument only so that the cache tells mounts apart.
@derived(most=1024)
def _around_step(watching: Watching, lang: str, mount: str) -> tuple[str, str]:
    """A page links to up to hundreds of steps, whose addresses differ only in the number."""
    first = step_url(watching.options, watching.deal, 0, watching.display, lang=lang)
    before, _, after = first.rpartition("/0")
    return before, after

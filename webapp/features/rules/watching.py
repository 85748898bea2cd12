"""A deal that is being watched, and its addresses."""

from collections.abc import Callable
from typing import Any, NamedTuple

from webapp.cards.demonstration import Demonstration
from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.features.rules.address import Display, step_url
from webapp.features.rules.deals import demonstration
from webapp.games import GAMES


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

    def url(self, step: int) -> str:
        return step_url(self.options, self.deal, step, self.display)

    def urls(self) -> Callable[[int], str]:
        """`url`, for a page that links to many steps: their addresses differ only in the number."""
        before, _, after = self.url(0).rpartition("/0")
        return lambda step: f"{before}/{step}{after}"

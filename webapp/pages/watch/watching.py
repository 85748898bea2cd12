"""A deal that is being watched, and its addresses."""

from typing import Any, NamedTuple

from webapp.cards.demonstration import Demonstration
from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.games import GAMES
from webapp.pages.deals import demonstration
from webapp.pages.game_address import Display, step_url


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

    def url(self, step: int, **more: Any) -> str:
        return step_url(self.options, self.deal, step, self.display, **more)

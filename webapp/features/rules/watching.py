"""A deal that is being watched, and its addresses."""

from collections.abc import Callable
from typing import Any, NamedTuple

from flask import url_for

from webapp.cards.demonstration import Demonstration, PlayedGame
from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.features.rules.address import Display
from webapp.features.rules.deals import demonstration, demonstration_of
from webapp.games import GAMES
from webapp.web.fragments import derived_for_page
from webapp.web.language import current, gettext
from webapp.web.problems import Link, number_in, quoted, refuse


class Replay(NamedTuple):
    """A game that people have finished. In an address, `played=<key>` asks for it."""

    key: str
    played: PlayedGame


class Watching(NamedTuple):
    options: Options
    deal: int
    display: Display
    replay: Replay | None = None  # or else the computer plays the deal

    @property
    def game(self) -> Game:
        return GAMES[self.options.game]

    @property
    def played(self) -> Demonstration:
        if self.replay:
            return demonstration_of(self.replay.played)
        return demonstration(self.options, self.deal)

    @property
    def arguments(self) -> dict[str, Any]:
        played = {"played": self.replay.key} if self.replay else {}
        return self.game.variations(self.options) | self.display.changes() | played

    def urls(self, lang: str = "") -> Callable[[int], str]:
        """Gives the address of any step."""
        # A replay goes by its key, or every link would hash all of its moves.
        played = self.replay.key if self.replay else None
        before, after = _around_step(self._replace(replay=None), played, lang or current())
        return lambda step: f"{before}/{step}{after}"

    def url(self, step: int, lang: str = "") -> str:
        return self.urls(lang)(step)

    def read_step(self, text: str) -> int:
        last = self.played.last
        step = number_in(text, 0, last)
        if step is None:
            message = gettext(
                "This deal has no step “%(step)s”. Choose a number from 0 to %(last)s.",
                step=quoted(text),
                last=last,
            )
            refuse(404, message, Link(gettext("Last step"), self.url(last)))
        return step


@derived_for_page(most=512)
def _around_step(watching: Watching, played: str | None, lang: str) -> tuple[str, str]:
    """A page links to a hundred steps, whose addresses differ only in the number."""
    arguments: dict[str, Any] = watching.arguments | {"played": played, "lang": lang}
    first = url_for("game.step", game=watching.game.id, deal=watching.deal, step=0, **arguments)
    before, _, after = first.rpartition("/0")
    return before, after

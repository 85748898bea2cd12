"""The page of rules and table.

Most of it is the same for a whole round. That much is rendered once, with holes, and each step
only fills the holes.
"""

import threading
from typing import NamedTuple

from cachetools import LRUCache, cached
from flask import get_template_attribute, render_template, request, url_for

from webapp.engine.options import Options
from webapp.pages.deals import demonstration, showings
from webapp.pages.frames import frame
from webapp.pages.game_address import View, step_url
from webapp.pages.language import current
from webapp.texts.narration import narrate
from webapp.texts.rulebook import rules_by_id

EDGE = "~~"  # around a hole's name; url_for and HTML escaping both leave it alone
REMEMBERED_BYTES = 10 * 1024 * 1024


class Watching(NamedTuple):
    options: Options
    deal: int
    view: View
    at_rules_address: bool = False  # /en/spit, as against /en/spit/42/0

    def url(self, step: int | str) -> str:
        return step_url(self.options, self.deal, step, self.view)

    def here(self, lang: str | None = None, **changes: str) -> str:
        """This same step, in another language or view."""
        view, lang = self.view._replace(**changes), lang or current()
        if not self.at_rules_address:
            return step_url(self.options, self.deal, hole("step"), view, lang=lang)
        arguments = {**self.options.variations(), **view.changes()}
        return url_for("game.rules", game=self.options.game, lang=lang, **arguments)


def hole(name: str) -> str:
    return f"{EDGE}{name}{EDGE}"


def round_list(watching: Watching, number: int, with_holes: bool = False) -> str:
    game = demonstration(watching.options, watching.deal)
    lang = current() if watching.view.text == "both" else watching.view.text
    before, after = watching.url(hole("")).split(hole(""))
    items = [
        (
            f"{before}{step}{after}",
            hole(f"current-{step}") if with_holes else "",
            " ".join(sentence[lang] for sentence in narrate(game.steps[step])),
        )
        for step in game.steps_of_round(number)
    ]
    first = game.round_starts[number - 1]
    return str(get_template_attribute("game/frame.html", "steps")(items, first, lang))


@cached(
    LRUCache(REMEMBERED_BYTES, lambda pieces: sum(map(len, pieces))),
    key=lambda watching, number: (watching, number, current(), request.script_root),
    lock=threading.Lock(),
)
def _shell(watching: Watching, number: int) -> list[bytes]:
    """Text and the names of holes, in turn."""
    game = demonstration(watching.options, watching.deal)
    page = render_template(
        "game/page.html",
        watching=watching,
        game=game,
        round=number,
        round_list=round_list(watching, number, with_holes=True),
        lit={rule: hole(rule) for rule in rules_by_id()},
        shows={
            rule: step_url(*showing, watching.view) + "#table"
            for rule, showing in showings(watching.options, watching.deal).items()
        },
        hole=hole,
    )
    return page.encode().split(EDGE.encode())


def page(watching: Watching, step: int, guessed: str = "") -> bytes:
    game = demonstration(watching.options, watching.deal)
    shown, last = frame(game.steps, step, watching.view), len(game.steps) - 1
    filling = {
        **shown.parts,
        **dict.fromkeys(shown.rules, " lit"),
        "step": str(step),
        "back": str(max(step - 1, 0)),
        "next": str(min(step + 1, last)),
        "at-start": str(step == 0).lower(),
        "at-end": str(step == last).lower(),
        f"current-{step}": ' aria-current="step"',
    }
    if guessed in shown.guesses:
        filling["said"] = shown.guesses[guessed]
    encoded = {name.encode(): text.encode() for name, text in filling.items()}
    pieces = _shell(watching, game.steps[step].position.round).copy()
    pieces[1::2] = [encoded.get(name, b"") for name in pieces[1::2]]
    return b"".join(pieces)

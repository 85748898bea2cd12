"""The page of rules and table.

Most of it is the same for every deal. That much is rendered once, with holes, and a request only
fills the holes: some for its round, and the rest for its step.
"""

from typing import NamedTuple

from flask import get_template_attribute, render_template, request, url_for
from markupsafe import escape

from webapp.engine.options import Options
from webapp.pages.deals import demonstration, showable_rules, showings
from webapp.pages.game_address import View, step_url
from webapp.pages.watch.frames import frame
from webapp.texts.edition import derived
from webapp.texts.narration import narrate
from webapp.texts.rulebook import rules_by_id
from webapp.web.language import current

EDGE = "~~"  # around a hole's name; url_for and HTML escaping both leave it alone


class Watching(NamedTuple):
    options: Options
    deal: int
    view: View

    def url(self, step: int | str) -> str:
        return step_url(self.options, self.deal, step, self.view)


def hole(name: str) -> str:
    return f"{EDGE}{name}{EDGE}"


def round_list(watching: Watching, number: int) -> str:
    game = demonstration(watching.options, watching.deal)
    lang = current() if watching.view.text == "both" else watching.view.text
    told = [
        (step, " ".join([sentence[lang] for sentence in narrate(game.steps[step])]))
        for step in game.steps_of_round(number)
    ]
    around = watching.url(EDGE).split(EDGE)
    return str(get_template_attribute("game/frame.html", "steps")(told, *around, lang))


def _encoded(filling: dict[str, object]) -> dict[bytes, bytes]:
    return {name.encode(): str(value).encode() for name, value in filling.items()}


@derived(most=32)
def _shell(options: Options, view: View, is_example: bool, lang: str, mount: str) -> list[bytes]:
    """Text and the names of holes, in turn. Its addresses depend on the mount."""

    def at(step: int | str) -> str:
        return step_url(options, hole("deal"), step, view)

    def here(lang: str = lang, **changes: str) -> str:
        """This same step, in another language or view."""
        changed = view._replace(**changes)
        if not is_example:
            return step_url(options, hole("deal"), hole("step"), changed, lang=lang)
        arguments = {**options.variations(), **changed.changes()}
        return url_for("game.rules", game=options.game, lang=lang, **arguments)

    page = render_template(
        "game/page.html",
        options=options,
        view=view,
        at=at,
        here=here,
        hole=hole,
        lit={rule: hole(rule) for rule in rules_by_id()},
        shows={rule: hole(f"show-{rule}") for rule in showable_rules(options.game)},
    )
    return page.encode().split(EDGE.encode())


@derived(most=128)
def _round_filling(watching: Watching, number: int, lang: str, mount: str) -> dict[bytes, bytes]:
    game = demonstration(watching.options, watching.deal)
    last = len(game.steps) - 1
    shows = {
        f"show-{rule}": escape(step_url(*showing, watching.view) + "#table")
        for rule, showing in showings(watching.options, watching.deal).items()
    }
    filling = {
        "deal": watching.deal,
        "last": last,
        "round": number,
        "round-starts": " ".join(map(str, game.round_starts)),
        "previous-round": game.round_starts[max(number - 2, 0)],
        "next-round": [*game.round_starts, last][number],
        "in-first-round": str(number == 1).lower(),
        "step-list": round_list(watching, number),
    }
    return _encoded({**shows, **filling})


def page(watching: Watching, step: int, guessed: str = "", is_example: bool = False) -> bytes:
    """`is_example` is for /en/spit, whose links to itself name no deal."""
    steps = demonstration(watching.options, watching.deal).steps
    shown, last = frame(steps, step, watching.view), len(steps) - 1
    site = current(), request.script_root
    filling = _round_filling(watching, steps[step].position.round, *site) | _encoded(
        {
            **shown.parts,
            **dict.fromkeys(shown.rules, " lit"),
            "said": shown.guesses.get(guessed, shown.parts["said"]),
            "step": step,
            "back": max(step - 1, 0),
            "next": min(step + 1, last),
            "at-start": str(step == 0).lower(),
            "at-end": str(step == last).lower(),
        }
    )
    item = b'<li value="%d"><a' % step
    filling[b"step-list"] = filling[b"step-list"].replace(item, item + b' aria-current="step"')
    pieces = _shell(watching.options, watching.view, is_example, *site).copy()
    pieces[1::2] = [filling.get(name, b"") for name in pieces[1::2]]
    return b"".join(pieces)

"""Reads a game, its options, a deal and a step from an address, and names what is wrong."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple, NoReturn

from flask import request, url_for
from rapidfuzz.distance import OSA
from werkzeug.datastructures import MultiDict

from webapp.cards.game import Game
from webapp.cards.options import LAST_DEAL, Choices, Options
from webapp.games import GAMES
from webapp.texts.rulebook import rulebook
from webapp.web.fragments import derived_for_page
from webapp.web.language import current, gettext, usual_text
from webapp.web.problems import Link, is_api, number_in, quoted, refuse

DISPLAY_CHOICES: Choices = {
    "text": ("both", "gd", "en"),
    "size": ("normal", "large"),
    "hand": ("shown", "hidden"),
    "guess": ("off", "on"),
}
LONG_NAME = 6
# What social sites, mailers and cache-busters add to a shared link.
ADDED_ON_THE_WAY = re.compile(r"(utm|mc|hs|)_.*|.*cl(k|k?id)|igsh(id)?|mibextid|ref|si|source")


class Display(NamedTuple):
    """How the reader wants a game shown."""

    text: str
    size: str = "normal"
    hand: str = "shown"
    guess: str = "off"

    def changes(self) -> dict[str, Any]:
        usual = Display(usual_text())._asdict()
        return {name: value for name, value in self._asdict().items() if value != usual[name]}


@derived_for_page(most=2 * len(GAMES))
def to_the_rules(game: Game) -> Link:
    return Link(
        gettext("The rules of %(game)s", game=rulebook(game.id).title),
        url_for("game.rules", game=game.id, lang=current()),
    )


def refuse_choice(option: str, given: str, choices: Collection[str], link: Link) -> NoReturn:
    message = gettext(
        "“%(value)s” is not a choice for “%(option)s”. Use one of these: %(choices)s.",
        value=quoted(given),
        option=option,
        choices=", ".join(choices),
    )
    refuse(400, message, link)


def _plain(text: str) -> str:
    return text if is_api() else text.strip().lower()


def read_choices(
    choices: Choices, way_out: Link, fields: MultiDict[str, str] | None = None
) -> dict[str, Any]:
    """From the query, unless a form's `fields` are given."""
    chosen = {}
    for key, given in (request.args if fields is None else fields).items(multi=True):
        if (name := _plain(key)) in choices:
            spelt = {str(value): value for value in choices[name]}
            if _plain(given) not in spelt:
                refuse_choice(name, given, spelt, way_out)
            chosen[name] = spelt[_plain(given)]
    return chosen


def _looks_like_an_option(name: str, given: str) -> bool:
    """A short name is near too many others to tell by itself: sid=1 is no slip for side=5."""
    for choices in (DISPLAY_CHOICES, *(game.choices for game in GAMES.values())):
        for option, values in choices.items():
            slips = OSA.distance(name, option)
            is_near = slips <= 2 and len(option) >= LONG_NAME
            if slips == 0 or is_near or (slips == 1 and given in map(str, values)):
                return True
    return False


def read_game(name: str) -> Game:
    if name not in GAMES:
        message = gettext("There is no game or page called “%(name)s”.", name=quoted(name))
        refuse(404, message, to_the_rules(next(iter(GAMES.values()))))
    return GAMES[name]


def read_options(game: Game, others: Collection[str] = ()) -> Options:
    """`others` are the further arguments that this address takes. A mistyped option is refused,
    since ignoring it would show a different game without a word."""
    for key, given in request.args.items():
        name = _plain(key)
        if name in game.choices or name in others or ADDED_ON_THE_WAY.fullmatch(name):
            continue
        if is_api() or _looks_like_an_option(name, _plain(given)):
            message = gettext(
                "%(game)s has no option called “%(name)s”. Use one of these: %(choices)s.",
                game=rulebook(game.id).title,
                name=quoted(name),
                choices=", ".join(game.choices or others),
            )
            refuse(400, message, to_the_rules(game))
    return game.options(**read_choices(game.choices, to_the_rules(game)))


def read_display(way_out: Link) -> Display:
    return Display(**{"text": usual_text(), **read_choices(DISPLAY_CHOICES, way_out)})


def read_text(game: Game) -> str:
    return read_display(to_the_rules(game)).text


def read_deal(game: Game, text: str, status: int = 404) -> int:
    """People write a long number with commas or spaces in it, or a # before it."""
    deal = number_in(re.sub(r"[\s,]|^\s*#", "", text), 1, LAST_DEAL)
    if deal is None:
        message = gettext(
            "There is no deal “%(deal)s”. Choose a number from 1 to %(last)s.",
            deal=quoted(text),
            last=format(LAST_DEAL, ","),
        )
        refuse(status, message, to_the_rules(game))
    return deal

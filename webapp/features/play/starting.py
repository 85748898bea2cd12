"""Which match an address asks for, and with what settings."""

import re
import secrets
from typing import get_args
from urllib.parse import urlencode

from flask import request
from msgspec.structs import replace

from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.features.play.match import COACHED_MOVES, Level, Match, Pace
from webapp.features.play.turn import RefereedTurn
from webapp.features.rules import address
from webapp.features.rules.deals import demonstration, random_deal
from webapp.games import GAMES
from webapp.web.language import gettext
from webapp.web.problems import quoted, refuse

SETTINGS: dict[str, tuple[int | str, ...]] = {
    "pace": get_args(Pace),
    "say": ("off", "on"),
    "target": tuple(range(1, 26)),
    "computer": tuple(name for game in GAMES.values() for name in game.coach.computers),
    "level": get_args(Level),
}
STARTERS = ("deal", "step", "new")  # these and the game's options ask for a game of their own
ARGUMENTS = ("text", "fresh", "lesson", *SETTINGS, *STARTERS)
LESSON_ID = re.compile(r"[A-Za-z0-9-]{1,60}")


def _origin(game: Game) -> str:
    asked = [name for name in (*game.choices, *STARTERS) if name in request.args]
    return urlencode({name: request.args[name][:20] for name in asked})


def new_match(game: Game, options: Options, saved: Match | None) -> Match:
    """It keeps the way of playing, and what has been learnt, from the match that it replaces."""
    if request.args.get("deal", "").strip():
        deal = address.read_deal(game, request.args["deal"], status=400)
    else:
        deal = random_deal()
    position = game.start(options, deal).position
    if "step" in request.args:
        at = address.read_step(options, deal, request.args["step"], address.Display())
        position = demonstration(options, deal).step(at).position
    new = Match(RefereedTurn(position).position, id=secrets.token_hex(4), origin=_origin(game))
    if saved is None:
        return replace(new, coached=COACHED_MOVES)
    lasting: tuple[str, ...] = (
        "pace",
        "say_it",
        "coached",
        "ranks_named",
        "named",
        "missed",
        "fluency",
    )
    if "lesson" not in request.args:  # which counts on the gentlest game
        lasting += ("computer", "level")
    return replace(new, **{name: getattr(saved, name) for name in lasting})


def wanted_match(game: Game, options: Options, saved: Match | None) -> Match:
    """The saved match, unless the address asks for another. Asking twice is only a reload."""
    origin = _origin(game)
    is_saved = saved and (not origin or (origin == saved.origin and saved.stage != "over"))
    if saved and is_saved and "fresh" not in request.args:
        return saved
    return new_match(game, options, saved)


def with_settings(match: Match) -> Match:
    offered = {name: SETTINGS[name] for name in match.game.coach.settings}
    chosen = address.read_choices(match.game, offered)
    if "say" in chosen:
        chosen["say_it"] = chosen.pop("say") == "on"
    if lesson := request.args.get("lesson"):
        if not LESSON_ID.fullmatch(lesson):
            message = gettext("There is no game or page called “%(name)s”.", name=quoted(lesson))
            refuse(400, message, address.to_the_rules(match.game))
        chosen["lesson"] = lesson
    return replace(match, **chosen)

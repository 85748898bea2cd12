"""Playing the computer."""

import secrets
from typing import Any, get_args
from urllib.parse import urlencode

from flask import (
    Response,
    get_template_attribute,
    jsonify,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from msgspec.structs import replace

from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.pages import game_address as address
from webapp.pages.deals import demonstration, random_deal
from webapp.pages.play.saved import save_match, saved_match
from webapp.pages.play.scene import scene
from webapp.playing import actions
from webapp.playing.actions import Outcome
from webapp.playing.match import Match, Pace
from webapp.playing.turn import RefereedTurn
from webapp.web.language import gettext, localised

SETTINGS: dict[str, tuple[int | str, ...]] = {
    "pace": get_args(Pace),
    "say": ("off", "on"),
    "target": tuple(range(1, 26)),
}
STARTERS = ("deal", "step", "new")  # these and the game's options ask for a game of their own
BUTTONS = {"go": actions.go_on, "hint": actions.hint, "tick": actions.tick, "back": Outcome}

blueprint = localised("play")


def _read_address(name: str) -> tuple[Game, Options, str]:
    game = address.read_game(name)
    options = address.read_options(game, ("text", *SETTINGS, *STARTERS))
    return game, options, address.read_display(game).text


def _new_match(game: Game, options: Options, origin: str) -> Match:
    if request.args.get("deal", "").strip():
        deal = address.read_deal(game, request.args["deal"], status=400)
    else:
        deal = random_deal()
    position = game.start(options, deal).position
    if "step" in request.args:
        at = address.read_step(options, deal, request.args["step"], address.Display())
        position = demonstration(options, deal).step(at).position
    return Match(RefereedTurn(position).position, id=secrets.token_hex(4), origin=origin)


def _wanted_match(game: Game, options: Options) -> Match:
    """The saved match, unless the address asks for another. Asking twice is only a reload."""
    saved = saved_match(game)
    asked = [name for name in (*game.choices, *STARTERS) if name in request.args]
    origin = urlencode({name: request.args[name][:20] for name in asked})
    if saved and (not origin or (origin == saved.origin and saved.stage != "over")):
        return saved
    new = _new_match(game, options, origin)
    return replace(new, pace=saved.pace, say_it=saved.say_it, named=saved.named) if saved else new


def _with_settings(match: Match) -> Match:
    chosen = address.read_choices(match.game, SETTINGS)
    if "say" in chosen:
        chosen["say_it"] = chosen.pop("say") == "on"
    return replace(match, **chosen)


def _own_url(name: str, text: str, **more: Any) -> str:
    return url_for("play.table", game=name, text=None if text == "both" else text, **more)


def _is_from_script() -> bool:
    return request.accept_mimetypes.best == "application/json"


def _show(outcome: Outcome, text: str, problem: str = "", status: int = 200) -> Response:
    name = outcome.match.game.id
    shown = {**scene(outcome), "text": text, "problem": problem}
    if _is_from_script():
        parts = {
            part: str(get_template_attribute("play/parts.html", part)(shown))
            for part in ("board", "offer", "said", "standing", "described")
        }
        response = jsonify(parts=parts, rules=shown["lit_rules"], delay=shown["delay"])
    else:

        def here(text: str = text, **more: Any) -> str:
            return _own_url(name, text, **more)

        response = make_response(render_template("play/page.html", scene=shown, here=here))
    response.status_code = status
    return response


@blueprint.get("/<game>/play")
def table(game: str) -> Response:
    wanted, options, text = _read_address(game)
    playing = _with_settings(_wanted_match(wanted, options))
    save_match(playing)
    return _show(Outcome(playing), text)


def _answer(match: Match) -> Outcome | None:
    form = request.form
    if "auto" in form:
        return actions.auto(match)
    if "do" in form:
        return BUTTONS[form["do"]](match) if form["do"] in BUTTONS else None
    if form.get("to") in match.position.table:
        return actions.tap(match, form.get("card"), form["to"], form.get("answer"))
    return None


@blueprint.post("/<game>/play")
def move(game: str) -> Response:
    wanted, options, text = _read_address(game)
    saved = saved_match(wanted)
    if saved is None:
        save_match(fresh := _new_match(wanted, options, ""))
        problem = gettext("Your game was not found. Here is a new game.")
        return _show(Outcome(fresh), text, problem, 409)
    if request.form.get("turn") != saved.stamp:
        problem = gettext("That move came from an old page. Here is the game as it is now.")
        return _show(Outcome(saved), text, problem, 409)
    outcome = _answer(saved)
    if outcome is None:
        problem = gettext("The site did not understand that move. The game has not changed.")
        return _show(Outcome(saved), text, problem, 400)
    if outcome.match != saved:
        save_match(outcome.match)
    # With nothing to say but the game itself, a redirect makes a reload safe.
    if outcome == Outcome(outcome.match) and not _is_from_script():
        return make_response(redirect(_own_url(game, text), 303))
    return _show(outcome, text)

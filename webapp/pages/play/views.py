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

from webapp.engine import games, seat
from webapp.engine.options import CHOICES, Options
from webapp.pages import game_address as address
from webapp.pages.deals import demonstration, random_deal
from webapp.pages.play.saved import save_game, saved_game
from webapp.pages.play.scene import scene
from webapp.playing import actions
from webapp.playing.actions import Outcome
from webapp.playing.commentary import phrase
from webapp.playing.game import Game, Pace
from webapp.texts.rulebook import rules_by_id
from webapp.web.language import gettext, localised

SETTINGS: dict[str, tuple[int | str, ...]] = {
    "pace": get_args(Pace),
    "say": ("off", "on"),
    "target": tuple(range(1, 26)),
}
STARTERS = ("deal", "step", "new")  # these and the game's options ask for a game of their own
BUTTONS = {"go": actions.go_on, "hint": actions.hint, "tick": actions.tick, "back": Outcome}

blueprint = localised("play")
blueprint.add_app_template_global(phrase)
blueprint.add_app_template_global(rules_by_id, "rules_by_id")


def _read_address(name: str) -> tuple[Options, str]:
    options = address.read_options(name, ("text", *SETTINGS, *STARTERS))
    return options, address.read_view(name).text


def _new_game(options: Options, origin: str) -> Game:
    if request.args.get("deal", "").strip():
        deal = address.read_deal(options.game, request.args["deal"], status=400)
    else:
        deal = random_deal()
    position = games.start(options, deal).position
    if "step" in request.args:
        at = address.read_step(options, deal, request.args["step"], address.View())
        position = demonstration(options, deal).steps[at].position
    return Game(seat.Turn(position).position, id=secrets.token_hex(4), origin=origin)


def _wanted_game(options: Options) -> Game:
    """The saved game, unless the address asks for another. Asking twice is only a reload."""
    saved = saved_game(options.game)
    asked = [name for name in (*CHOICES[options.game], *STARTERS) if name in request.args]
    origin = urlencode({name: request.args[name][:20] for name in asked})
    if saved and (not origin or (origin == saved.origin and saved.position.phase != "over")):
        return saved
    game = _new_game(options, origin)
    return replace(game, pace=saved.pace, say_it=saved.say_it, named=saved.named) if saved else game


def _with_settings(game: Game) -> Game:
    chosen = address.read_choices(game.before.options.game, SETTINGS)
    if "say" in chosen:
        chosen["say_it"] = chosen.pop("say") == "on"
    return replace(game, **chosen)


def _own_url(name: str, text: str, **more: Any) -> str:
    return url_for("play.table", game=name, text=None if text == "both" else text, **more)


def _is_from_script() -> bool:
    return request.accept_mimetypes.best == "application/json"


def _show(outcome: Outcome, text: str, problem: str = "", status: int = 200) -> Response:
    name = outcome.game.before.options.game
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
    options, text = _read_address(game)
    playing = _with_settings(_wanted_game(options))
    save_game(playing)
    return _show(Outcome(playing), text)


def _answer(game: Game) -> Outcome | None:
    form = request.form
    if "auto" in form:
        return actions.auto(game)
    if "do" in form:
        return BUTTONS[form["do"]](game) if form["do"] in BUTTONS else None
    if form.get("to") in game.position.table:
        return actions.tap(game, form.get("card"), form["to"], form.get("answer"))
    return None


@blueprint.post("/<game>/play")
def move(game: str) -> Response:
    options, text = _read_address(game)
    saved = saved_game(game)
    if saved is None:
        save_game(fresh := _new_game(options, ""))
        problem = gettext("Your game was not found. Here is a new game.")
        return _show(Outcome(fresh), text, problem, 409)
    if request.form.get("turn") != saved.stamp:
        problem = gettext("That move came from an old page. Here is the game as it is now.")
        return _show(Outcome(saved), text, problem, 409)
    outcome = _answer(saved)
    if outcome is None:
        problem = gettext("The site did not understand that move. The game has not changed.")
        return _show(Outcome(saved), text, problem, 400)
    if outcome.game != saved:
        save_game(outcome.game)
    # With nothing to say but the game itself, a redirect makes a reload safe.
    if outcome == Outcome(outcome.game) and not _is_from_script():
        return make_response(redirect(_own_url(game, text), 303))
    return _show(outcome, text)

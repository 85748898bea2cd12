"""Playing the computer."""

from typing import Any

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

from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.features.play import actions, reviews
from webapp.features.play.match import Match
from webapp.features.play.outcome import Outcome
from webapp.features.play.saved import save_match, saved_match
from webapp.features.play.scene import scene
from webapp.features.play.starting import ARGUMENTS, new_match, wanted_match, with_settings
from webapp.features.rules import address
from webapp.web.language import gettext, localised
from webapp.web.visitor import token

PARTS = ("board", "cover", "offer", "said", "standing", "described")
BUTTONS = {"go": actions.go_on, "tick": actions.tick, "back": Outcome}

blueprint = localised("play")


def _read_address(name: str) -> tuple[Game, Options, str]:
    game = address.read_game(name)
    options = address.read_options(game, ARGUMENTS)
    return game, options, address.read_display(game).text


def _own_url(name: str, text: str, **more: Any) -> str:
    return url_for("play.table", game=name, text=None if text == "both" else text, **more)


def _is_from_script() -> bool:
    return request.accept_mimetypes.best == "application/json"


def _show(outcome: Outcome, text: str, problem: str = "", status: int = 200) -> Response:
    name = outcome.match.game.id
    shown = {**scene(outcome), "text": text, "problem": problem}
    if _is_from_script():
        parts = {
            part: str(get_template_attribute("play/parts.html", part)(shown)) for part in PARTS
        }
        response = jsonify(
            parts=parts, rules=shown["lit_rules"], clock=shown["clock"], moment=shown["moment"]
        )
    else:

        def here(text: str = text, **more: Any) -> str:
            return _own_url(name, text, **more)

        response = make_response(render_template("play/page.html", scene=shown, here=here))
    response.status_code = status
    return response


def _ask_before_replacing(saved: Match, text: str) -> Response:
    """`new` makes the address one that has not started a game before."""
    name = saved.game.id
    asked = (*saved.game.choices, *ARGUMENTS)
    kept = {key: request.args[key] for key in asked if key in request.args and key != "fresh"}
    replacing = _own_url(name, **{**kept, "text": text, "new": saved.id})
    page = render_template(
        "play/replace.html",
        game=saved.game,
        resuming=_own_url(name, text, lesson=request.args.get("lesson")),
        replacing=replacing,
    )
    return make_response(page)


@blueprint.get("/<game>/play")
def table(game: str) -> Response:
    wanted, options, text = _read_address(game)
    saved = saved_match(wanted)
    playing = with_settings(wanted_match(wanted, options, saved))
    if "fresh" in request.args and saved and saved.is_under_way:
        return _ask_before_replacing(saved, text)
    save_match(playing)
    if playing.asks_for_gaelic:
        token()
    if "fresh" in request.args:  # so that a reload does not ask for it again
        return make_response(redirect(_own_url(game, text), 303))
    return _show(Outcome(playing), text)


def _answer(match: Match) -> Outcome | None:
    form = request.form
    card, place = form.get("card"), form.get("to")
    if "auto" in form:
        return actions.auto(match, card, place)
    if form.get("do") == "hint":
        return actions.hint(match, card, place, form.get("reply") == "yes")
    if "do" in form:
        return BUTTONS[form["do"]](match) if form["do"] in BUTTONS else None
    if form.get("reply") in ("yes", "no"):
        return actions.reply(match, form["reply"] == "yes", card)
    if place and place in (*match.seen.table, *match.taps.places):
        words = form.getlist("answer")  # tiles send one for each word
        return actions.tap(match, card, place, " ".join(filter(None, words)) if words else None)
    return None


@blueprint.post("/<game>/play")
def move(game: str) -> Response:
    wanted, options, text = _read_address(game)
    saved = saved_match(wanted)
    if saved is None:
        save_match(fresh := new_match(wanted, options, None))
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
    if outcome.answer:
        reviews.store(saved, outcome.answer)
    # With nothing to say but the game itself, a redirect makes a reload safe.
    if outcome.is_plain and not _is_from_script():
        return make_response(redirect(_own_url(game, text), 303))
    return _show(outcome, text)

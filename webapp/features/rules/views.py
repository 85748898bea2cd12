"""The rules beside a deal that the reader steps through."""

from typing import Annotated

import msgspec
from flask import Response, abort, current_app, make_response, redirect, request
from werkzeug.wrappers import Response as Redirect

from webapp.cards.options import LAST_DEAL
from webapp.features.rules import address
from webapp.features.rules.deals import random_deal
from webapp.features.rules.frames import STRETCH, Frame, frame, next_question, stretches_in
from webapp.features.rules.page import Mistake, page, round_list
from webapp.features.rules.search import LONGEST_QUERY
from webapp.features.rules.watching import Replay, Watching
from webapp.web.delivery import public, public_unkept
from webapp.web.language import localised
from webapp.web.problems import Refusal, number_in

blueprint = localised("game")

STEPS_AHEAD = 3

Shown = tuple[Annotated[int, msgspec.Meta(ge=1, le=LAST_DEAL)], dict[str, int | str]]


def _watching(name: str, deal: str | None) -> Watching:
    game = address.read_game(name)
    options = address.read_options(game, (*address.DISPLAY_CHOICES, "played"))
    number = game.example_deal if deal is None else address.read_deal(game, deal)
    display = address.read_display(address.to_the_rules(game))
    if "played" not in request.args:
        return Watching(options, number, display)
    # Rooms keep the games that people play, and so supply this function.
    replay: Replay = current_app.extensions["find replay"](request.args["played"])
    if replay.played.options != options or (deal and replay.played.deal != number):
        abort(404)
    return Watching(options, replay.played.deal, display, replay)


def _step_asked_for(watching: Watching) -> int:
    return watching.read_step(request.args.get("step", "0"))


def _on_screen(chosen: Watching) -> tuple[Watching, int]:
    """The deal and step that the form was sent from, as its `shown` and `shown_step` have them."""
    try:
        deal, variations = msgspec.json.decode(request.args["shown"], type=Shown)
        shown = chosen._replace(options=chosen.game.options(**variations), deal=deal)
    except (KeyError, TypeError, ValueError, msgspec.DecodeError):
        return chosen, 0
    return shown, number_in(request.args.get("shown_step", ""), 0, shown.played.last) or 0


@blueprint.get("/<game>")
@public
def rules(game: str) -> str | Redirect:
    if "deal" in request.args or "step" in request.args:
        watching = _watching(game, request.args.get("deal"))
        return redirect(watching.url(_step_asked_for(watching)))
    return page(_watching(game, None), None, query=request.args.get("q", "")[:LONGEST_QUERY])


@blueprint.get("/<game>/<deal>/<step>")
@public_unkept
def step(game: str, deal: str, step: str) -> str:
    watching = _watching(game, deal)
    number = watching.read_step(step)
    return page(watching, number, request.args.get("card", ""))


@blueprint.get("/<game>/<deal>")
def first_step(game: str, deal: str) -> Redirect:
    return redirect(_watching(game, deal).url(0))


@blueprint.get("/<game>/go")
def go(game: str) -> Redirect:
    """Where the forms that choose a deal or a step are sent. `question` moves on to one."""
    chosen = _watching(game, None)
    if "random" in request.args:
        deal = random_deal()
    else:
        try:
            deal = address.read_deal(chosen.game, request.args.get("deal", ""))
        except Refusal as refusal:
            mistake = Mistake(chosen.options, request.args.get("deal", ""), refusal.description)
            return make_response(page(*_on_screen(chosen), mistake=mistake), 400)
    chosen = chosen._replace(deal=deal)
    number = _step_asked_for(chosen)
    if "question" in request.args:
        return redirect(f"{chosen.url(next_question(chosen, number))}#table")
    return redirect(chosen.url(number))


def _frames(watching: Watching, start: int, stop: int) -> dict[int, Frame]:
    steps = watching.played.steps(range(max(start, 0), stop))
    return {number: frame(watching, number, step) for number, step in steps}


@blueprint.get("/<game>/<deal>/<step>/near")
@public_unkept
def near_frames(game: str, deal: str, step: str) -> Response:
    """By number, the few steps that the script shows while their stretch is on its way."""
    watching = _watching(game, deal)
    middle = watching.read_step(step)
    frames = _frames(watching, middle - 1, middle + STEPS_AHEAD + 1)
    return Response(msgspec.json.encode(frames), mimetype="application/json")


@blueprint.get("/<game>/<deal>/stretches/<number>")
@public
def stretch(game: str, deal: str, number: str) -> Response:
    """Steps for the script to show, with the lists of their rounds if the game has several."""
    watching = _watching(game, deal)
    played = watching.played
    wanted = number_in(number, 1, stretches_in(played)) or abort(404)
    frames = _frames(watching, (wanted - 1) * STRETCH, wanted * STRETCH)
    rounds = sorted(set(map(played.round_of, frames))) if len(played.round_starts) > 1 else []
    lists = {one: round_list(watching, one) for one in rounds}
    body = msgspec.json.encode({"frames": frames, "lists": lists})
    return Response(body, mimetype="application/json")

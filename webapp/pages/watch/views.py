"""The rules beside a deal that the reader steps through."""

import msgspec
from flask import Response, abort, redirect, request
from werkzeug.wrappers import Response as Redirect

from webapp.engine import games
from webapp.engine.examples import EXAMPLE_DEALS, SET_UPS
from webapp.pages import game_address as address
from webapp.pages.deals import demonstration, random_deal
from webapp.pages.table import Layout, lay_out
from webapp.pages.watch.frames import frame
from webapp.pages.watch.page import Watching, page, round_list
from webapp.texts.edition import derived
from webapp.texts.rulebook import facts, rulebook
from webapp.web.delivery import public, public_unkept
from webapp.web.language import localised

blueprint = localised("game")
blueprint.add_app_template_global(facts, "facts")
blueprint.add_app_template_global(rulebook, "rulebook")


@blueprint.app_template_global()
@derived()
def set_up(rule_id: str) -> Layout | None:
    """The diagram that goes with a rule, if it has one."""
    options = SET_UPS.get(rule_id)
    return options and lay_out(games.start(options, EXAMPLE_DEALS[options.game]).position)


def _watching(game: str, deal: str, *others: str) -> Watching:
    options = address.read_options(game, (*address.VIEW_CHOICES, *others))
    return Watching(options, address.read_deal(game, deal), address.read_view(game))


@blueprint.get("/<game>")
@public
def rules(game: str) -> bytes:
    return page(_watching(game, str(EXAMPLE_DEALS.get(game))), 0, is_example=True)


@blueprint.get("/<game>/<deal>/<step>")
@public_unkept
def step(game: str, deal: str, step: str) -> bytes:
    watching = _watching(game, deal, "card")
    number = address.read_step(watching.options, watching.deal, step, watching.view)
    return page(watching, number, request.args.get("card", ""))


@blueprint.get("/<game>/<deal>")
def first_step(game: str, deal: str) -> Redirect:
    return redirect(_watching(game, deal).url(0))


@blueprint.get("/<game>/go")
def go(game: str) -> Redirect:
    """Where the forms that choose a deal or a step are sent."""
    options = address.read_options(game, (*address.VIEW_CHOICES, "deal", "step", "random"))
    view = address.read_view(game)
    if "random" in request.args:
        deal = random_deal()
    else:
        deal = address.read_deal(game, request.args.get("deal", ""), status=400)
    number = address.read_step(options, deal, request.args.get("step", "0"), view)
    return redirect(address.step_url(options, deal, number, view))


@blueprint.get("/<game>/<deal>/rounds/<number>")
@public
def round_of_frames(game: str, deal: str, number: str) -> Response:
    """A round's steps, ready for the script to show."""
    watching = _watching(game, deal)
    played = demonstration(watching.options, watching.deal)
    wanted = address.number_in(number, 1, len(played.round_starts)) or abort(404)
    frames = [frame(played.steps, at, watching.view) for at in played.steps_of_round(wanted)]
    body = msgspec.json.encode({"frames": frames, "list": round_list(watching, wanted)})
    return Response(body, mimetype="application/json")

"""The game record as JSON."""

import msgspec
from flask import Blueprint, Response

from webapp.cards.demonstration import play_out
from webapp.features.rules.address import DISPLAY_CHOICES, read_deal, read_game, read_options
from webapp.features.rules.record import game_record
from webapp.web.delivery import public

blueprint = Blueprint("api", __name__)


@blueprint.get("/api/<game>/<deal>")
@public
def record(game: str, deal: str) -> Response:
    wanted = read_game(game)
    # A page's query can be pasted here whole: its display changes nothing in the record.
    options = read_options(wanted, DISPLAY_CHOICES)
    recorded = game_record(wanted, play_out(wanted, options, read_deal(wanted, deal)))
    return Response(msgspec.json.encode(recorded), mimetype="application/json")

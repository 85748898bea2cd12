"""The game record as JSON."""

import msgspec
from flask import Blueprint, Response

from webapp.exports.record import game_record
from webapp.pages.deals import demonstration
from webapp.pages.game_address import VIEW_CHOICES, read_deal, read_options
from webapp.web.delivery import public

blueprint = Blueprint("api", __name__)


@blueprint.get("/api/<game>/<deal>")
@public
def record(game: str, deal: str) -> Response:
    # A page's query can be pasted here whole: its view changes nothing in the record.
    options = read_options(game, VIEW_CHOICES)
    steps = demonstration(options, read_deal(game, deal)).steps
    return Response(msgspec.json.encode(game_record(steps)), mimetype="application/json")

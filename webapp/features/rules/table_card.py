"""The table card, for a game with real cards: on a phone, or printed as a mat."""

from flask import render_template

from webapp.features.rules.address import DISPLAY_CHOICES, read_game, read_options
from webapp.texts.table_card import table_card
from webapp.web.delivery import public
from webapp.web.language import localised

blueprint = localised("table_card")


@blueprint.get("/<game>/table")
@public
def card(game: str) -> str:
    options = read_options(read_game(game), DISPLAY_CHOICES)
    return render_template("rules/table_card.html", options=options, card=table_card(options))

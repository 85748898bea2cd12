"""The table card, for a game with real cards: on a phone, or printed as a mat."""

from flask import render_template

from webapp.features.rules.address import read_game
from webapp.texts.card_names import card_names
from webapp.texts.table_card import table_cards
from webapp.web.delivery import public
from webapp.web.language import localised

blueprint = localised("table_card")


@blueprint.get("/<game>/table")
@public
def card(game: str) -> str:
    found = table_cards()[read_game(game).id]
    return render_template("rules/table_card.html", game=game, card=found, ranks=card_names().ranks)

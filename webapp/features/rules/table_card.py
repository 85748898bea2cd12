"""The table card, for a game with real cards: on a phone, or printed as a mat."""

from flask import render_template

from webapp.features.rules import address
from webapp.texts.table_card import table_card
from webapp.web.delivery import public
from webapp.web.language import localised

blueprint = localised("table_card")


@blueprint.get("/<game>/table")
@public
def card(game: str) -> str:
    played = address.read_game(game)
    options = address.read_options(played, address.DISPLAY_CHOICES)
    text = address.read_text(played)
    return render_template(
        "rules/table_card.html", options=options, text=text, card=table_card(options)
    )

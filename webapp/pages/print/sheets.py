"""Sheets to print: the rules, a pack, flashcards and worksheets."""

from collections.abc import Collection

import segno
from flask import abort, render_template, request, url_for
from markupsafe import Markup

from webapp.cards.drawing import pack_svg
from webapp.cards.pack import PACK
from webapp.exports.credits import ipa_source
from webapp.exports.flashcards import flashcard_leaves
from webapp.exports.worksheet import LAST_NUMBER, make_worksheet
from webapp.games import GAMES
from webapp.learning.syllabus import is_card_table, topics
from webapp.pages.game_address import number_in, read_display, refuse_choice
from webapp.texts.vocabulary.grammar_terms import kind_of
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.web.delivery import public
from webapp.web.language import gettext, localised
from webapp.web.problems import WayOn, quoted, refuse

FIRST_TOPIC = "ranks"
MOST_PHRASES = 24  # what fits beside the longest rules in both languages

blueprint = localised("printing")
blueprint.add_app_template_global(ipa_source)


def _render(template: str, **values: object) -> str:
    return render_template(f"print/{template}.html", drawings=Markup(pack_svg()), **values)


def _start_again(sheet: str) -> WayOn:
    return WayOn(gettext("Back"), url_for(".sheet", sheet=sheet))


def _read_topic(sheet: str, choices: Collection[str]) -> str:
    topic = request.args.get("topic", "").strip().lower() or FIRST_TOPIC
    if topic not in choices:
        refuse_choice("topic", topic, choices, _start_again(sheet))
    return topic


def _read_number() -> int:
    text = request.args.get("number", "").strip() or "1"
    number = number_in(text, 1, LAST_NUMBER)
    if number is None:
        message = gettext(
            "There is no worksheet “%(number)s”. Choose a number from 1 to %(last)s.",
            number=quoted(text),
            last=LAST_NUMBER,
        )
        refuse(400, message, _start_again("worksheet"))
    return number


def _rules(game: str) -> str:
    text = read_display(GAMES[game]).text
    address = url_for(
        "game.rules", game=game, text=text if text != "both" else None, _external=True
    )
    try:
        code = segno.make_qr(address, error="m").svg_inline(omitsize=True)
    except segno.DataOverflowError:
        refuse(414, gettext("This address is too long."))
    phrases = lexicon().in_topic("table-talk")[:MOST_PHRASES]
    return _render(
        "rules", game=game, text=text, address=address, code=Markup(code), phrases=phrases
    )


def _pack() -> str:
    return _render("pack", pack=PACK)


def _flashcards() -> str:
    topic = _read_topic("flashcards", topics())
    leaves = flashcard_leaves(topics()[topic])
    return _render("flashcards", topics=topics(), topic=topic, leaves=leaves, kind_of=kind_of)


def _worksheet() -> str:
    choices = list(filter(is_card_table, topics()))
    topic, number = _read_topic("worksheet", choices), _read_number()
    return _render(
        "worksheet",
        topics=choices,
        topic=topic,
        number=number,
        last_number=LAST_NUMBER,
        work=make_worksheet(topic, number),
    )


@blueprint.get("/print/<sheet>")
@public
def sheet(sheet: str) -> str:
    if sheet in GAMES:
        return _rules(sheet)
    others = {"pack": _pack, "flashcards": _flashcards, "worksheet": _worksheet}
    if sheet not in others:
        abort(404)
    return others[sheet]()

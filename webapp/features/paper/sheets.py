"""Sheets to print: the rules, a pack, flashcards and worksheets. Flashcards also go on a screen."""

from flask import abort, render_template, request
from markupsafe import Markup

from webapp.cards.drawing import pack_svg
from webapp.cards.pack import PACK
from webapp.features.paper.choices import read_number, read_text, read_words
from webapp.features.paper.clues import gapped_sentence, has_clue
from webapp.features.paper.credits import ipa_source
from webapp.features.paper.flashcards import flashcard_leaves, flashcards
from webapp.features.paper.rule_sheet import printed, type_size
from webapp.features.paper.worksheet import LAST_NUMBER, gaelic_worksheet, worksheet
from webapp.features.rules.address import read_text as read_games_text
from webapp.games import GAMES
from webapp.questions.syllabus import is_card_table, topics
from webapp.texts.sentence import LANGUAGES
from webapp.texts.table_card import table_cards
from webapp.texts.vocabulary.grammar_terms import kind_of
from webapp.web.delivery import public
from webapp.web.language import gettext, localised, text_argument
from webapp.web.problems import refuse
from webapp.web.sharing import shared_url

LONGEST_ADDRESS = 2000  # within what a QR code can hold

blueprint = localised("printing")
blueprint.add_app_template_global(ipa_source)
blueprint.add_app_template_global(gapped_sentence)
blueprint.add_app_template_test(has_clue, "clued")


def _render(template: str, **values: object) -> str:
    return render_template(f"paper/{template}.html", drawings=Markup(pack_svg()), **values)


def _rules(game: str) -> str:
    text = read_games_text(GAMES[game])
    languages = LANGUAGES if text == "both" else (text,)
    address = shared_url("game.rules", game=game, text=text_argument(text))
    if len(address) > LONGEST_ADDRESS:
        refuse(414, gettext("This address is too long."))
    return _render(
        "rules",
        game=game,
        text=text,
        languages=languages,
        size=type_size(game, languages),
        printed=printed,
        address=address,
        phrases=table_cards()[game].phrases,
    )


def _pack() -> str:
    return _render("pack", pack=PACK)


def _flashcards() -> str:
    chosen = read_words("flashcards", topics())
    leaves = flashcard_leaves(flashcards(chosen.members))
    text = read_text("flashcards")
    return _render(
        "flashcards", topics=topics(), chosen=chosen, text=text, leaves=leaves, kind_of=kind_of
    )


def _projector() -> str:
    chosen = read_words("projector", topics())
    return render_template(
        "paper/projector.html",
        topics=topics(),
        chosen=chosen,
        text=read_text("projector"),
        cards=flashcards(chosen.members),
        guess=request.args.get("guess") == "on",
    )


def _worksheet() -> str:
    choices = list(filter(is_card_table, topics()))
    chosen, number = read_words("worksheet", choices), read_number()
    text = read_text("worksheet")
    make = gaelic_worksheet if text == "gd" else worksheet
    work = make(chosen.members, chosen.title, number, chosen.topic)
    return _render(
        "worksheet",
        topics=choices,
        chosen=chosen,
        text=text,
        number=number,
        last=LAST_NUMBER,
        work=work,
    )


_SHEETS = {
    "pack": _pack,
    "flashcards": _flashcards,
    "projector": _projector,
    "worksheet": _worksheet,
}


@blueprint.get("/print/<sheet>")
@public
def sheet(sheet: str) -> str:
    if sheet in GAMES:
        return _rules(sheet)
    if sheet not in _SHEETS:
        abort(404)
    return _SHEETS[sheet]()

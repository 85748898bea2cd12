"""The vocabulary for a spreadsheet and for Anki."""

import time
from functools import cache

from flask import Response

from webapp.learning.syllabus import course
from webapp.pages.anki_deck import build_deck
from webapp.pages.delivery import public
from webapp.pages.language import current, localised
from webapp.texts.lexicon import lexicon
from webapp.texts.spreadsheet import vocabulary_csv

blueprint = localised("exports")


def _download(body: bytes, name: str, mimetype: str) -> Response:
    response = Response(body, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.get("/words.csv")
@public
def csv() -> Response:
    return _download(vocabulary_csv(lexicon(), current()), "cairtean.csv", "text/csv")


@cache
def _deck(lang: str) -> bytes:
    return build_deck(course(), lang, time.time())


@blueprint.get("/words.apkg")
@public
def anki() -> Response:
    return _download(_deck(current()), "cairtean.apkg", "application/apkg")

"""The vocabulary for a spreadsheet and for Anki."""

import time

from flask import Response

from webapp.exports.anki_deck import build_deck
from webapp.exports.spreadsheet import vocabulary_csv
from webapp.learning.syllabus import course
from webapp.texts.edition import derived
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.web.delivery import public
from webapp.web.language import current, localised

blueprint = localised("exports")


def _download(body: bytes, name: str, mimetype: str) -> Response:
    response = Response(body, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.get("/words.csv")
@public
def csv() -> Response:
    return _download(vocabulary_csv(lexicon(), current()), "cairtean.csv", "text/csv")


@derived()
def _deck(lang: str) -> bytes:
    return build_deck(course(), lang, time.time())


@blueprint.get("/words.apkg")
@public
def anki() -> Response:
    return _download(_deck(current()), "cairtean.apkg", "application/apkg")

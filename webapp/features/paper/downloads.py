"""The vocabulary for a spreadsheet and for Anki."""

import time

from flask import Response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.features.paper.anki_deck import build_deck
from webapp.features.paper.spreadsheet import vocabulary_csv
from webapp.features.studio.sound.recordings import sound_of
from webapp.questions.syllabus import practice_course
from webapp.storage.database import StorageError
from webapp.texts.editing.checked import checked_statement
from webapp.texts.edition import derived
from webapp.texts.recordings.lookup import recording_of
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.web.delivery import public
from webapp.web.language import current, localised
from webapp.web.storage import database

blueprint = localised("exports")


def _download(body: bytes, name: str, mimetype: str) -> Response:
    response = Response(body, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.get("/words.csv")
@public
def csv() -> Response:
    return _download(vocabulary_csv(lexicon(), current()), "cairtean.csv", "text/csv")


@derived(most=4)
def _deck(lang: str, with_sound: bool, statement: str) -> bytes:
    items = practice_course()
    recorded = filter(None, (recording_of(item.name.gd) for item in items if with_sound))
    sounds = {one: sound for one in recorded if (sound := sound_of(database(), one))}
    return build_deck(items, lang, time.time(), statement, sounds)


@blueprint.get("/words.apkg")
@public
def anki() -> ResponseReturnValue:
    try:
        deck = _deck(current(), request.args.get("sound") != "off", checked_statement()[current()])
    except StorageError:
        # At an address of its own, so that the silent deck is not kept in the whole one's place.
        return redirect(url_for(".anki", sound="off"))
    return _download(deck, "cairtean.apkg", "application/apkg")

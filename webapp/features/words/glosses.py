"""The explanation of every word, sent once for the script that glosses."""

import msgspec
from flask import Response, url_for

from webapp.features.studio.sound.playback import sound_url
from webapp.gaelic.spelling import normalise
from webapp.texts.glossing.readings import readings_of
from webapp.texts.notes import grammar_notes
from webapp.texts.recordings.lookup import caption_of, recording_of
from webapp.texts.vocabulary.grammar_terms import form_names, kind_of
from webapp.texts.vocabulary.lexicon import Entry, lexicon
from webapp.texts.vocabulary.respellings import respelling_of
from webapp.web import language
from webapp.web.delivery import public_to_all

blueprint = language.localised("glossing")


def _respelling(said: Entry | str) -> str:
    found = respelling_of(said)
    return found.text if found else ""


def _changed_forms() -> dict[str, str]:
    """The respelling of each form, such as chairt, that we know how to say."""
    spellings = (
        one.spelling
        for entry in lexicon()
        for one in readings_of(entry)
        if one.spelling != entry.gd
    )
    return {normalise(one): _respelling(one) for one in spellings if _respelling(one)}


def _explanation(entry: Entry, lang: str) -> dict[str, object]:
    facts = {
        "gd": entry.gd,
        "en": entry.en,
        "kind": kind_of(entry)[lang],
        "forms": entry.en_forms,
        "literally": entry.literally,
        "respelling": _respelling(entry),
    }
    if recording := recording_of(entry.gd):
        caption = caption_of(recording, entry.gd)
        facts |= {"recorded": sound_url(recording), "says": caption, "voice": recording.credit}
    return {name: fact for name, fact in facts.items() if fact}


# With no hash in its address, which would change every page at each correction.
@blueprint.get("/glosses.json")
@public_to_all
def glosses() -> Response:
    """Built from the lexicon alone, so it explains any sentence that a page may later swap in."""
    lang = language.current()
    glosses = {
        "words": {entry.id: _explanation(entry, lang) for entry in lexicon()},
        "respellings": _changed_forms(),
        "labels": {label: name[lang] for label, name in form_names().items()},
        "notes": {note.id: note.title[lang] for note in grammar_notes().values()},
    }
    return Response(msgspec.json.encode(glosses), mimetype="application/json")


@blueprint.app_template_global()
def glosses_url() -> str:
    return url_for("glossing.glosses")

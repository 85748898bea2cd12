"""The Anki deck: one note for each word or card, asked in both directions."""

import io
import itertools
import json
import sqlite3
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from html import escape
from pathlib import Path
from typing import Any

from webapp.cards.drawing import card_svg
from webapp.features.paper.credits import ipa_source
from webapp.questions.syllabus import Item, topic_title
from webapp.texts.catalogue import say
from webapp.texts.recordings.lookup import caption_of, recording_of
from webapp.texts.recordings.recording import Recording
from webapp.texts.vocabulary.grammar_terms import form_names, kind_of
from webapp.texts.vocabulary.respellings import respelling_of, scheme

# Anki knows a deck and a note type by these, and refuses to update notes whose fields have changed.
# Never alter them. Notes holds the respelling for that reason.
DECK_ID, MODEL_ID = 1_764_205_311, 1_764_205_312
FIELDS = ("Gaelic", "English", "Picture", "Topic", "Grammar", "Forms", "IPA", "Sound", "Notes")
TEMPLATES = Path(__file__).parent / "templates" / "anki"
# Square brackets hold Anki's commands, as in [sound:x], and a backslash starts its mathematics,
# which is found after entities are read. A unit separator would end the field.
_INERT = str.maketrans({"[": "&#91;", "\\": "\\&#8288;", "\x1f": " ", "\n": "<br>"})


def _html(text: str) -> str:
    """Any text may have been corrected, and must reach a note as nothing but text."""
    return escape(text, quote=False).translate(_INERT)


def _templates() -> dict[str, Any]:
    def part(name: str) -> str:
        return (TEMPLATES / name).read_text("utf-8")

    directions = {"Gaelic to English": ("gd", "en"), "English to Gaelic": ("en", "gd")}
    templates = [
        {
            "name": name,
            "qfmt": part("topic.mustache") + part(f"{asked}.mustache"),
            "afmt": '{{FrontSide}}<hr id="answer">'
            + part(f"{answered}.mustache")
            + part("details.mustache"),
        }
        for name, (asked, answered) in directions.items()
    ]
    return {"templates": templates, "css": part("cards.css")}


def _pictures(item: Item) -> dict[str, str]:
    """Each picture by its file name. A suit is shown by its ace, and a number has no picture."""
    cards = [] if item.kind == "number" else [part.rjust(2, "A") for part in item.picture]
    return {f"cairtean-{card}.svg": card_svg(card) for card in cards}


def _sound_name(recording: Recording) -> str:
    return f"cairtean-{recording.name}"


def _sound(item: Item, recording: Recording, lang: str) -> str:
    caption = caption_of(recording, item.name.gd)
    credit = say("Recording: %(name)s", name=recording.credit)[lang] if recording.credit else ""
    told = f'<q lang="gd">{_html(caption)}</q> ' if caption else ""
    return f'[sound:{_sound_name(recording)}]<p class="small">{told}{_html(credit)}</p>'


def _fields(item: Item, lang: str, sounds: Mapping[Recording, bytes]) -> list[str]:
    # The topic is on both fronts, since it tells dath the suit from dath the colour.
    topic = topic_title(item.topic)
    text = {"Gaelic": item.name.gd, "English": item.name.en, "Topic": topic[lang]}
    if entry := item.entry:
        forms = (f"{form_names()[form][lang]}: {word}" for form, word in entry.forms.items())
        also = (f"{say('also right')[lang]}: {word}" for word in entry.alternatives)
        text |= {
            "Grammar": kind_of(entry)[lang],
            "Forms": "\n".join((*forms, *also)),
            "IPA": " ".join(f"/{ipa}/" for ipa in entry.ipa),
        }
    html = {name: _html(words) for name, words in text.items()}
    html["Picture"] = "".join(f'<img src="{name}" alt="">' for name in _pictures(item))
    if respelling := respelling_of(item.entry or item.name):
        said = f'<span class="respelling" lang="en">{_html(respelling.text)}</span>'
        html["Notes"] = f"{said} ({_html(say('approximate')[lang])})"
    if (recording := recording_of(item.name.gd)) and recording in sounds:
        html["Sound"] = _sound(item, recording, lang)
    return [html.get(name, "") for name in FIELDS]


def _description(lang: str, statement: str, sounds: Iterable[Recording]) -> str:
    source = ipa_source()
    lines = [
        say("No source names a whole card. The pattern of these names is our own."),
        say("The IPA is from %(source)s. It may mix dialects.", source="Wiktionary"),
    ]
    if voices := sorted({one.credit for one in sounds if one.credit and not one.public}):
        lines.append(
            say(
                "Recordings by %(names)s, under the licence %(licence)s.",
                names=", ".join(voices),
                licence=source.licence,
            )
        )
    credits = _html(" ".join((statement, *(line[lang] for line in lines))))
    licence = _html(say("Licence: %(licence)s", licence=source.licence)[lang])
    key = "; ".join(f"{letters}: {meaning[lang]}" for letters, meaning in scheme().key.items())
    approximate = say("The respelling is approximate.")[lang]
    return (
        f'<p>{credits} <a href="{escape(source.licence_url)}">{licence}</a></p>'
        f"<p>{_html(approximate)} {_html(key.replace('_', ''))}</p>"
    )


def build_deck(
    items: Sequence[Item],
    lang: str,
    made_at: float,
    statement: str = "",
    sounds: Mapping[Recording, bytes] = {},
) -> bytes:
    """Anki takes a correction only if `made_at`, in seconds, is later than its own copy."""
    import genanki  # slow to import, and seldom wanted

    deck = genanki.Deck(DECK_ID, "Cairtean", _description(lang, statement, sounds))
    model = genanki.Model(MODEL_ID, "Cairtean", [{"name": name} for name in FIELDS], **_templates())
    for place, item in enumerate(items):
        # By default the GUID is a hash of the fields, and a corrected word would come back twice.
        guid, tags = genanki.guid_for("cairtean", item.id), [f"cairtean::{item.topic}"]
        deck.add_note(
            genanki.Note(model, _fields(item, lang, sounds), tags=tags, guid=guid, due=place)
        )
    media = {name: svg.encode() for item in items for name, svg in _pictures(item).items()}
    media |= {_sound_name(recording): sound for recording, sound in sounds.items()}

    # genanki's own writer wants the media on disk, and leaves a temporary file behind.
    file = io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as collection:
        ids = itertools.count(int(made_at * 1000))
        genanki.Package(deck).write_to_db(collection.cursor(), made_at, ids)
        collection.commit()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
            package.writestr("collection.anki2", collection.serialize())
            package.writestr("media", json.dumps(dict(enumerate(media))))
            for number, body in enumerate(media.values()):
                package.writestr(str(number), body)
    return file.getvalue()

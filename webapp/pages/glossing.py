"""Marks up Gaelic so that each word explains itself, and serves the explanations once."""

import hashlib
import json
import re
from functools import cache, lru_cache

from flask import Response, abort, request, url_for
from markupsafe import Markup, escape

from webapp.pages import language
from webapp.pages.delivery import immutable
from webapp.texts.glossing import Gloss, gloss
from webapp.texts.grammar_terms import form_names, kind_of
from webapp.texts.lexicon import Entry, lexicon
from webapp.texts.notes import grammar_notes
from webapp.texts.recordings import recordings
from webapp.texts.sentence import Sentence

KEPT = 2048

blueprint = language.localised("glossing")


@lru_cache(maxsize=KEPT)
def _address(word_id: str, lang: str, mount: str) -> str:
    """The mount is an argument here and below only so that the cache tells mounts apart."""
    return escape(url_for("words.word", word_id=word_id, lang=lang))


def _link(found: Gloss, marked: str, lang: str, mount: str) -> str:
    """`data-why` is the form's labels, the words that cause it, and a grammar note's id."""
    reading = found.reading
    if reading:
        address = _address(reading.entry.id, lang, mount)
    else:
        address = escape(url_for("words.glossary", q=found.text))
    why = "|".join((" ".join(reading.labels) if reading else "", *found.reason)).rstrip("|")
    data = f' data-why="{escape(why)}"' if why else ""
    data += f' data-said="{escape(found.said)}"' if found.said else ""
    link = f'<a href="{address}" tabindex="-1"{data}>{escape(found.text)}</a>'
    return f"<mark>{link}</mark>" if reading and reading.entry.id == marked else link


@lru_cache(maxsize=KEPT)
def _markup(
    gaelic: str, senses: tuple[tuple[str, str], ...], marked: str, lang: str, mount: str
) -> Markup:
    pieces, done = [], 0
    for found in gloss(Sentence(gaelic, "", dict(senses))):
        pieces += [escape(gaelic[done : found.start]), _link(found, marked, lang, mount)]
        done = found.end
    return Markup(f'<span class="glossed">{"".join(pieces)}{escape(gaelic[done:])}</span>')


@blueprint.app_template_filter()
def glossed(sentence: Sentence, marked: str = "") -> Markup:
    """The sentence's Gaelic, each word a link. `marked` is the id of an entry to highlight."""
    senses = tuple(sentence.senses.items())
    return _markup(sentence.gd, senses, marked, language.current(), request.script_root)


@blueprint.app_template_filter()
def mentions(text: str) -> Markup:
    """In a note, *stars* mark a Gaelic word and _underscores_ an English one."""
    html = re.sub(r"\*(.+?)\*", r'<i lang="gd">\1</i>', str(escape(text)))
    return Markup(re.sub(r"\b_(.+?)_\b", r'<i lang="en">\1</i>', html))


def _explanation(entry: Entry, lang: str) -> dict[str, object]:
    facts = {
        "gd": entry.gd,
        "en": entry.en,
        "kind": kind_of(entry)[lang],
        "forms": entry.en_forms,
        "literally": entry.literally,
        "ipa": " ~ ".join(entry.ipa[:3]),
        "recorded": entry.id in recordings(),
    }
    return {name: fact for name, fact in facts.items() if fact}


@cache
def _glosses(lang: str) -> tuple[str, bytes]:
    """Built from the lexicon alone, so it explains any sentence that a page may later swap in."""
    glosses = {
        "words": {entry.id: _explanation(entry, lang) for entry in lexicon()},
        "labels": {label: name[lang] for label, name in form_names().items()},
        "notes": {note.id: note.title[lang] for note in grammar_notes().values()},
    }
    body = json.dumps(glosses, ensure_ascii=False, separators=(",", ":")).encode()
    return hashlib.sha256(body).hexdigest()[:10], body


@blueprint.app_template_global()
def glosses_url() -> str:
    return url_for("glossing.glosses", version=_glosses(language.current())[0])


@blueprint.get("/glosses.<version>.json")
@immutable
def glosses(version: str) -> Response:
    latest, body = _glosses(language.current())
    if version != latest:
        abort(404)
    return Response(body, mimetype="application/json")

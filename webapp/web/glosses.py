"""Marks up Gaelic so that each word explains itself, and shows how to say it."""

import re

from flask import Flask, url_for
from markupsafe import Markup, escape

from webapp.texts.glossing.glosser import Gloss, gloss
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry
from webapp.texts.vocabulary.respellings import respelling_of, scheme
from webapp.web import language
from webapp.web.fragments import derived_for_page


def _link(found: Gloss, marked: str) -> str:
    """`data-why` is the form's labels, the words that cause it, and a grammar note's id."""
    reading = found.reading
    if reading:
        address = escape(url_for("words.word", word_id=reading.entry.id))
    else:
        address = escape(url_for("words.glossary", q=found.text))
    why = "|".join((" ".join(reading.labels) if reading else "", *found.reason)).rstrip("|")
    data = f' data-why="{escape(why)}"' if why else ""
    if found.said:
        sounds = respelling_of(found.said)
        data += f' data-said="{escape(found.said)}"'
        data += f' data-respelling="{escape(sounds.text)}"' if sounds else ""
    link = f'<a href="{address}" tabindex="-1"{data}>{escape(found.text)}</a>'
    return f"<mark>{link}</mark>" if reading and reading.entry.id == marked else link


@derived_for_page(most=2048)
def _markup(gaelic: str, senses: tuple[tuple[str, str], ...], marked: str) -> Markup:
    pieces, done = [], 0
    for found in gloss(Sentence(gaelic, "", dict(senses))):
        pieces += [escape(gaelic[done : found.start]), _link(found, marked)]
        done = found.end
    return Markup(f'<span class="glossed">{"".join(pieces)}{escape(gaelic[done:])}</span>')


def glossed(sentence: Sentence, marked: str = "") -> Markup:
    """The sentence's Gaelic, each word a link. `marked` is the id of an entry to highlight."""
    return _markup(sentence.gd, tuple(sentence.senses.items()), marked)


def mentions(text: str) -> Markup:
    """In a note, *stars* mark a Gaelic word and _underscores_ an English one."""
    html = re.sub(r"\*(.+?)\*", r'<i lang="gd" translate="no">\1</i>', str(escape(text)))
    return Markup(re.sub(r"\b_(.+?)_\b", r'<i lang="en">\1</i>', html))


def shows_respellings(text: str) -> bool:
    """Someone who reads the Gaelic site in Gaelic alone knows how it is said."""
    return not (text == "gd" and language.current() == "gd")


def respelling(said: Entry | Sentence | str, text: str = "both") -> Markup:
    """How to say it, or nothing if we do not know every word."""
    found = respelling_of(said) if shows_respellings(text) else None
    element = Markup('<span class="respelling" lang="en" translate="no">{}</span>')
    return element.format(found.text) if found else Markup()


def respelling_meanings() -> dict[str, str]:
    return {letters: meaning[language.current()] for letters, meaning in scheme().key.items()}


def install(app: Flask) -> None:
    app.add_template_filter(glossed)
    app.add_template_filter(mentions)
    app.add_template_global(respelling)
    app.add_template_global(shows_respellings)
    app.add_template_global(respelling_meanings)

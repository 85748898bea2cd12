"""The vocabulary as a CSV file for Excel and LibreOffice."""

import csv
import io
import re
import unicodedata

from webapp.features.paper.credits import ipa_source
from webapp.texts.catalogue import say
from webapp.texts.editing.checked import checked_by, checked_note
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.grammar_terms import evidence_of, form_names, kind_of
from webapp.texts.vocabulary.lexicon import Entry, Lexicon
from webapp.texts.vocabulary.respellings import respelling_of

# What a spreadsheet would take for a formula, a truth value, a number or a date.
NOT_TEXT = re.compile(r"\s*([=+@-]|(true|false)\s*$|\W*\d[\d\W]*$)", re.IGNORECASE)


def as_text(cell: str) -> str:
    """An apostrophe in front keeps a cell text. One that is there already, as in 's math, stays."""
    # Some editions of Excel take the full-width signs for the plain ones.
    return f"'{cell}" if NOT_TEXT.match(unicodedata.normalize("NFKC", cell)) else cell


def _headings() -> list[Sentence]:
    """Programs read the columns by position, so a new one goes at the end."""
    return [
        say("Gaelic"),
        say("English"),
        say("Topic"),
        say("Kind of word"),
        say("Other forms"),
        say("Alternatives"),
        say("IPA (from Wiktionary)"),
        say("Evidence"),
        Sentence("id", "id"),
        say("The respelling"),
        say("Licence"),
    ]


def _row(entry: Entry, words: Lexicon, lang: str) -> list[str]:
    respelling, source = respelling_of(entry), ipa_source()
    return [
        entry.gd,
        entry.en,
        words.topics[entry.topic].title[lang],
        kind_of(entry)[lang],
        "; ".join(f"{form_names()[form][lang]}: {text}" for form, text in entry.forms.items()),
        "; ".join(entry.alternatives),
        " ".join(f"/{ipa}/" for ipa in entry.ipa),
        f"{evidence_of(entry)[lang]} {checked_note(checked_by(entry.id))[lang]}",
        entry.id,
        respelling.text if respelling else "",
        f"{source.licence} {source.licence_url}",
    ]


def vocabulary_csv(words: Lexicon, lang: str) -> bytes:
    headings = [heading[lang] for heading in _headings()]
    rows = [headings, *(_row(entry, words, lang) for entry in words)]
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(as_text, row) for row in rows)
    # Without the byte-order mark, Excel reads the accents in the machine's old code page.
    return text.getvalue().encode("utf-8-sig")

"""The vocabulary as a CSV file for Excel and LibreOffice."""

import csv
import io
import re

from webapp.features.paper.credits import ipa_source
from webapp.texts.catalogue import say
from webapp.texts.editing.checked import checked_note
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.grammar_terms import evidence_of, form_names, kind_of
from webapp.texts.vocabulary.lexicon import Entry, Lexicon
from webapp.texts.vocabulary.respellings import respelling_of

# What a spreadsheet would take for a formula, a truth value, a number or a date.
NOT_TEXT = re.compile(r"\s*([=+@-]|(true|false)\s*$|\W*\d[\d\W]*$)", re.IGNORECASE)


def as_text(cell: str) -> str:
    """An apostrophe in front keeps a cell text. One that is there already, as in 's math, stays."""
    return f"'{cell}" if NOT_TEXT.match(cell) else cell


def _row(entry: Entry, words: Lexicon, lang: str) -> dict[str, str]:
    forms = (f"{form_names()[form][lang]}: {text}" for form, text in entry.forms.items())
    respelling, source = respelling_of(entry), ipa_source()
    columns = [
        (say("Gaelic"), entry.gd),
        (say("English"), entry.en),
        (say("Topic"), words.topics[entry.topic].title[lang]),
        (say("Kind of word"), kind_of(entry)[lang]),
        (say("Other forms"), "; ".join(forms)),
        (say("Alternatives"), "; ".join(entry.alternatives)),
        (say("IPA (from Wiktionary)"), " ".join(f"/{ipa}/" for ipa in entry.ipa)),
        (say("Evidence"), f"{evidence_of(entry)[lang]} {checked_note(entry.checked_by)[lang]}"),
    ]
    # Programs read the columns by position, so a new one goes at the end.
    later = [
        (say("The respelling"), respelling.text if respelling else ""),
        (say("Licence"), f"{source.licence} {source.licence_url}"),
    ]
    every = (*columns, (Sentence("id", "id"), entry.id), *later)
    return {heading[lang]: as_text(cell) for heading, cell in every}


def vocabulary_csv(words: Lexicon, lang: str) -> bytes:
    rows = [_row(entry, words, lang) for entry in words]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), quoting=csv.QUOTE_ALL)
    writer.writeheader()
    writer.writerows(rows)
    # Without the byte-order mark, Excel reads the accents in the machine's old code page.
    return text.getvalue().encode("utf-8-sig")

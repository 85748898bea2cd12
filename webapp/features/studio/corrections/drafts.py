"""From what a speaker typed to the fields that it corrects. Only what would break is refused."""

import re
import unicodedata
from collections.abc import Mapping
from typing import get_args

from webapp.gaelic.spelling import fold, normalise
from webapp.gaelic.words import split_words
from webapp.texts.catalogue import say
from webapp.texts.checking.serving import is_spelling
from webapp.texts.editing.gaps import LostGap, with_gaps, worked
from webapp.texts.editing.items import (
    ADDED_WORDS,
    EXERCISE_FIELDS,
    FORM_PREFIX,
    LIST_FIELDS,
    PLURAL_FIELDS,
    TextItem,
    short_hash,
)
from webapp.texts.glossing.readings import GAP
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.entry import PartOfSpeech

LONGEST = {"word": 120, "sentence": 1000, "message": 1000}
MOST_LINES = 10
GENDERS = ("", "m", "f", "m/f")
# The forms that a word is offered, besides those that it has.
USUAL_FORMS = {
    "noun": ("plural", "genitive", "dative"),
    "verb": ("past", "future", "verbal_noun"),
    "adjective": ("plural", "comparative"),
    "name": ("vocative",),
}
_PHONE_MARKS = str.maketrans("’‘", "''")


class Unusable(Exception):
    def __init__(self, why: Sentence) -> None:
        super().__init__(why.en)
        self.why = why


def tidy(typed: str) -> str:
    """One line of visible text, with the plain apostrophe that a phone turns into a curly one."""
    visible = "".join(filter(str.isprintable, " ".join(typed.split())))
    return unicodedata.normalize("NFC", " ".join(visible.split())).translate(_PHONE_MARKS)


def boxes(item: TextItem) -> dict[str, str]:
    """What each box of the form holds at first, by its name."""
    if item.kind != "word":
        names = [*item.wordings, *(EXERCISE_FIELDS if item.is_exercise else ())]
        return {name: worked(item, name, "[{}]").gd for name in names}
    pos, has = item.fields["pos"], [name for name in item.fields if name.startswith(FORM_PREFIX)]
    names = ["gd", *has, *(FORM_PREFIX + form for form in USUAL_FORMS.get(pos, ()))]
    names += (
        ["gender", "alternatives", "alternative_plurals"] if pos == "noun" else ["alternatives"]
    )
    return {name: item.fields.get(name, "") for name in (*names, "also_en", "respelling")}


def _lines(name: str, typed: str) -> list[str]:
    lines = map(tidy, typed.splitlines() if name in LIST_FIELDS else [typed])
    return [line for line in dict.fromkeys(lines) if line]


def _lost(example: str) -> Unusable:
    why = say("Keep %(example)s as it is. The site puts other words there.", example=example)
    return Unusable(why)


def _check_word(item: TextItem, name: str, line: str) -> None:
    is_spelt = name in ("gd", "alternatives", "alternative_plurals") or name.startswith(FORM_PREFIX)
    if (is_spelt and not is_spelling(line)) or (name == "gender" and line not in GENDERS):
        raise Unusable(say("We cannot read “%(words)s” as a word.", words=line))
    is_frame = GAP in item.en and GAP in item.fields.get("gd", "")
    if is_frame and name in ("gd", "alternatives") and GAP not in line:
        raise _lost(GAP)


def _field(item: TextItem, name: str, lines: list[str]) -> str:
    if len(lines) > MOST_LINES or any(len(line) > LONGEST[item.kind] for line in lines):
        raise Unusable(say("That is too long. Type fewer letters."))
    if name in EXERCISE_FIELDS:
        return "\n".join(lines)
    if name in PLURAL_FIELDS and not any(map(split_words, lines)):
        raise Unusable(say("Write the Gaelic in the box."))
    if item.kind != "word":
        try:
            return with_gaps(item, name, lines[0])
        except LostGap as lost:
            raise _lost(lost.example) from None
    lines = [line.replace("...", GAP) for line in lines]
    for line in lines:
        _check_word(item, name, line)
    return "\n".join(lines)


def corrections_in(item: TextItem, draft: Mapping[str, str]) -> dict[str, str]:
    """The fields that the draft changes. A box that it lacks is left as it is."""
    typed = {name: _lines(name, draft.get(name, shown)) for name, shown in boxes(item).items()}
    edited = [name for name, shown in boxes(item).items() if typed[name] != _lines(name, shown)]
    fields = {name: _field(item, name, typed[name]) for name in edited}
    fields = {name: text for name, text in fields.items() if text != item.fields.get(name, "")}
    if (
        item.kind == "word"
        and "gd" in fields
        and normalise(fields["gd"]) != normalise(item.fields["gd"])
    ):
        fields.setdefault("respelling", "")
    return fields


def new_word(gaelic: str, meaning: str, pos: str) -> tuple[TextItem, dict[str, str]]:
    """An entry that has no fields yet, and the fields that make it."""
    gaelic, meaning = tidy(gaelic), tidy(meaning)
    if not split_words(meaning) or pos not in get_args(PartOfSpeech):
        raise Unusable(say("Write the meaning in English."))
    if len(meaning) > LONGEST["word"]:
        raise Unusable(say("That is too long. Type fewer letters."))
    letters = re.findall(r"[a-z0-9]+", fold(gaelic))
    word_id = "-".join([*letters[:3], short_hash(f"{gaelic}\n{meaning}")[:6]])
    item = TextItem(word_id, "word", ADDED_WORDS, (word_id,), meaning, {})
    return item, {"gd": _field(item, "gd", _lines("gd", gaelic)), "pos": pos}

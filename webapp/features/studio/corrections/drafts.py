"""From what a speaker typed to the fields that it corrects. It is cleaned, or refused."""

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
from webapp.texts.polite import polite_form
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
    "phrase": ("polite",),
}
FRAME_FIELDS = ("gd", "alternatives", "forms.polite")
# These are used in the word's place, so they would bring it back after it was replaced.
GO_WITH_THE_WORD = ("respelling", "forms.alone", "forms.polite")
_PHONE_MARKS = str.maketrans("’‘", "''")
# What a word processor puts before each line of a list: a bullet, "1.", "(a)" or "iv)".
_LIST_MARK = re.compile(
    r"\s*(?:[•◦‣\u2043∙·▪▫■□●○◆❖➢➤►✓✔\uf000-\uf8ff]|[-–—*+>]\s|(?:o|§|Ø|\d+)\t"
    r"|\(?\d{1,2}[.)](?!\d)|\(?(?:[a-z]|[ivx]+)[.)]\s)\s*",
    re.IGNORECASE,
)
_WORDS = rf"[\w'{GAP}?!. -]+"
_QUOTED = re.compile(r'["“«]([^"“”«»]*)["”»]')


class Unusable(Exception):
    def __init__(self, why: Sentence) -> None:
        super().__init__(why.en)
        self.why = why


def tidy(typed: str) -> str:
    """One line of visible text, with the plain apostrophe that a phone turns into a curly one."""
    visible = "".join(filter(str.isprintable, " ".join(typed.split())))
    return unicodedata.normalize("NFC", " ".join(visible.split())).translate(_PHONE_MARKS)


def polite_of(item: TextItem) -> str:
    """Empty unless it is a phrase that speaks to someone."""
    polite = polite_form(item.fields["gd"]) if item.fields.get("pos") == "phrase" else ""
    return "" if polite == item.fields["gd"] else polite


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


def _without_list_mark(line: str) -> str:
    mark = _LIST_MARK.match(line)
    return line[mark.end() :] if mark else line


def _lines(name: str, typed: str) -> list[str]:
    lines = [tidy(_without_list_mark(line)) for line in typed.splitlines()]
    lines = lines if name in LIST_FIELDS else [tidy(" ".join(lines))]
    return [line for line in dict.fromkeys(lines) if line]


def _lost(example: str) -> Unusable:
    why = say("Keep %(example)s as it is. The site puts other words there.", example=example)
    return Unusable(why)


def _bare(item: TextItem, line: str) -> str:
    """A word goes into sentences, so it has no quotes or closing mark. A phrase keeps ? and !."""
    line = line.replace("...", GAP).rstrip(".,;: ")
    line = quoted[1] if (quoted := _QUOTED.fullmatch(line)) else line
    is_phrase = item.fields.get("pos") == "phrase" or item.en.endswith(("?", "!"))
    return line.rstrip(".,;: " if is_phrase else ".,;:?! ").strip()


def _check_is_one(item: TextItem, line: str) -> None:
    """rìgh / righ, rìgh (righ) and 1. rìgh 2. righ would each be marked as one long answer."""
    takes_commas = item.kind != "word" or item.fields.get("pos") == "phrase" or "," in item.en
    between = r"[/\\|;(•]" if takes_commas else r"[/\\|;(•,]"
    if re.fullmatch(rf"{_WORDS}(?:{between}{_WORDS}\)?)+", line) or re.search(r" \d+[.)] ", line):
        raise Unusable(
            say(
                "“%(words)s” is more than one answer. "
                "Write each on a line of its own, under “Other right answers”.",
                words=line,
            )
        )


def _check_word(item: TextItem, name: str, line: str) -> None:
    is_spelt = name in ("gd", "alternatives", "alternative_plurals") or name.startswith(FORM_PREFIX)
    if (is_spelt and not is_spelling(line)) or (name == "gender" and line not in GENDERS):
        raise Unusable(say("We cannot read “%(words)s” as a word.", words=line))
    if is_spelt:
        _check_is_one(item, line)
    is_frame = GAP in item.en and GAP in item.fields.get("gd", "")
    if is_frame and name in FRAME_FIELDS and line.count(GAP) != item.en.count(GAP):
        raise _lost(GAP)


def _check_exercise(item: TextItem) -> None:
    """Only where the learner chooses a word."""
    answer, decoys = item.fields.get("gap", ""), item.fields.get("decoys", "").splitlines()
    if not answer or not re.search(rf"\b{re.escape(answer)}\b", worked(item).gd):
        raise Unusable(say("The word that learners must choose is not in the sentence."))
    if not decoys or normalise(answer) in map(normalise, decoys):
        raise Unusable(
            say("Write at least one wrong answer. The right word cannot be one of them.")
        )


def _field(item: TextItem, name: str, lines: list[str]) -> str:
    if len(lines) > MOST_LINES or any(len(line) > LONGEST[item.kind] for line in lines):
        raise Unusable(say("That is too long. Type fewer letters."))
    if name in EXERCISE_FIELDS:
        lines = lines if name == "also" else [_bare(item._replace(en=""), line) for line in lines]
        for line in lines:
            _check_is_one(item, line)
        return "\n".join(lines)
    if name in PLURAL_FIELDS and not any(map(split_words, lines)):
        raise Unusable(say("Write the Gaelic in the box."))
    if item.kind != "word":
        try:
            return with_gaps(item, name, lines[0])
        except LostGap as lost:
            raise _lost(lost.example) from None
    lines = list(dict.fromkeys(_bare(item, line) for line in lines))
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
        fields = {name: "" for name in GO_WITH_THE_WORD if name in item.fields} | fields
    if fields and item.is_exercise and ("gap" in item.fields or "gap" in fields):
        _check_exercise(item._replace(fields={**item.fields, **fields}))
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

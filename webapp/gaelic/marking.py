"""Compares a typed answer with the right ones, and tells a near miss from a wrong word."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from rapidfuzz.distance import OSA, Indel, Levenshtein

from webapp.gaelic.mutations import lenite
from webapp.gaelic.spelling import has_acute, normalise, strip_accents

Verdict = Literal["right", "nearly", "wrong"]
# What is amiss in an answer. `compare` finds those of spelling, and its callers those of grammar.
Flaw = Literal[
    "missing-accent", "acute-accent", "extra-accent", "loose-accent", "apostrophe", "hyphen",
    "missing-lenition", "extra-lenition", "feminine-pronoun", "slip",
    "article", "masculine-article", "feminine-article", "article-before-name", "word-order",
    "noun-missing", "singular-needed", "plural-needed",
    "name-changes", "name-missing", "other-name", "filling", "digits",
    "missing-words", "extra-words", "other-words", "spelling", "meaning",
]  # fmt: skip

_PUNCTUATION = re.compile(r'[.,;:!?¿¡"“”„«»()\[\]–—。]')
_DASH = re.compile(r"(?<!\S)-+(?!\S)|--+")  # a hyphen that joins no words
# A keyboard with no dead keys leaves the accent beside its vowel, where it reads as an apostrophe.
_LOOSE_ACCENTS = (re.compile(r"([aeiou])'"), re.compile(r"'([aeiou])"))
_QUOTED = re.compile(r"'(.+)'")
# Any letter changed in a shorter word makes another word, and two faults do in a short one.
SHORTEST_WITH_SLIP = 3
SHORTEST_WITH_SLIP_AND_MORE = 5


class Comparison(NamedTuple):
    verdict: Verdict
    closest: str
    reasons: tuple[Flaw, ...] = ()
    # A real word that would otherwise have passed for a slip of the finger.
    other_word: str = ""


class Piece(NamedTuple):
    text: str
    marked: bool


def _is_picture(char: str) -> bool:
    """An emoji, or what gives one its colour."""
    return unicodedata.category(char) in ("So", "Sk", "Me") or char in "\ufe0e\ufe0f"


@lru_cache(maxsize=2048)
def tidy(text: str) -> str:
    """Without what never matters: case, spaces, punctuation, quotation marks and emoji."""
    signs = "".join(" " if _is_picture(char) else char for char in normalise(text))
    bare = " ".join(_DASH.sub(" ", _PUNCTUATION.sub(" ", signs)).split())
    quoted = _QUOTED.fullmatch(bare)
    return quoted[1].strip() if quoted else bare


def compare(
    typed: str,
    accepted: Sequence[str],
    is_word: Callable[[str], bool] = lambda word: False,
    gaelic: bool = True,
) -> Comparison:
    """`is_word` is asked, without accents, about anything that looks like a slip of the finger."""
    mine = tidy(typed)
    near: list[Comparison] = []
    other_word = ""
    for answer in accepted:
        theirs = tidy(answer)
        if mine.replace(" ", "") == theirs.replace(" ", ""):
            return Comparison("right", answer)
        faults = _faults(mine, theirs, gaelic)
        slipped = [word for word, reason in faults if reason == "slip"]
        real = [word for word in (mine, *slipped) if slipped and is_word(strip_accents(word))]
        if real:
            other_word = other_word or real[0]
        elif faults and len(slipped) <= 1:
            reasons = tuple(dict.fromkeys(reason for _, reason in faults))
            near.append(Comparison("nearly", answer, reasons))
    if near:
        return min(near, key=lambda found: ("slip" in found.reasons, len(found.reasons)))
    return Comparison("wrong", accepted[0], other_word=other_word)


def _faults(mine: str, theirs: str, gaelic: bool) -> list[tuple[str, Flaw]]:
    """Each small fault with the word that has it, or none if some word is beyond excuse."""
    my_words, their_words = mine.split(), theirs.split()
    if len(my_words) != len(their_words):
        my_words, their_words = _at_every_joint(mine), _at_every_joint(theirs)
        if my_words == their_words:
            return [(mine, "hyphen")]
    if len(my_words) != len(their_words):
        flaws = _word_faults(mine.replace(" ", ""), theirs.replace(" ", ""), gaelic, len(theirs))
        # What differs may be words in their own right: an rìgh is no slip for banrigh.
        shared = strip_accents(theirs).split()
        unshared = " ".join(word for word in mine.split() if strip_accents(word) not in shared)
        return [(unshared, flaw) for flaw in flaws]
    faults: list[tuple[str, Flaw]] = []
    for word, wanted in zip(my_words, their_words, strict=True):
        reasons = _word_faults(word, wanted, gaelic, len(theirs))
        if word != wanted and not reasons:
            return []
        faults += [(word, reason) for reason in reasons]
    return faults


def _at_every_joint(text: str) -> list[str]:
    return re.findall(r"[^ '-]+'?|'[^ '-]+", text)


def _word_faults(word: str, wanted: str, gaelic: bool, answer_length: int) -> list[Flaw]:
    """First the marks that stand between letters, and then the letters."""
    flaws: list[Flaw] = []
    if word.count("'") > wanted.count("'") and _accented(wanted):
        joined = (pattern.sub("\\1\u0300", word) for pattern in _LOOSE_ACCENTS)
        if wanted in (unicodedata.normalize("NFC", one) for one in joined):
            return ["loose-accent"]
    marks: dict[str, Flaw] = {"'": "apostrophe", "-": "hyphen"}
    for mark, flaw in marks.items():
        if word.count(mark) != wanted.count(mark):
            word, wanted = word.replace(mark, ""), wanted.replace(mark, "")
            flaws.append(flaw)
    letters = _letter_faults(word, wanted, gaelic, answer_length)
    return flaws + letters if word == wanted or letters else []


def _letter_faults(word: str, wanted: str, gaelic: bool, answer_length: int) -> list[Flaw]:
    if word == wanted or abs(len(word) - len(wanted)) > 1:
        return []
    bare, bare_wanted = strip_accents(word), strip_accents(wanted)
    accents = _accent_faults(word, wanted) if gaelic else []
    if bare == bare_wanted:
        return accents or ["slip" if OSA.distance(word, wanted) == 1 else "missing-accent"]
    if gaelic and lenite(bare) == bare_wanted:
        return ["missing-lenition", *accents]
    if gaelic and bare == lenite(bare_wanted):
        return ["extra-lenition", *accents]
    if OSA.distance(word, wanted) == 1 and answer_length >= SHORTEST_WITH_SLIP:
        return ["feminine-pronoun" if gaelic and (word, wanted) == ("e", "i") else "slip"]
    if OSA.distance(bare, bare_wanted) == 1 and len(wanted) >= SHORTEST_WITH_SLIP_AND_MORE:
        return [*accents, "slip"]
    return []


def _accent_faults(word: str, wanted: str) -> list[Flaw]:
    if has_acute(word):
        return ["acute-accent"]
    mine, theirs = _accented(word), _accented(wanted)
    if mine == theirs:
        return []
    return ["extra-accent" if len(mine) > len(theirs) else "missing-accent"]


def _accented(word: str) -> list[str]:
    return [letter for letter in word if not letter.isascii()]


def differences(typed: str, answer: str) -> tuple[list[Piece], list[Piece]]:
    """Both texts in pieces, with the letters marked in which they differ."""
    mine, theirs = tidy(typed), unicodedata.normalize("NFC", answer)
    edits = Levenshtein.editops(mine, theirs.lower())
    return (
        _pieces(mine, {edit.src_pos for edit in edits if edit.tag != "insert"}),
        _pieces(theirs, {edit.dest_pos for edit in edits if edit.tag != "delete"}),
    )


def differing_words(sentence: str, other: str) -> list[Piece]:
    """The sentence in pieces, with the words marked that the other lacks. Of a word that it has
    more often than the other, those are marked that are out of place."""
    parts = list(filter(None, re.split(f"( |{_PUNCTUATION.pattern})", sentence)))
    places = [place for place, part in enumerate(parts) if tidy(part)]
    mine, theirs = [tidy(parts[place]) for place in places], tidy(other).split()
    surplus = Counter(mine) - Counter(theirs)
    unmatched = (edit.src_pos for edit in Indel.editops(mine, theirs) if edit.tag == "delete")
    marked = {places[number] for number in unmatched if mine[number] in surplus}
    return [Piece(part, place in marked) for place, part in enumerate(parts)]


def _pieces(text: str, places: set[int]) -> list[Piece]:
    def is_marked(place: int) -> bool:
        return place in places and text[place] != " " and not _PUNCTUATION.match(text[place])

    runs = groupby(range(len(text)), is_marked)
    return [Piece("".join(text[place] for place in run), marked) for marked, run in runs]

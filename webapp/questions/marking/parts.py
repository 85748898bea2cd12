"""Finds the parts that may be added to what is said, at either end of it: a name and "please"."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from webapp.gaelic.marking import Comparison, compare, tidy
from webapp.gaelic.mutations import lenite, starts_with_vowel
from webapp.gaelic.spelling import fold
from webapp.questions.marking.english import is_english
from webapp.questions.marking.wordings import entries_spelt
from webapp.texts.edition import derived
from webapp.texts.polite import polite_form
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import PLEASE

STRANGER = "?"  # the id of any name that the lexicon lacks
_CLAUSE_ENDS = re.compile(r"[,.?!]| [-–—] ")


class Part(NamedTuple):
    id: str  # in the lexicon
    found: Comparison  # of what was typed for it


class Parting(NamedTuple):
    """One way to divide a sentence."""

    before: tuple[Part, ...]
    core: str
    after: tuple[Part, ...]

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.before + self.after

    @property
    def name(self) -> str:
        return next((part.id for part in self.parts if part.id != PLEASE), "")


@derived()
def _wordings() -> dict[str, tuple[str, ...]]:
    """Each part's right wordings, by its id."""
    words = lexicon()
    found: dict[str, tuple[str, ...]] = {
        entry.id: (entry.forms["vocative"],)
        for entry in words
        if entry.pos == "name" and "vocative" in entry.forms
    }
    if PLEASE in words:
        found[PLEASE] = (*words[PLEASE].answers, *map(polite_form, words[PLEASE].answers))
    return found


def _unchanged(name: str) -> set[str]:
    """A name as it is called by someone who has not changed it, or only half."""
    plain, right = fold(lexicon()[name].gd), fold(_wordings()[name][0])
    forms = (plain, lenite(plain), right.split()[-1])
    return {f"{particle}{form}" for particle in ("", "a ") for form in forms} - {right}


@derived(most=1024)
def _part(text: str) -> Part | None:
    for word_id, wordings in _wordings().items():
        found = compare(text, wordings)
        if word_id != PLEASE and fold(text) in _unchanged(word_id):
            return Part(word_id, Comparison("nearly", wordings[0], ("name-changes",)))
        if found.verdict != "wrong":
            return Part(word_id, found)
    return None


def _strangers(text: str) -> dict[str, Part]:
    """Other people's names, set off as a clause. One with no “a” is known by its capital."""
    found = {}
    for clause in map(str.strip, _CLAUSE_ENDS.split(text)):
        called = re.fullmatch(r"([Aa] )?([^\W\d_]{3,})", clause)
        if not called or entries_spelt(name := called[2]) or is_english(name):
            continue
        if called[1]:
            changed = lenite(name)
            right = changed if starts_with_vowel(changed) else f"a {changed}"
            is_right = tidy(right) == tidy(clause)
            nearly = Comparison("nearly", right, ("name-changes",))
            found[tidy(clause)] = Comparison("right", right) if is_right else nearly
        elif name[0].isupper():
            found[tidy(clause)] = Comparison("right", name)
    return {clause: Part(STRANGER, comparison) for clause, comparison in found.items()}


def _divided(parting: Parting, strangers: Mapping[str, Part]) -> Iterator[Parting]:
    yield parting
    before, core, after = parting
    words = core.split()
    longest = max((len(one.split()) for each in _wordings().values() for one in each), default=0)
    taken = [part.id == PLEASE for part in parting.parts]
    for count in range(1, min(longest + 1, len(words))):
        ends = " ".join(words[:count]), " ".join(words[-count:])
        first, last = (_part(end) or strangers.get(end) for end in ends)
        if first and (first.id == PLEASE) not in taken:
            rest = Parting((*before, first), " ".join(words[count:]), after)
            yield from _divided(rest, strangers)
        if last and (last.id == PLEASE) not in taken:
            rest = Parting(before, " ".join(words[:-count]), (last, *after))
            yield from _divided(rest, strangers)


def partings(text: str) -> list[Parting]:
    """Every way to divide it, with one name and one "please" at most. The undivided is first."""
    return list(dict.fromkeys(_divided(Parting((), tidy(text), ()), _strangers(text))))

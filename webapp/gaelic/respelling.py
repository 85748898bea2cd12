"""Turns a word's IPA into a spelling that a reader of English can say: KREE-uh."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

GLIDE = "(y)"  # the hint of y after a slender consonant
FRONT_VOWELS = "iɪe"  # these carry that hint themselves


class _Phone(NamedTuple):
    ipa: str
    closed: str  # its spelling, with a consonant after it in its syllable
    open: str = ""  # a vowel's spelling at the end of a syllable

    @property
    def is_vowel(self) -> bool:
        return bool(self.open)


class Respeller:
    """A vowel is one spelling, or "closed/open". A consonant is one or more, with spaces."""

    def __init__(
        self, vowels: Mapping[str, str], consonants: Mapping[str, str], ignored: str
    ) -> None:
        self.ignored = dict.fromkeys(map(ord, ignored))
        self.phones: dict[str, list[_Phone]] = {}
        for ipa, spellings in vowels.items():
            closed, _, at_end = spellings.partition("/")
            self.phones[self._plain(ipa)] = [_Phone(ipa, closed, at_end or closed)]
        for ipa, spellings in consonants.items():
            self.phones[self._plain(ipa)] = [_Phone(ipa, one) for one in spellings.split()]
        longest_first = sorted(filter(None, self.phones), key=len, reverse=True)
        self.symbols = re.compile("|".join([*map(re.escape, longest_first), "."]), re.DOTALL)

    def _plain(self, ipa: str) -> str:
        return unicodedata.normalize("NFD", ipa).translate(self.ignored)

    def lacks(self, ipa: str) -> list[str]:
        """The symbols that the table has no spelling for."""
        return [one for one in self.symbols.findall(self._plain(ipa)) if one not in self.phones]

    def respell(self, ipa: str, stress: int | None = 0) -> str:
        """`stress` is the syllable to write in capitals, counted from 0."""
        symbols = self.symbols.findall(self._plain(ipa))
        phones = _with_glides([phone for symbol in symbols for phone in self.phones[symbol]])
        if phones[1:] and phones[-1].closed == "h":  # MAH would be read with a long vowel
            phones.pop()
        syllables = map(_spell, _syllables(phones, stress))
        return "-".join(_stressed(one) if at == stress else one for at, one in enumerate(syllables))


def _stressed(syllable: str) -> str:
    """English would read the end of GRES as z."""
    return re.sub(r"(?<=[aeiou])s$", "ss", syllable).upper()


def _with_glides(phones: list[_Phone]) -> list[_Phone]:
    kept = []
    for phone, following in zip(phones, [*phones[1:], None], strict=False):
        if phone.closed != GLIDE:
            kept.append(phone)
        elif following and following.is_vowel and following.ipa[0] not in FRONT_VOWELS:
            kept.append(phone._replace(closed="y"))
    return kept


def _syllables(phones: list[_Phone], stress: int | None) -> list[list[_Phone]]:
    vowels = [place for place, phone in enumerate(phones) if phone.is_vowel]
    starts = [0]
    for number, (vowel, next_vowel) in enumerate(pairwise(vowels)):
        between = [phone.closed for phone in phones[vowel + 1 : next_vowel]]
        # English reads a lone vowel letter as short only before a consonant: BAL-ukh.
        needs_closing = number == stress and len(phones[vowel].closed) == 1
        keeps_it = needs_closing and len(between) == 1 and between[0] not in ("h", "y")
        starts.append(next_vowel if keeps_it or not between else next_vowel - 1)
    return [phones[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _spell(syllable: list[_Phone]) -> str:
    spellings = [phone.closed for phone in syllable]
    if syllable and syllable[-1].is_vowel:
        spellings[-1] = syllable[-1].open
    before, _, after = "".join(spellings).partition("_")
    return before + after[1:] + after[:1]

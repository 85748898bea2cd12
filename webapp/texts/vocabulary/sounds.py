"""How spellings are said, and the key to the IPA."""

import unicodedata
from typing import NamedTuple

import msgspec

from webapp.gaelic.words import find_words
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_tables, read_toml
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import lexicon

SOUNDS = CONTENT / "sounds.toml"
IPA = CONTENT / "ipa.toml"


@derived()
def _english_words() -> set[str]:
    return {word for entry in lexicon() if entry.is_english for word in entry.gd.lower().split()}


class Sound(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Sentence
    text: Sentence
    examples: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()
    not_in: tuple[str, ...] = ()
    not_before: tuple[str, ...] = ()

    def places_in(self, text: str) -> set[int]:
        """The letters of the text that this note is about."""
        places: set[int] = set()
        for word in find_words(text.lower()):
            skipped = word.text in self.not_in or word.text in _english_words()
            for spelling in () if skipped else self.spellings:
                for start in range(len(word.text)):
                    end = start + len(spelling)
                    # The d of "id" is another sound when an h follows it.
                    split = word.text[end : end + 1] == "h" and spelling[-1] in "bcdfgmpst"
                    split = split or word.text.startswith(self.not_before, end)
                    if word.text.startswith(spelling, start) and not split:
                        places.update(range(word.start + start, word.start + end))
        return places


class Spelling(NamedTuple):
    sound: Sound
    places: set[int]


class IpaKey(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    like: dict[str, str]
    described: dict[str, Sentence]

    def lacks(self, ipa: str) -> set[str]:
        known = unicodedata.normalize("NFD", "".join((*self.like, *self.described)))
        return set(unicodedata.normalize("NFD", ipa)) - set(known) - {" "}


@derived()
def sounds() -> dict[str, Sound]:
    return read_tables(SOUNDS, Sound)


@derived()
def ipa_key() -> IpaKey:
    return read_toml(IPA, IpaKey)


def spellings_in(text: str) -> list[Spelling]:
    """The notes that bear on a word, in the order of its letters."""
    found = (Spelling(sound, sound.places_in(text)) for sound in sounds().values())
    return sorted((one for one in found if one.places), key=lambda one: min(one.places))

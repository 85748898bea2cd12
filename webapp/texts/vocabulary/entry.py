"""One sense of one word or phrase, as a file in content/lexicon/ gives it."""

from typing import Literal

import msgspec

PartOfSpeech = Literal[
    "noun", "verb", "adjective", "adverb", "number", "phrase", "name",
    "article", "preposition", "pronoun", "conjunction", "particle",
]  # fmt: skip
Form = Literal[
    "plural", "genitive", "dative", "vocative", "comparative", "before_vowel", "variant",
    "present", "past", "verbal_noun", "future", "relative_future", "dependent", "conditional",
    "passive", "alone", "polite",
]  # fmt: skip
# From the weakest to the strongest. "unsourced" is everyday Gaelic that was not looked up.
Evidence = Literal["coined", "unsourced", "extended", "seen"]


class Context(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Where a word has one of its senses. Both sides must fit; docs/editing.md has the terms."""

    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    id: str
    topic: str
    file: str
    gd: str
    en: str
    pos: PartOfSpeech
    gender: Literal["", "m", "f", "m/f"] = ""
    forms: dict[Form, str] = {}
    alternatives: tuple[str, ...] = ()
    alternative_plurals: tuple[str, ...] = ()
    also_en: tuple[str, ...] = ()
    en_forms: dict[Form, str] = {}
    literally: str = ""
    ipa: tuple[str, ...] = ()
    respelling: str = ""  # a speaker's, which overrules ours

    # For a phrase that is said: how it ends if it has no mark of its own, and whether it asks for
    # something. A name may be added to any.
    ending: Literal["!", "."] = "!"
    takes_please: bool = False
    # Of a frame. They would fit almost anything, so they count only where the filling is known.
    shortened: tuple[str, ...] = ()

    evidence: Evidence
    seen_in_card_play: bool = False
    sources: tuple[str, ...] = ()
    note: str = ""
    checked_by: str = ""

    # For glossing: where this sense applies, and what the word does to the next one.
    when: tuple[Context, ...] = ()
    tags: tuple[str, ...] = ()
    word_by_word: bool = False
    grammar: str = ""

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def is_english(self) -> bool:
        """A name, such as Spit, that Gaelic borrows as it is."""
        return self.pos == "name" and self.gd == self.en

    @property
    def answers(self) -> tuple[str, ...]:
        """Every right way to give this in Gaelic, ours first. A suit may be named in the plural."""
        plurals = self.plurals if self.topic == "suits" and self.id != "suit" else ()
        return (self.gd, *self.alternatives, *plurals)

    @property
    def meanings(self) -> tuple[str, ...]:
        """Every right way to give this in English, ours first."""
        return (self.en, *self.also_en)

    @property
    def plurals(self) -> tuple[str, ...]:
        ours = (self.forms["plural"],) if "plural" in self.forms else ()
        return (*ours, *self.alternative_plurals)

"""What a game wants said, before it is put into either language."""

from typing import TypeAlias

import msgspec

from webapp.cards.pack import Card


class CardName(msgspec.Struct, frozen=True):
    card: Card


class RankName(msgspec.Struct, frozen=True):
    rank: str


class OneOfRank(msgspec.Struct, frozen=True):
    """Any card of a rank: "a seven". Gaelic has no word for "a"."""

    rank: str


class SuitName(msgspec.Struct, frozen=True):
    """The whole suit: "hearts"."""

    suit: str


class OneOfSuit(msgspec.Struct, frozen=True):
    """Any card of a suit: "a heart"."""

    suit: str


class Counted(msgspec.Struct, frozen=True):
    """So many of a noun in the lexicon: "three cards"."""

    noun: str
    num: int


class Vocative(msgspec.Struct, frozen=True):
    """A name in the lexicon, called out at the start of a sentence."""

    id: str


class Term(msgspec.Struct, frozen=True):
    """An entry of the lexicon, or one of its forms."""

    id: str
    form: str = ""


class Phrase(msgspec.Struct, frozen=True):
    """An entry of the lexicon, said aloud as a sentence. One with gaps is a frame."""

    id: str
    fillings: "tuple[Wording, ...]" = ()  # one for each gap
    to: str = ""  # the lexicon's id for the name that is called
    please: bool = False
    name_last: bool = False
    polite: bool = False  # with sibh, for an older person or for several
    then: "Phrase | None" = None  # a second sentence, which is said and marked with this one


class Line(msgspec.Struct, frozen=True):
    """A message of the catalogues, with what fills its gaps."""

    english: str
    plural: str = ""
    values: "tuple[tuple[str, Wording | int], ...]" = ()


class Speech(msgspec.Struct, frozen=True):
    """Sentences that a player says aloud."""

    seat: str
    name: "Wording"
    words: "tuple[Wording, ...]"


Wording: TypeAlias = (
    Line
    | CardName
    | RankName
    | OneOfRank
    | SuitName
    | OneOfSuit
    | Counted
    | Vocative
    | Term
    | Phrase
    | Speech
)


def line(english: str, /, **values: Wording | int) -> Line:
    return Line(english, "", tuple(values.items()))


def counted_line(singular: str, plural: str, num: int, /, **values: Wording | int) -> Line:
    """In the plural form that `%(num)s` calls for in each language."""
    return Line(singular, plural, (*values.items(), ("num", num)))

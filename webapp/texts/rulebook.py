"""Each game's title, facts and rules, as its file in content/games has them."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec.structs import replace

from webapp.cards.pack import HIDDEN, RANKS, SUITS
from webapp.games import GAMES
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml
from webapp.texts.sentence import Sentence
from webapp.texts.slots import fill_slots

SIGNS = ("to", "question", "right", "wrong", "empty")
_CARD = f"([{RANKS}][{SUITS}]|{re.escape(HIDDEN)})"
# A sign, or cards that overlap from left to right.
Figure = Annotated[str, msgspec.Meta(pattern=f"^({'|'.join(SIGNS)}|{_CARD}( {_CARD})*)$")]
Variations = Mapping[str, int | str]
Ids = tuple[str, ...]
Ranks = Annotated[str, msgspec.Meta(pattern=f"^[{RANKS}]*$")]


def applies(when: Variations, chosen: Variations) -> bool:
    return when.items() <= chosen.items()


class RuleSentence(Sentence, frozen=True, kw_only=True):
    id: str
    ours: bool = False  # a ruling of our own, inside a rule that is not
    screen_only: bool = False  # about the computer's play, so left out of printed rules


class Pictured(Sentence, frozen=True, kw_only=True):
    id: str
    picture: tuple[Figure, ...]
    # For a variation: the id of the picture that this one replaces, and with which options.
    instead_of: str = ""
    when: Variations = msgspec.field(default_factory=dict)


class Titled(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    title: Sentence
    sentences: tuple[RuleSentence, ...] = msgspec.field(name="sentence", default=())


class Rule(Titled, frozen=True, kw_only=True):
    id: str
    ours: bool = False
    question: Sentence | None = None  # what a player asks, to which this is the answer
    disputed: bool = False  # the question is among the commonest
    asked_as: tuple[str, ...] = ()  # other English for it, which is searched but never shown


class Section(Titled, frozen=True, kw_only=True):
    id: str
    rules: tuple[Rule, ...] = msgspec.field(name="rule", default=())


class AtAGlance(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What helps people to choose among the games."""

    minutes: Annotated[int, msgspec.Meta(gt=0)]
    talk: Literal["little", "some", "lots"]
    teaches: Sentence


class CardVariation(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    when: Variations
    instead: dict[str, Ids] = {}  # what takes the place of a phrase, a rule or a sentence
    ranks: Ranks = ""


class WrittenCard(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table card. A phrase is written as inside a {say …} slot."""

    every_turn: Ids  # phrases
    # Each of these three has the ids of whole rules, or of single sentences.
    deal: Ids
    turn: Ids
    end: Ids
    say: dict[str, Ids] = {}  # by moment: phrases in place of those that every game has
    ranks: Ranks = RANKS
    suits: bool = False  # whether their names are needed
    variation: tuple[CardVariation, ...] = ()


class Rulebook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str  # card games keep their English names in Gaelic
    blurb: Sentence
    at_a_glance: AtAGlance
    table_card: WrittenCard
    variations: dict[str, dict[str, Sentence]]  # by option, and then by value
    facts: Titled
    sections: tuple[Section, ...] = msgspec.field(name="section")
    how_to_play: tuple[Pictured, ...] = ()

    @property
    def rules(self) -> list[Rule]:
        return [rule for section in self.sections for rule in section.rules]

    def pictures(self, chosen: Variations) -> list[Pictured]:
        varied = {one.instead_of: one for one in self.how_to_play if applies(one.when, chosen)}
        return [varied.get(one.id, one) for one in self.how_to_play if not one.instead_of]


def path_of(game: str) -> PurePosixPath:
    return CONTENT / "games" / f"{game}.toml"


Part = TypeVar("Part", bound=Titled)


def _filled(part: Part) -> Part:
    sentences = tuple(map(fill_slots, part.sentences))
    return replace(part, title=fill_slots(part.title), sentences=sentences)


@derived()
def rulebook(game: str) -> Rulebook:
    written = read_toml(path_of(game), Rulebook)
    sections = (replace(one, rules=tuple(map(_filled, one.rules))) for one in written.sections)
    return replace(
        written,
        at_a_glance=replace(written.at_a_glance, teaches=fill_slots(written.at_a_glance.teaches)),
        facts=_filled(written.facts),
        sections=tuple(map(_filled, sections)),
        how_to_play=tuple(map(fill_slots, written.how_to_play)),
    )


@derived()
def rules_by_id() -> dict[str, Rule]:
    return {rule.id: rule for game in GAMES for rule in rulebook(game).rules}


def every_sentence() -> Iterator[tuple[PurePosixPath, str, Sentence]]:
    """Each title and sentence, with its file and its rule's id ("" outside any rule)."""
    for game in GAMES:
        book = rulebook(game)
        yield from ((path_of(game), "", sentence) for sentence in book.how_to_play)
        for part in (book.facts, *book.sections, *book.rules):
            for sentence in (part.title, *part.sentences):
                yield path_of(game), part.id if isinstance(part, Rule) else "", sentence

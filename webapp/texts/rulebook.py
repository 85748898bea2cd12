"""The rules of each game, as content/rules has them."""

from collections.abc import Iterator
from pathlib import PurePosixPath

import msgspec

from webapp.engine.options import GAMES
from webapp.texts.card_names import with_card_names
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml
from webapp.texts.sentence import Sentence


class RuleSentence(Sentence, frozen=True):
    ours: bool = False  # a ruling of our own, inside a rule that is not


class Titled(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    title: Sentence
    sentences: tuple[RuleSentence, ...] = msgspec.field(name="sentence", default=())


class Rule(Titled, frozen=True, kw_only=True):
    id: str
    ours: bool = False


class Section(Titled, frozen=True, kw_only=True):
    rules: tuple[Rule, ...] = msgspec.field(name="rule", default=())


class Rulebook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    sections: tuple[Section, ...] = msgspec.field(name="section")

    @property
    def rules(self) -> list[Rule]:
        return [rule for section in self.sections for rule in section.rules]


def _named(sentences: tuple[RuleSentence, ...]) -> tuple[RuleSentence, ...]:
    named = zip(sentences, map(with_card_names, sentences), strict=True)
    return tuple(msgspec.structs.replace(old, gd=new.gd, en=new.en) for old, new in named)


def _with_names(section: Section) -> Section:
    replace = msgspec.structs.replace
    rules = tuple(replace(rule, sentences=_named(rule.sentences)) for rule in section.rules)
    return replace(section, sentences=_named(section.sentences), rules=rules)


@derived()
def facts() -> Titled:
    return read_toml(CONTENT / "rules" / "facts.toml", Titled)


@derived()
def rulebook(game: str) -> Rulebook:
    written = read_toml(CONTENT / "rules" / f"{game}.toml", Rulebook)
    return Rulebook(tuple(map(_with_names, written.sections)))


@derived()
def rules_by_id() -> dict[str, Rule]:
    return {rule.id: rule for game in GAMES for rule in rulebook(game).rules}


def every_sentence() -> Iterator[tuple[PurePosixPath, str, Sentence]]:
    """Each title and sentence, with its file and its rule's id ("" outside any rule)."""
    passages: list[tuple[str, Titled]] = [("facts", facts())]
    for game in GAMES:
        for section in rulebook(game).sections:
            passages += [(game, passage) for passage in (section, *section.rules)]
    for name, passage in passages:
        for sentence in (passage.title, *passage.sentences):
            rule_id = passage.id if isinstance(passage, Rule) else ""
            yield CONTENT / "rules" / f"{name}.toml", rule_id, sentence

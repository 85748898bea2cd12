"""What players need beside real cards: what to say, and enough of the rules for a whole game."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec

from webapp.cards.options import Options
from webapp.games import GAMES
from webapp.texts.card_names import card_names
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError, read_toml
from webapp.texts.look_up import look_up
from webapp.texts.rulebook import CardVariation, Ids, RuleSentence, applies, path_of, rulebook
from webapp.texts.sentence import Sentence
from webapp.texts.slots import BrokenSlot, slot_text
from webapp.texts.vocabulary.lexicon import Entry, lexicon

TABLE_CARD = CONTENT / "table-card.toml"


class _WrittenMoment(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Sentence
    say: Ids


class _WrittenMoments(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    moment: tuple[_WrittenMoment, ...]


class Moment(NamedTuple):
    id: str
    title: Sentence
    phrases: list[Sentence]


class Paragraph(NamedTuple):
    title: Sentence
    sentences: list[RuleSentence]


class TableCard(NamedTuple):
    """Each phrase has the id of its entry in the lexicon."""

    every_turn: list[Sentence]
    ranks: dict[str, Entry]
    suits: dict[str, Entry]
    deal: list[Paragraph]
    turn: list[Paragraph]
    end: list[Paragraph]
    moments: list[Moment]

    @property
    def phrases(self) -> list[Sentence]:
        return [*self.every_turn, *(one for moment in self.moments for one in moment.phrases)]


@derived()
def _moments() -> dict[str, _WrittenMoment]:
    return {one.id: one for one in read_toml(TABLE_CARD, _WrittenMoments).moment}


@derived()
def _quotable(game: str) -> dict[str, Paragraph]:
    """By id, each rule and each sentence, under the title that it has in the rules."""
    book = rulebook(game)
    sentences = {
        one.id: Paragraph(part.title, [one])
        for part in (book.facts, *book.rules)
        for one in part.sentences
    }
    return sentences | {
        rule.id: Paragraph(rule.title, [one for one in rule.sentences if not one.screen_only])
        for rule in book.rules
    }


def _quoted(game: str, ids: Iterable[str]) -> list[Paragraph]:
    what = "a rule or a sentence of this game"
    return look_up(path_of(game), "table_card", ids, _quotable(game), what)


def _changed(ids: Iterable[str], variations: list[CardVariation]) -> list[str]:
    for variation in variations:
        ids = [new for old in ids for new in variation.instead.get(old, (old,))]
    return list(ids)


def _paragraphs(game: str, ids: Ids, variations: list[CardVariation]) -> list[Paragraph]:
    """What replaces a sentence stays under that sentence's title. A rule brings its own."""
    rules = {rule.id for rule in rulebook(game).rules}

    def titled_sentences(written: str) -> Iterator[tuple[Sentence, RuleSentence]]:
        named = _changed([written], variations) if written in rules else [written]
        for title, sentences in _quoted(game, named):
            for part in _quoted(game, _changed((one.id for one in sentences), variations)):
                yield from ((title, sentence) for sentence in part.sentences)

    titled = (pair for written in ids for pair in titled_sentences(written))
    return [
        Paragraph(title, [sentence for _, sentence in run])
        for title, run in groupby(titled, itemgetter(0))
    ]


def _phrase(path: PurePosixPath, code: str) -> Sentence:
    # The check holds every card-table word to a respelling, so no phrase here can lack one.
    words = {entry.id: entry for entry in lexicon().card_table_entries()}
    (entry,) = look_up(path, code, [code.partition(" ")[0]], words, "a card-table word")
    try:
        return msgspec.structs.replace(slot_text(f"say {code}"), id=entry.id)
    except BrokenSlot as broken:
        raise ContentError(path, code, str(broken)) from None


def table_card(options: Options) -> TableCard:
    game = options.game
    path, written = path_of(game), rulebook(game).table_card
    variations = [one for one in written.variation if applies(one.when, dict(options.values))]
    look_up(path, "table_card.say", written.say, _moments(), "a moment")
    own_phrases = {*written.every_turn, *(code for said in written.say.values() for code in said)}
    for variation in variations:
        _quoted(game, variation.instead.keys() - own_phrases)

    def phrases(codes: Ids) -> list[Sentence]:
        return [_phrase(path, code) for code in _changed(codes, variations)]

    def moment(common: _WrittenMoment) -> Moment:
        if common.id in written.say:
            return Moment(common.id, common.title, phrases(written.say[common.id]))
        return Moment(common.id, common.title, [_phrase(TABLE_CARD, code) for code in common.say])

    ranks = next((one.ranks for one in variations if one.ranks), written.ranks)
    return TableCard(
        every_turn=phrases(written.every_turn),
        ranks={rank: card_names().ranks[rank] for rank in ranks},
        suits=card_names().suits if written.suits else {},
        deal=_paragraphs(game, written.deal, variations),
        turn=_paragraphs(game, written.turn, variations),
        end=_paragraphs(game, written.end, variations),
        moments=[one for one in map(moment, _moments().values()) if one.phrases],
    )


@derived()
def table_cards() -> dict[str, TableCard]:
    """The standard game's, by game. Every variation's is made too, so that a fault in one shows."""
    cards = {one: table_card(one) for game in GAMES.values() for one in game.every_option_set()}
    return {game.id: cards[game.options()] for game in GAMES.values()}

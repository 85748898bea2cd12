"""What players need beside real cards: the deal, and what to say at each moment of a game."""

from itertools import chain
from typing import NamedTuple

import msgspec

from webapp.cards.options import Options
from webapp.games import GAMES
from webapp.texts.card_names import card_names
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml
from webapp.texts.look_up import look_up
from webapp.texts.rulebook import RuleSentence, Variations, applies, rulebook, rules_by_id
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon

TABLE_CARD = CONTENT / "table-card.toml"

Ids = tuple[str, ...]


class _WrittenMoment(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Sentence
    say: Ids


class _WrittenVariation(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    when: Variations
    instead: dict[str, Ids] = {}  # by the id of a phrase or sentence: what takes its place
    do: dict[str, Ids] = {}  # by moment, besides the game's own
    ranks: str = ""  # if the pack is a small one


class _WrittenGame(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    deal: Ids = ()
    say: dict[str, Ids] = {}  # by moment, in place of its own phrases
    do: dict[str, Ids] = {}
    variation: tuple[_WrittenVariation, ...] = ()


class _WrittenCards(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    moment: tuple[_WrittenMoment, ...]
    game: dict[str, _WrittenGame] = {}


class Moment(NamedTuple):
    id: str
    title: Sentence
    phrases: list[Entry]
    rules: list[RuleSentence]


class TableCard(NamedTuple):
    deal_title: Sentence
    deal: list[RuleSentence]
    moments: list[Moment]
    ranks: dict[str, Entry]

    @property
    def phrases(self) -> list[Entry]:
        return [phrase for moment in self.moments for phrase in moment.phrases]


@derived()
def _written() -> _WrittenCards:
    written = read_toml(TABLE_CARD, _WrittenCards)
    look_up(TABLE_CARD, "game", written.game, GAMES, "a game")
    return written


def table_card(options: Options) -> TableCard:
    game, written = options.game, _written()
    own, chosen = written.game.get(game, _WrittenGame()), dict(options.values)
    varied = [one for one in own.variation if applies(one.when, chosen)]
    instead = {old: new for one in varied for old, new in one.instead.items()}
    # The check holds every card-table word to a respelling, so no phrase here can lack one.
    words = {entry.id: entry for entry in lexicon().card_table_entries()}
    sentences = {one.id: one for rule in rulebook(game).rules for one in rule.sentences}
    moments = {one.id: one for one in written.moment}
    look_up(TABLE_CARD, game, (*own.say, *own.do), moments, "a moment")
    for variation in varied:
        look_up(TABLE_CARD, game, variation.do, moments, "a moment")
        look_up(TABLE_CARD, game, variation.instead, words | sentences, "a phrase or a sentence")

    def changed(ids: Ids) -> list[str]:
        return [new for old in ids for new in instead.get(old, (old,))]

    def rules(ids: Ids) -> list[RuleSentence]:
        return look_up(TABLE_CARD, game, changed(ids), sentences, "a sentence of the game's rules")

    def moment(one: _WrittenMoment) -> Moment:
        said = changed(own.say.get(one.id, one.say))
        phrases = look_up(TABLE_CARD, one.id, said, words, "a card-table word")
        done = chain(own.do.get(one.id, ()), *(each.do.get(one.id, ()) for each in varied))
        return Moment(one.id, one.title, phrases, rules(tuple(done)))

    dealing = rules_by_id()[next(iter(GAMES[game].set_ups))]
    deal = rules(own.deal) or list(dealing.sentences)
    ranks = {
        rank: entry
        for rank, entry in card_names().ranks.items()
        if all(rank in one.ranks for one in varied if one.ranks)
    }
    return TableCard(dealing.title, deal, list(map(moment, written.moment)), ranks)


@derived()
def table_cards() -> dict[str, TableCard]:
    """The standard game's, by game. Every variation's is made too, so that a fault in one shows."""
    cards = {one: table_card(one) for game in GAMES.values() for one in game.every_option_set()}
    return {game.id: cards[game.options()] for game in GAMES.values()}

"""What players need beside real cards: the deal, and what to say at each moment of a game."""

from typing import NamedTuple

import msgspec

from webapp.games import GAMES
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_toml
from webapp.texts.look_up import look_up
from webapp.texts.rulebook import RuleSentence, rulebook, rules_by_id
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon

TABLE_CARD = CONTENT / "table-card.toml"

Ids = tuple[str, ...]


class _WrittenMoment(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Sentence
    say: Ids


class _WrittenGame(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    deal: Ids = ()
    say: dict[str, Ids] = {}  # by moment, in place of its own phrases
    do: dict[str, Ids] = {}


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

    @property
    def phrases(self) -> list[Entry]:
        return [phrase for moment in self.moments for phrase in moment.phrases]


def _card(game: str, written: _WrittenCards) -> TableCard:
    own = written.game.get(game, _WrittenGame())
    # The check holds every card-table word to a respelling, so no phrase here can lack one.
    words = {entry.id: entry for entry in lexicon().card_table_entries()}
    sentences = {one.id: one for rule in rulebook(game).rules for one in rule.sentences}
    moments = {one.id: one for one in written.moment}
    look_up(TABLE_CARD, game, (*own.say, *own.do), moments, "a moment")

    def rules(ids: Ids) -> list[RuleSentence]:
        return look_up(TABLE_CARD, game, ids, sentences, "a sentence of the game's rules")

    def moment(one: _WrittenMoment) -> Moment:
        said = own.say.get(one.id, one.say)
        phrases = look_up(TABLE_CARD, one.id, said, words, "a card-table word")
        return Moment(one.id, one.title, phrases, rules(own.do.get(one.id, ())))

    dealing = rules_by_id()[next(iter(GAMES[game].set_ups))]
    deal = rules(own.deal) or list(dealing.sentences)
    return TableCard(dealing.title, deal, list(map(moment, written.moment)))


@derived()
def table_cards() -> dict[str, TableCard]:
    """By game."""
    written = read_toml(TABLE_CARD, _WrittenCards)
    look_up(TABLE_CARD, "game", written.game, GAMES, "a game")
    return {game: _card(game, written) for game in GAMES}

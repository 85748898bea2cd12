"""Names the 52 cards from the one pattern in content/cards.toml."""

import re
from itertools import product

import msgspec

from webapp.cards.pack import RANKS, SUITS, Card
from webapp.gaelic.article import without_article
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError, read_toml
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, Lexicon, lexicon

CARD_SLOT = re.compile(rf"\{{([{RANKS}][{SUITS}])\}}")
_SUIT_SLOT = re.compile(r"\{suit(?:\.(singular|genitive))?\}")


class _CardsFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pattern: Sentence
    ranks: dict[str, str]
    suits: dict[str, str]


class CardNames:
    def __init__(self, words: Lexicon) -> None:
        self.path = CONTENT / "cards.toml"
        file = read_toml(self.path, _CardsFile)
        self.pattern = file.pattern
        self.ranks = {rank: self._entry(words, "ranks", file.ranks, rank) for rank in RANKS}
        self.suits = {suit: self._entry(words, "suits", file.suits, suit) for suit in SUITS}
        for wording in (self.pattern.gd, self.pattern.en):
            if "{rank}" not in wording or not _SUIT_SLOT.search(wording):
                raise ContentError(self.path, "pattern", "needs both {rank} and {suit}")
        for suit in self.suits.values():
            if "plural" not in suit.forms:
                raise ContentError(words.path_of(suit), suit.id, "a suit needs forms.plural")

    def _entry(self, words: Lexicon, table: str, ids: dict[str, str], key: str) -> Entry:
        if ids.get(key, "") not in words:
            fault = f'broken reference: "{ids.get(key, "")}" is not in the lexicon'
            raise ContentError(self.path, f"{table}.{key}", fault)
        return words[ids[key]]

    def _fill(self, lang: str, rank: str, suit: str) -> str:
        return _SUIT_SLOT.sub(lambda _: suit, self.pattern[lang]).replace("{rank}", rank)

    def _spellings(self, suit: Entry) -> tuple[str, ...]:
        """The suit in the form that the pattern asks for, ours first."""
        match _SUIT_SLOT.findall(self.pattern.gd)[0]:
            case "singular":
                return (suit.gd, *suit.alternatives)
            case "genitive":
                return (suit.forms.get("genitive", suit.gd),)
            case _:
                return suit.plurals

    def name(self, card: Card) -> Sentence:
        rank, suit = self.ranks[card[0].upper()], self.suits[card[1].upper()]
        gaelic = self._fill("gd", rank.gd, self._spellings(suit)[0])
        return Sentence(gaelic, self._fill("en", rank.en, suit.en_forms.get("plural", suit.en)))

    def accepted(self, card: Card) -> tuple[str, ...]:
        rank, suit = self.ranks[card[0].upper()], self.suits[card[1].upper()]
        bare = [one for one in rank.answers if one == rank.gd or not without_article(one)]
        pairs = product(bare, self._spellings(suit))
        return tuple(self._fill("gd", *halves) for halves in pairs)

    def fill(self, sentence: Sentence) -> Sentence:
        def in_language(lang: str) -> str:
            def name(slot: re.Match[str]) -> str:
                words = self.name(slot[1])[lang]
                return words if slot.start() else words[0].upper() + words[1:]

            return CARD_SLOT.sub(name, sentence[lang])

        return msgspec.structs.replace(sentence, gd=in_language("gd"), en=in_language("en"))


@derived()
def card_names() -> CardNames:
    return CardNames(lexicon())


@derived()
def card_name(card: Card) -> Sentence:
    """The name in both languages, with no article in either."""
    return card_names().name(card)


def accepted_names(card: Card) -> tuple[str, ...]:
    """Every Gaelic name that counts as right, ours first."""
    return card_names().accepted(card)


def rank_of(card: Card) -> Entry:
    return card_names().ranks[card[0].upper()]


def suit_of(card: Card) -> Entry:
    return card_names().suits[card[1].upper()]

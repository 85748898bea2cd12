"""Finds a card or a number, by its name in either language or by its signs."""

import re
from collections.abc import Iterator

from webapp.cards.pack import PACK, RANKS, SUITS, Card
from webapp.texts.card_names import accepted_names, card_name, card_names
from webapp.texts.edition import derived
from webapp.texts.english import english
from webapp.texts.numbers import MOST_DIGITS, say_number
from webapp.texts.vocabulary.lexicon import Entry
from webapp.texts.vocabulary.search.keys import joined, key_of

SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", " \ufe0f\ufe0e")
_CODE = re.compile(f"([{RANKS}])([{SUITS}])|([{SUITS}])([{RANKS}])")
_FILLERS = ("a", "and", "agus", "is", "s", "h")


def _code(query: str) -> str:
    return query.translate(SUIT_SIGNS).upper().replace("10", "T")


def card_coded(query: str) -> Card | None:
    """Such as 7H, 10♠ or ♦q."""
    found = _CODE.fullmatch(_code(query))
    return ((found[1] or found[4]) + (found[2] or found[3])) if found else None


def rank_coded(query: str) -> list[Entry]:
    """Such as 7 or k."""
    return [entry for rank, entry in card_names().ranks.items() if rank == _code(query)]


def entries_coded(query: str) -> list[Entry]:
    """A lone suit's sign, or the letter on a court card or an ace."""
    code, names = _code(query), card_names()
    if code in ("A", "J", "Q", "K"):
        return [names.ranks[code]]
    return [names.suits[code]] if code in names.suits and not query.isalpha() else []


def _in_digits(card: Card) -> str:
    """Such as "7 of hearts"."""
    rank = card_names().ranks[card[0]].en
    return card_name(card).en.replace(rank, card[0].replace("T", "10"), 1)


@derived()
def cards_by_name() -> dict[str, Card]:
    return {
        key_of(name): card
        for card in PACK
        for name in (*accepted_names(card), card_name(card).en, _in_digits(card))
    }


def _in_english() -> Iterator[tuple[int, str]]:
    small, tens = english().small_numbers, english().tens
    below_100 = [*small, *(f"{ten} {unit}" for ten in tens for unit in ("", *small[1:10]))]
    yield from enumerate(below_100)
    for hundreds, times in (*enumerate(small[1:10], 1), (1, "")):
        for rest, words in enumerate(("", *below_100[1:])):
            yield hundreds * 100 + rest, f"{times} hundred {words}"


def _number_key(key: str) -> str:
    """A dhà dheug, dà dheug and dha-dheug are one number."""
    words = (word for word in key.split() if word not in _FILLERS)
    return joined(" ".join(words)).replace("dh", "d")


@derived()
def _numbers_by_name() -> dict[str, int]:
    in_gaelic = ((number, say_number(str(number))) for number in range(10**MOST_DIGITS))
    return {_number_key(key_of(name)): number for number, name in (*_in_english(), *in_gaelic)}


def number_named(key: str) -> int | None:
    if key.isdecimal():
        return int(key) if len(key) <= MOST_DIGITS else None
    return _numbers_by_name().get(_number_key(key))

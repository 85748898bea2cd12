"""Marks an answer against the lexicon, so that a wrong word can be told what it means."""

import random
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from webapp.cards.pack import PACK, RANKS, SUITS, Card
from webapp.gaelic.marking import Piece, Reason, Verdict, compare, differences, tidy
from webapp.gaelic.mutations import lenite
from webapp.gaelic.spelling import strip_accents
from webapp.texts.card_names import accepted_names, card_name, card_names, rank_of, suit_of
from webapp.texts.edition import derived
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon

LONGEST_ANSWER = 100
_ENGLISH_PADDING = re.compile(r"^(?:the|an?|to) (?=.)")
_CONTRACTIONS = {"i'm": "i am", "can't": "cannot", "don't": "do not", "it's": "it is"}

Half = Literal["", "rank", "suit", "both", "neither"]


class Marking(NamedTuple):
    verdict: Verdict
    typed: Sequence[Piece]
    answer: Sequence[Piece]
    lang: str = "gd"
    reasons: tuple[Reason, ...] = ()
    # What the learner gave instead, when that is a word or card of ours.
    instead: Sentence | None = None
    # They picked its picture, and so have not seen its name.
    picked: bool = False
    # The learner gave the right word in the wrong form.
    other_form: bool = False
    # Which half of a wrongly named card was right.
    half: Half = ""


@derived(most=2048)
def _key(text: str) -> str:
    return strip_accents(tidy(text)).replace(" ", "")


@derived()
def _gaelic_words() -> dict[str, list[Entry]]:
    """Entries by their folded forms. A headword hides what is only a form of another word."""
    words: dict[str, list[Entry]] = {}
    tiers = [
        [(entry.gd, entry) for entry in lexicon()],
        [(form, e) for e in lexicon() for form in (*e.answers, *e.plurals, *e.forms.values())],
    ]
    lenitable = ("noun", "verb", "adjective", "number")
    tiers.append([(lenite(form), entry) for form, entry in tiers[1] if entry.pos in lenitable])
    for tier in tiers:
        found: dict[str, list[Entry]] = {}
        for form, entry in tier:
            found.setdefault(_key(form), []).append(entry)
        words = found | words
    return words


@derived()
def _english_words() -> dict[str, Entry]:
    entries = reversed(list(lexicon()))
    return {_key(_english(meaning)): entry for entry in entries for meaning in entry.meanings}


@derived()
def _cards() -> dict[str, Card]:
    return {_key(name): card for card in PACK for name in accepted_names(card)}


def _english(text: str) -> str:
    words = (_CONTRACTIONS.get(word, word) for word in tidy(text).split())
    return _ENGLISH_PADDING.sub("", " ".join(words))


def _is_word(text: str) -> bool:
    return _key(text) in _gaelic_words()


def senses_of(entry: Entry) -> list[Entry]:
    """The entry, and every other that is spelt the same: dath is both suit and colour."""
    same = _gaelic_words().get(_key(entry.gd), [])
    return [entry, *(other for other in same if other != entry and other.gd == entry.gd)]


def _marking(typed: str, verdict: Verdict, answer: str, reasons: tuple[Reason, ...]) -> Marking:
    if verdict == "nearly":
        return Marking(verdict, *differences(typed, answer), reasons=reasons)
    shown = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    return Marking(verdict, [Piece(shown, False)] if shown else [], [Piece(answer, False)])


def mark_gaelic(typed: str, accepted: Sequence[str], about: Entry | None = None) -> Marking:
    """Marks against any Gaelic wordings, ours first. `about` is the word that they test."""
    typed = typed[: LONGEST_ANSWER + 1]

    def is_word(text: str) -> bool:
        entries = _gaelic_words().get(_key(text), [])
        # Inside a phrase, na for nan is a dropped letter rather than a choice of word.
        whole = _key(text) == _key(typed)
        return any(whole or entry.topic != "particles" for entry in entries)

    found = compare(typed, accepted, is_word)
    marking = _marking(typed, found.verdict, found.closest, found.reasons)
    if found.verdict != "wrong":
        return marking
    if card := _cards().get(_key(typed)):
        return marking._replace(instead=card_name(card))
    word = tidy(typed) if _is_word(typed) else found.other_word
    entries = _gaelic_words().get(_key(word), []) if word else []
    if about in entries:
        return marking._replace(other_form=True)
    meanings = ", ".join(dict.fromkeys(entry.en for entry in entries))
    return marking._replace(instead=Sentence(entries[0].gd, meanings) if entries else None)


def mark_word(typed: str, entry: Entry) -> Marking:
    """Marks an attempt at an entry's Gaelic."""
    return mark_gaelic(typed, entry.answers, entry)


def mark_meaning(typed: str, entry: Entry) -> Marking:
    """Marks an attempt at the English for an entry's Gaelic."""
    typed = typed[: LONGEST_ANSWER + 1]
    senses = senses_of(entry)
    meanings = {_english(meaning): meaning for sense in senses for meaning in sense.meanings}
    for rank, rank_entry in card_names().ranks.items():
        if rank_entry in senses and rank not in "JQK":
            meanings[str(RANKS.index(rank) + 1)] = rank_entry.en
    mine = _english(typed)
    found = compare(mine, list(meanings), lambda word: _key(word) in _english_words(), False)
    if found.verdict == "nearly":
        marking = _marking(mine, "nearly", found.closest, ("slip",))
    else:
        marking = _marking(typed, found.verdict, meanings[found.closest], ())
    other = _english_words().get(_key(mine)) if found.verdict == "wrong" else None
    return marking._replace(lang="en", instead=Sentence(other.gd, other.en) if other else None)


def mark_card(typed: str, card: Card) -> Marking:
    """Marks an attempt at a card's Gaelic name."""
    marking = mark_gaelic(typed, accepted_names(card))
    if marking.verdict != "wrong" or not marking.typed:
        return marking
    words = tidy(typed[:LONGEST_ANSWER]).split()

    def names(entry: Entry) -> bool:
        forms = [form.split()[-1] for form in entry.answers]
        return any(compare(word, forms, _is_word).verdict != "wrong" for word in words)

    halves: list[Half] = ["neither", "rank", "suit", "both"]
    return marking._replace(half=halves[names(rank_of(card)) + 2 * names(suit_of(card))])


def neighbours_of(card: Card, chance: random.Random, count: int = 3) -> list[Card]:
    """Cards easily taken for this one. With three, each rank and suit on offer comes twice, so
    neither half of the name is enough and the odd one out is no clue."""
    place = RANKS.index(card[0].upper())
    rank, suit = RANKS[place], card[1].upper()
    ranks = [RANKS[(place + step) % len(RANKS)] for step in chance.sample((-1, 1, -2, 2), 4)]
    suits = chance.sample([other for other in SUITS if other != suit], 3)
    square = [rank + suits[0], ranks[0] + suit, ranks[0] + suits[0]]
    further = [other + either for other in ranks[1:] for either in (suit, suits[0])]
    return (square + further)[:count]

"""Fills the slots by which a content file quotes a card, {7H}, or a phrase, {say do-you-have 7}."""

import re
from typing import TypeVar

from msgspec.structs import replace

from webapp.cards.pack import PACK, RANKS, SUITS
from webapp.cards.wording import CardName, Counted, OneOfRank, OneOfSuit, Phrase, Term, Wording
from webapp.texts.glossing.readings import GAP
from webapp.texts.sentence import LANGUAGES, Sentence
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import capitalised, translate

SLOT = re.compile(rf"\{{([{RANKS}][{SUITS}]|say [^{{}}]+)\}}")
_FLAGS = {"please", "polite", "last", "bare", "gaelic"}

AnySentence = TypeVar("AnySentence", bound=Sentence)


class BrokenSlot(ValueError):
    pass


def _known(word_id: str) -> str:
    if word_id not in lexicon():
        raise BrokenSlot(f'"{word_id}" is not in the lexicon')
    return word_id


def _filling(code: str) -> Wording:
    if code in PACK:
        return CardName(code)
    if code in tuple(RANKS):
        return OneOfRank(code)
    if code in tuple(SUITS):
        return OneOfSuit(code)
    if counted := re.fullmatch(r"([0-9]{1,3})\*(.+)", code):
        return Counted(_known(counted[2]), int(counted[1]))
    word_id, _, form = code.partition(".")
    return Term(_known(word_id), form)


def _phrase(inside: str) -> Phrase:
    word_id, *rest = inside.split()[1:] or [""]
    names = [_known(code.removeprefix("to=")) for code in rest if code.startswith("to=")]
    fillings = [_filling(code) for code in rest if code not in _FLAGS and code[:3] != "to="]
    gaps = lexicon()[_known(word_id)].en.count(GAP)
    if fillings and len(fillings) != gaps:
        raise BrokenSlot(f'"{word_id}" needs one filling for each {GAP}, and has {gaps}')
    return Phrase(
        word_id,
        tuple(fillings),
        to=names[0] if names else "",
        please="please" in rest,
        name_last="last" in rest,
        polite="polite" in rest,
    )


def slot_text(inside: str) -> Sentence:
    """What stands for the slot that has this between its braces."""
    if inside in PACK:
        return translate(CardName(inside))
    said, flags = translate(_phrase(inside)), inside.split()[2:]
    if "bare" in flags:
        said = replace(said, gd=said.gd.rstrip(".!"), en=said.en.rstrip(".!"))
    return replace(said, en=said.gd) if "gaelic" in flags else said


def phrase_in(sentence: Sentence) -> Phrase | None:
    """The phrase, if the sentence is that one slot and nothing else."""
    slot = SLOT.fullmatch(sentence.gd)
    return _phrase(slot[1]) if slot and slot[1] not in PACK else None


def fill_slots(sentence: AnySentence) -> AnySentence:
    senses = {}

    def in_language(lang: str) -> str:
        def fill(slot: re.Match[str]) -> str:
            said = slot_text(slot[1])
            senses.update(said.senses)
            return said[lang] if slot.start() else capitalised(said[lang])

        return SLOT.sub(fill, sentence[lang])

    gaelic, english = map(in_language, LANGUAGES)
    return replace(sentence, gd=gaelic, en=english, senses=senses | sentence.senses)

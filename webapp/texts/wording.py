"""Puts what a game wants said into both languages."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from webapp.cards.wording import (
    CardName,
    Counted,
    Line,
    OneOfRank,
    OneOfSuit,
    Phrase,
    RankName,
    Speech,
    SuitName,
    Term,
    Vocative,
    Wording,
)
from webapp.gaelic.mutations import lenite
from webapp.texts.card_names import card_name, card_names, rank_of, suit_of
from webapp.texts.catalogue import Values, catalogue
from webapp.texts.edition import derived
from webapp.texts.glossing.readings import GAP
from webapp.texts.numbers import MOST_IN_WORDS, say_number
from webapp.texts.polite import polite_form
from webapp.texts.sentence import LANGUAGES, Sentence
from webapp.texts.vocabulary.lexicon import lexicon

PLEASE = "please"  # its id in the lexicon


def capitalised(words: str) -> str:
    first = 2 if words.startswith("'") else 1
    return words[:first].upper() + words[first:]


def with_fillings(frame: str, fillings: Iterable[str]) -> str:
    for filling in fillings:
        frame = frame.replace(GAP, filling, 1)
    return frame


def joined(parts: Iterable[str], ending: str) -> str:
    """One sentence of what is said, a name and "please", in the order given."""
    return capitalised(", ".join(part.rstrip(".?!") for part in parts)) + ending


def ending_of(words: str, otherwise: str = "") -> str:
    return words[-1] if words.endswith((".", "?", "!")) else otherwise


def _senses(parts: Iterable[object]) -> dict[str, str]:
    sentences = (part for part in parts if isinstance(part, Sentence))
    return {word: sense for sentence in sentences for word, sense in sentence.senses.items()}


def _in_a_gap(filling: Wording) -> Sentence:
    said = translate(filling)
    return replace(said, en=f"the {said.en}") if isinstance(filling, CardName) else said


def _spoken(phrase: Phrase) -> Sentence:
    if phrase.then:
        both = translate(replace(phrase, then=None)), translate(phrase.then)
        gaelic, english = (" ".join(one[lang] for one in both) for lang in LANGUAGES)
        return Sentence(gaelic, english, _senses(both))
    entry, fillings = lexicon()[phrase.id], [*map(_in_a_gap, phrase.fillings)]
    is_plural = any(isinstance(one, Counted) and one.num != 1 for one in phrase.fillings)
    form = Term(phrase.id, "plural" if is_plural else "")

    def in_language(lang: str) -> str:
        # The brackets of "yes (I have, it is)" explain it, and are not said.
        frame = re.sub(r" \(.*?\)", "", translate(form)[lang])
        parts = [frame, translate(Term(PLEASE))[lang]] if phrase.please else [frame]
        if phrase.polite and lang == "gd":
            parts = list(map(polite_form, parts))
        parts[0] = with_fillings(parts[0], (filling[lang] for filling in fillings))
        if phrase.to:
            name = translate(Term(phrase.to, "vocative"))[lang]
            parts.insert(1 if phrase.name_last else 0, name)
        return joined(parts, ending_of(frame, entry.ending))

    return Sentence(in_language("gd"), in_language("en"), _senses(fillings))


def _counted(noun: str, num: int) -> Sentence:
    one, several = translate(Term(noun)), translate(Term(noun, "plural"))
    if num in (1, 2, 11, 12):
        gaelic = one.gd if num % 10 == 1 and one.gd[0] in "dts" else lenite(one.gd)
    else:
        gaelic = several.gd if 0 < num < 20 else one.gd
    in_words = 0 < num <= MOST_IN_WORDS
    return Sentence(
        say_number(str(num), gaelic) if in_words else f"{num} {gaelic}",
        f"{num} {(one if num == 1 else several).en}",
    )


def _quoted(speech: Speech) -> Sentence:
    name, said = translate(speech.name), [translate(words) for words in speech.words]
    gaelic, english = (
        f"{capitalised(name[lang])}: “{' '.join(sentence[lang] for sentence in said)}”"
        for lang in LANGUAGES
    )
    return Sentence(gaelic, english, _senses(said))


def _filled(line: Line) -> Sentence:
    values: Values = {
        name: value if isinstance(value, int) else translate(value) for name, value in line.values
    }
    if isinstance(count := values.get("num"), int) and line.plural:
        said = catalogue().say_count(line.english, line.plural, count, values)
    else:
        said = catalogue().say(line.english, values)
    return Sentence(said.gd, said.en, _senses((*values.values(), said)))


@derived(most=2048)
def translate(wording: Wording) -> Sentence:
    match wording:
        case CardName(card):
            return card_name(card)
        case RankName(rank):
            return translate(Term(rank_of(rank).id))
        case OneOfRank(rank):
            name = translate(Term(rank_of(rank).id, "alone"))
            english = f"{'an' if name.en[0] in 'aeiou' else 'a'} {name.en}"
            return Sentence(name.gd, english, {name.gd: rank_of(rank).id})
        case SuitName(suit):
            return translate(Term(card_names().suits[suit].id, "plural"))
        case OneOfSuit(suit):
            name = translate(Term(card_names().suits[suit].id))
            return Sentence(name.gd, f"a {name.en}")
        case Counted(noun, num):
            return _counted(noun, num)
        case Vocative(word_id):
            name = translate(Term(word_id, "vocative"))
            return Sentence(capitalised(name.gd), name.en)
        case Speech():
            return _quoted(wording)
        case Term(word_id, form):
            entry = lexicon()[word_id]
            gaelic = dict[str, str](entry.forms.items()).get(form, entry.gd)
            english = dict[str, str](entry.en_forms.items()).get(form, entry.en)
            # A name's `en` describes it, and the name itself is the same in English.
            return Sentence(gaelic, entry.gd if entry.pos == "name" else english)
        case Phrase():
            return _spoken(wording)
    return _filled(wording)


def ids_in(wording: Wording) -> tuple[str, ...]:
    """The lexicon's entries that it is made of: a phrase's own, and then its fillings'."""
    match wording:
        case CardName(card):
            return rank_of(card).id, suit_of(card).id
        case RankName(rank) | OneOfRank(rank):
            return (rank_of(rank).id,)
        case SuitName(suit) | OneOfSuit(suit):
            return (card_names().suits[suit].id,)
        case Counted(noun, num):
            numbers = lexicon().in_topic("numbers")
            return *(one.id for one in numbers if say_number(str(num)) in one.answers), noun
        case Term(word_id) | Vocative(word_id):
            return (word_id,)
        case Phrase(word_id, fillings):
            parts = (*fillings, wording.then) if wording.then else fillings
            return word_id, *(one for part in parts for one in ids_in(part))
    return ()

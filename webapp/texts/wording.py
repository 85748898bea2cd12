"""Puts what a game wants said into both languages."""

from webapp.cards.wording import (
    CardName,
    Line,
    OneOfRank,
    Phrase,
    RankName,
    Speech,
    Term,
    Vocative,
    Wording,
)
from webapp.texts.card_names import card_name, card_names
from webapp.texts.catalogue import Values, catalogue
from webapp.texts.edition import derived
from webapp.texts.glossing.readings import GAP
from webapp.texts.sentence import LANGUAGES, Sentence
from webapp.texts.vocabulary.lexicon import lexicon


def _capitalised(words: str) -> str:
    first = 2 if words.startswith("'") else 1
    return words[:first].upper() + words[first:]


def _aloud(words: str) -> str:
    return _capitalised(words) + ("" if words[-1] in "?!" else "!")


def _spoken(phrase: Phrase, lang: str) -> str:
    words = translate(Term(phrase.id))[lang]
    for filling in phrase.fillings:
        words = words.replace(GAP, translate(filling)[lang], 1)
    if phrase.please:
        core = words.rstrip("?!")
        words = f"{core}, {translate(Term('please'))[lang]}{words[len(core) :]}"
    if phrase.to:
        words = f"{translate(Vocative(phrase.to))[lang]}, {words}"
    return _aloud(words)


def _quoted(speech: Speech) -> Sentence:
    name, said = translate(speech.name), [translate(words) for words in speech.words]
    gaelic, english = (
        f"{_capitalised(name[lang])}: “{' '.join(sentence[lang] for sentence in said)}”"
        for lang in LANGUAGES
    )
    senses = {word: sense for sentence in said for word, sense in sentence.senses.items()}
    return Sentence(gaelic, english, senses)


def _filled(line: Line) -> Sentence:
    values: Values = {
        name: value if isinstance(value, int) else translate(value) for name, value in line.values
    }
    if isinstance(count := values.get("num"), int) and line.plural:
        return catalogue().say_count(line.english, line.plural, count, values)
    return catalogue().say(line.english, values)


@derived(most=2048)
def translate(wording: Wording) -> Sentence:
    match wording:
        case CardName(card):
            return card_name(card)
        case RankName(rank):
            return translate(Term(card_names().ranks[rank].id))
        case OneOfRank(rank):
            name = translate(RankName(rank))
            return Sentence(name.gd, f"{'an' if name.en[0] in 'aeiou' else 'a'} {name.en}")
        case Vocative(word_id):
            name = translate(Term(word_id, "vocative"))
            return Sentence(_capitalised(name.gd), name.en)
        case Speech():
            return _quoted(wording)
        case Term(word_id, form):
            entry = lexicon()[word_id]
            forms = {str(name): spelling for name, spelling in entry.forms.items()}
            # A name's `en` describes it, and the name itself is the same in English.
            return Sentence(
                forms.get(form, entry.gd), entry.gd if entry.pos == "name" else entry.en
            )
        case Phrase():
            return Sentence(_spoken(wording, "gd"), _spoken(wording, "en"))
    return _filled(wording)

"""The other ways of saying a thing that the lexicon implies, and which entry a spelling is."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, product

from webapp.gaelic.article import plural_with_article, with_article
from webapp.gaelic.marking import tidy
from webapp.gaelic.mutations import lenite
from webapp.gaelic.spelling import fold, strip_accents
from webapp.texts.edition import derived
from webapp.texts.vocabulary.lexicon import Entry, lexicon

MOST_VARIANTS = 24
# Inside a phrase, na for nan is a dropped letter. Agam for agad is a choice of word.
LONGEST_SLIPPED_PARTICLE = 3
_ARTICLES = ("an", "am", "a'")
# Their alternatives, aonan and dhà, stand alone as a trì does.
_ONE_FORM_COUNTS = ("one", "two")
_DISTINCT_PARTS = {"noun", "verb", "adjective", "adverb"}
# Where either spelling is right.
_THA_BEFORE_VOWEL = re.compile(r"\ba th[a'](?= [aeiouàèìòù])")
# At a comma or between two questions, but not inside brackets.
_BETWEEN_MEANINGS = re.compile(r"(?:[,;]|(?<=\?)) (?![^(]*\))")


@derived(most=2048)
def key_of(text: str) -> str:
    return strip_accents(tidy(text)).replace(" ", "")


@derived()
def _entries_by_key() -> dict[str, list[Entry]]:
    """A headword hides what is only a form of another word."""
    heads = [(entry.gd, entry) for entry in lexicon()]
    forms = [(form, e) for e in lexicon() for form in (*e.answers, *e.plurals, *e.forms.values())]
    lenitable = ("noun", "verb", "adjective", "number")
    lenited = [(lenite(form), entry) for form, entry in forms if entry.pos in lenitable]
    definite = [(form, entry) for entry in lexicon() for form in definite_forms(entry)]
    words: dict[str, list[Entry]] = {}
    for tier in (heads, forms, lenited, definite):
        found: dict[str, list[Entry]] = {}
        for form, entry in tier:
            found.setdefault(key_of(form), []).append(entry)
        words = found | words
    return words


def entries_spelt(text: str) -> list[Entry]:
    return _entries_by_key().get(key_of(text), [])


def is_word_in(typed: str) -> Callable[[str], bool]:
    """Tells a real word from a slip of the finger, in this answer."""

    def is_word(text: str) -> bool:
        chosen = key_of(text) == key_of(typed) or len(text) > LONGEST_SLIPPED_PARTICLE
        return any(chosen or entry.topic != "particles" for entry in entries_spelt(text))

    return is_word


def senses_of(entry: Entry) -> list[Entry]:
    """The entry, and every other that is spelt the same: dath is both suit and colour."""
    same = entries_spelt(entry.gd)
    return [entry, *(other for other in same if other != entry and other.gd == entry.gd)]


def each_meaning(english: str) -> list[str]:
    """Gives other and another for “other, another”."""
    return _BETWEEN_MEANINGS.split(english)


@derived()
def _listed_meanings() -> dict[Entry, set[str]]:
    return {
        entry: {tidy(one) for listed in entry.meanings for one in each_meaning(listed)}
        for entry in lexicon()
    }


@derived()
def synonyms_of(entry: Entry) -> list[Entry]:
    """The other entries that a prompt of this one's English and part of speech also asks for."""
    asked = set(map(tidy, each_meaning(entry.en)))
    return [
        other
        for other, meanings in _listed_meanings().items()
        if asked <= meanings
        and other != entry
        and len({entry.pos, other.pos} & _DISTINCT_PARTS) < 2
    ]


@derived()
def _nouns() -> dict[str, Entry]:
    nouns = [entry for entry in lexicon() if entry.pos == "noun"]
    return {fold(form): noun for noun in nouns for form in (*noun.plurals, noun.gd)}


def gender_of(answer: str) -> str:
    """m or f, by the noun that it starts with. Empty if that is not known, or is a plural."""
    first = fold(answer).partition(" ")[0]
    noun = _nouns().get(first)
    return noun.gender if noun and fold(noun.gd) == first and noun.gender in ("m", "f") else ""


def is_plural(answer: str) -> bool:
    first = fold(answer).partition(" ")[0]
    return first in _nouns() and fold(_nouns()[first].gd) != first


def definite_forms(entry: Entry) -> dict[str, str]:
    """Each answer with the article, and how to show it. Where the gender is not known either
    article will do, and the word is shown bare, since one of the two is wrong."""
    found = {}
    for answer in filter(lambda answer: _takes_article(entry, answer), entry.answers):
        if is_plural(answer):
            found[plural_with_article(answer)] = plural_with_article(answer)
        elif gender := gender_of(answer):
            found[with_article(answer, gender == "f")] = with_article(answer, gender == "f")
        else:
            found |= {with_article(answer, feminine): answer for feminine in (False, True)}
    return found


def _takes_article(entry: Entry, answer: str) -> bool:
    first = fold(answer).partition(" ")[0]
    if entry.pos == "noun" or entry.topic == "ranks":
        return first not in ("", "a", *_ARTICLES)
    return entry.pos == "phrase" and first in _nouns()


@derived()
def _alternatives() -> dict[tuple[str, ...], list[tuple[str, Entry]]]:
    """By the words that they can replace."""
    found: dict[tuple[str, ...], list[tuple[str, Entry]]] = {}
    for entry in lexicon():
        alone = (entry.forms["alone"], *entry.answers) if "alone" in entry.forms else ()
        for ours, *others in filter(None, ((entry.gd, *entry.alternatives), entry.plurals, alone)):
            for other in others:
                found.setdefault(tuple(tidy(ours).split()), []).append((tidy(other), entry))
    return found


def _choices(words: list[str]) -> Iterator[list[str]]:
    """For each word or set phrase in turn, what can stand in its place."""
    start = 0
    while start < len(words):
        ends = range(len(words), start, -1)
        end = next((e for e in ends if tuple(words[start:e]) in _alternatives()), start + 1)
        ours, following = words[start:end], entries_spelt(" ".join(words[end : end + 1]))
        others = _alternatives().get(tuple(ours), [])
        if len(ours) == len(words) or (start and words[start - 1] in _ARTICLES):
            others = []  # the article's form depends on the noun
        elif any(entry.pos == "noun" for entry in following):
            # A trì stands alone, and counts nothing.
            alike = [(text, entry) for text, entry in others if len(text.split()) == len(ours)]
            others = [(text, entry) for text, entry in alike if entry.id not in _ONE_FORM_COUNTS]
        yield list(dict.fromkeys([" ".join(ours), *(text for text, _ in others)]))
        start = end


@derived(most=1024)
def variants_of(phrase: str) -> list[str]:
    """The phrase with its words' alternatives: naodh cairtean for naoi cairtean."""
    choices = product(*_choices(tidy(phrase).split()))
    wordings = [" ".join(words) for words in islice(choices, MOST_VARIANTS)]
    wordings += [_THA_BEFORE_VOWEL.sub(tha, one) for tha in ("a tha", "a th'") for one in wordings]
    return list(dict.fromkeys(wordings))[1:]

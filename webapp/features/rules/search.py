"""Finds the rule that answers a player's question, put in their own words in either language."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import log
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from webapp.gaelic.mutations import unlenite
from webapp.texts.edition import derived
from webapp.texts.rulebook import Rule, rulebook
from webapp.texts.sentence import LANGUAGES
from webapp.texts.vocabulary.search.keys import key_of, stem_of

LONGEST_QUERY = 100
MOST_FOUND = 5
SHARE_OF_BEST = 0.45  # a rule that scores less than this is no answer
SHORTEST_MISSPELT = 5  # letters: a shorter word is one slip away from too many others
# A word counts for more in what a rule is about than in what it happens to say.
ABOUT, SAYS = 1.0, 0.5
PAIR = 0.5  # for two words that also stand together in the rule


class _Index(NamedTuple):
    weights: dict[str, dict[str, float]]  # by rule, and then by word or pair of words
    rarity: dict[str, float]


def _words(text: str, lang: str) -> list[str]:
    key = key_of(text)
    return stem_of(key).split() if lang == "en" else list(map(unlenite, key.split()))


def _terms(words: list[str]) -> dict[str, float]:
    return dict.fromkeys(words, 1.0) | dict.fromkeys(map(" ".join, pairwise(words)), PAIR)


def _texts(rule: Rule, lang: str) -> Iterator[tuple[str, float]]:
    """The weightier come last."""
    yield from ((sentence[lang], SAYS) for sentence in rule.sentences)
    yield from ((about[lang], ABOUT) for about in (rule.title, rule.question) if about)
    if lang == "en":
        yield from ((words, ABOUT) for words in rule.asked_as)


@derived()
def _index(game: str, lang: str) -> _Index:
    weights = {
        rule.id: {
            term: weight
            for text, weight in _texts(rule, lang)
            for term in _terms(_words(text, lang))
        }
        for rule in rulebook(game).rules
    }
    holders = Counter(term for terms in weights.values() for term in terms)
    return _Index(weights, {term: log(len(weights) / count) for term, count in holders.items()})


def _respelt(word: str, index: _Index) -> str:
    if len(word) < SHORTEST_MISSPELT:
        return word
    nearest = process.extractOne(word, index.rarity.keys(), scorer=OSA.distance, score_cutoff=1)
    return nearest[0] if nearest else word


def _scores(game: str, query: str, lang: str) -> Counter[str]:
    index, scores = _index(game, lang), Counter[str]()
    asked = _terms([_respelt(word, index) for word in _words(query, lang)])
    for rule, weights in index.weights.items():
        shared = asked.keys() & weights.keys()
        score = sum(asked[term] * weights[term] * index.rarity[term] for term in shared)
        scores[rule] = round(1000 * score)
    return scores


def find_rules(game: str, query: str) -> list[Rule]:
    """Best first. The query is taken to be in the language in which it fits some rule best."""
    rankings = (_scores(game, query, lang).most_common(MOST_FOUND) for lang in LANGUAGES)
    ranking = max(rankings, key=lambda ranked: ranked[0][1])
    rules = {rule.id: rule for rule in rulebook(game).rules}
    return [rules[rule] for rule, score in ranking if score > SHARE_OF_BEST * ranking[0][1]]

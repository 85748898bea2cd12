"""The patterns of content/card-questions.toml, with the rules that the lexicon gives them."""

from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from webapp.cards.pack import PACK
from webapp.gaelic.article import with_article, without_article
from webapp.gaelic.mutations import lenite, starts_with_vowel
from webapp.gaelic.patterns import Rules, rule_in
from webapp.gaelic.words import split_words
from webapp.texts.card_names import accepted_names, card_names
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError, read_toml
from webapp.texts.glossing.readings import GAP
from webapp.texts.polite import polite_form
from webapp.texts.vocabulary.lexicon import Entry, lexicon

PATH = CONTENT / "card-questions.toml"
QUESTION, TOPIC = "{question}", "{topic}"


def _plain(gaelic: str) -> str:
    """A speaker's wording, with nothing in it that a pattern would take for a sign."""
    return " ".join(split_words(gaelic))


def _each(entries: Mapping[str, Entry], forms: Callable[[Entry], Iterable[str]]) -> list[str]:
    return [f"{form} #{tag}" for tag, entry in entries.items() for form in forms(entry)]


def _bare(entry: Entry) -> list[str]:
    names = (entry.gd, *(one for one in entry.alternatives if not without_article(one)))
    return list(map(_plain, names))


def _counted(rank: Entry) -> list[str]:
    return [_plain(one) for one in rank.answers if one.startswith("a ")]


def _plurals(entry: Entry) -> list[str]:
    return list(map(_plain, entry.plurals))


def _singular_for_plural(suit: Entry) -> list[str]:
    return [f"{one}>{several}" for one, several in zip(_bare(suit), _plurals(suit), strict=False)]


def _definite(rank: Entry) -> list[str]:
    genders = [rank.gender == "f"] if rank.gender else [False, True]
    return [with_article(one, is_feminine) for one in _bare(rank) for is_feminine in genders]


def _card_rules() -> dict[str, list[str]]:
    ranks, suits = card_names().ranks, card_names().suits
    numbers = {rank: entry for rank, entry in ranks.items() if rank not in "JQK"}

    def changed(entries: Mapping[str, Entry], change: Callable[[str], str]) -> list[str]:
        return _each(entries, lambda entry: map(change, _bare(entry)))

    def genitive(entry: Entry) -> list[str]:
        return [_plain(entry.forms.get("genitive", entry.gd)), *_bare(entry)]

    return {
        "card-name": [
            f"{_plain(name)} #{card[0]} #{card[1]}"
            for card in PACK
            for name in accepted_names(card)
        ],
        "rank": _each(ranks, _bare),
        "ranks": _each(ranks, _plurals),
        "number": _each(numbers, lambda rank: [*_bare(rank), *_counted(rank)]),
        "counted-rank": _each(ranks, _counted),
        "the-rank": _each(ranks, _definite),
        "rank-genitive": _each(ranks, genitive),
        "lenited-rank": changed(ranks, lenite),
        "h-rank": changed(ranks, lambda one: f"h-{one}" if starts_with_vowel(one) else one),
        # After a preposition and the article, either gender changes as the feminine does.
        "the-dative-rank": changed(ranks, lambda one: with_article(one, True)),
        "dative-rank": changed(ranks, lambda one: with_article(one, True).partition(" ")[2]),
        "suit": _each(suits, _bare),
        "suits": _each(suits, _plurals),
        "suit-genitive": _each(suits, genitive),
        "lenited-suit": changed(suits, lenite),
        "lenited-suits": _each(suits, lambda suit: map(lenite, _plurals(suit))),
        "suit-for-suits": _each(suits, _singular_for_plural),
    }


def _entry_rule(rule: str) -> list[str]:
    word_id, _, filling = rule.partition(":")
    if word_id not in lexicon():
        raise ContentError(PATH, rule, "broken reference: it is no rule, and not in the lexicon")
    answers = lexicon()[word_id].answers
    wordings = dict.fromkeys((*answers, *map(polite_form, answers)))
    return [f" {{{filling}}} ".join(map(_plain, one.split(GAP))) for one in wordings]


@derived()
def card_questions() -> Rules:
    rules = _card_rules() | read_toml(PATH, dict[str, list[str]])
    uses: dict[str, set[str]] = {}
    waiting = {rule_in(QUESTION), rule_in(TOPIC)}
    while waiting:
        rule = waiting.pop()
        if rule not in rules:
            rules[rule] = _entry_rule(rule)
        uses[rule] = {rule_in(token) for one in rules[rule] for token in one.split()} - {""}
        waiting |= uses[rule] - uses.keys()
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        raise ContentError(PATH, error.args[1][0], "a rule cannot use itself") from None
    return rules

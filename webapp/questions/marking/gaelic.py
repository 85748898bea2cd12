"""Marks Gaelic: a word or a count."""

from collections.abc import Sequence

from webapp.cards.pack import PACK, Card
from webapp.gaelic.article import without_article
from webapp.gaelic.marking import Flaw, compare, tidy
from webapp.questions.marking.sentences import mark_talk
from webapp.questions.marking.verdicts import (
    LONGEST_ANSWER,
    Marking,
    in_digits,
    marking_of,
    wrong_words,
)
from webapp.questions.marking.wordings import (
    definite_forms,
    entries_spelt,
    gender_of,
    is_word_in,
    key_of,
    synonyms_of,
    variants_of,
)
from webapp.texts.card_names import accepted_names, card_name
from webapp.texts.edition import derived
from webapp.texts.glossing.readings import GAP
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry

_ARTICLE_FLAWS: dict[str, Flaw] = {"m": "masculine-article", "f": "feminine-article", "": "article"}


@derived()
def _cards() -> dict[str, Card]:
    return {key_of(name): card for card in PACK for name in accepted_names(card)}


def mark_gaelic(typed: str, accepted: Sequence[str], about: Entry | None = None) -> Marking:
    """Marks against any Gaelic wordings, ours first. `about` is the word that they test."""
    typed = typed[: LONGEST_ANSWER + 1]
    variants = {variant: answer for answer in accepted for variant in variants_of(answer)}
    found = compare(typed, [*accepted, *variants], is_word_in(typed))
    if found.verdict == "right":
        ours = found.closest if found.closest in accepted else variants[found.closest]
        return marking_of(typed, "right", ours)
    marking = in_digits(typed, marking_of(typed, found.verdict, found.closest, found.reasons))
    if found.verdict == "nearly" or not marking.counts:
        return marking
    if card := _cards().get(key_of(typed)):
        return marking._replace(instead=card_name(card))
    entries = entries_spelt(typed) or entries_spelt(found.other_word)
    if about in entries:
        return marking._replace(other_form=True)
    if entries:
        meanings = ", ".join(dict.fromkeys(entry.en for entry in entries))
        return marking._replace(instead=Sentence(entries[0].gd, meanings))
    if " " in tidy(found.closest):
        return wrong_words(typed, found.closest)
    return marking._replace(reasons=("spelling",))


def mark_word(typed: str, entry: Entry) -> Marking:
    """Marks an attempt at an entry's Gaelic, with or without the article."""
    whole = typed[: LONGEST_ANSWER + 1]
    typed = _gap_left_empty(whole, entry.gd)
    marking = mark_gaelic(typed, entry.answers, entry)
    if marking.verdict == "right":
        return marking
    if entry.topic == "table-talk" and (talk := mark_talk(whole, entry)).verdict != "wrong":
        return talk
    for other in synonyms_of(entry):
        if (found := compare(typed, other.answers)).verdict == "right":
            return marking_of(typed, "right", found.closest)._replace(ours=entry.gd)
    if marking.verdict == "nearly" and "slip" not in marking.reasons:
        return marking
    return _mark_with_article(typed, entry) or marking


def _gap_left_empty(typed: str, phrase: str) -> str:
    """Whatever the learner puts in the gap of a bheil … agad? is their own affair."""
    if GAP not in phrase:
        return typed
    before, after = (len(tidy(part).split()) for part in phrase.split(GAP, 1))
    words = tidy(typed).split()
    return " ".join(words[:before] + words[max(before, len(words) - after) :])


def _mark_with_article(typed: str, entry: Entry) -> Marking | None:
    """None unless this is the entry's noun after some form of the article."""
    forms, noun = definite_forms(entry), without_article(tidy(typed))
    if not (forms and noun):
        return None
    whole = compare(typed, list(forms))
    if whole.verdict == "right":
        return marking_of(typed, "right", forms[whole.closest])
    if whole.verdict == "nearly" and "slip" not in whole.reasons and "hyphen" in whole.reasons:
        return marking_of(typed, "nearly", forms[whole.closest], whole.reasons)
    nouns = {without_article(tidy(form)): form for form in forms}
    bare = compare(noun, list(nouns), lambda word: bool(entries_spelt(word)))
    if bare.verdict == "wrong":
        return None
    # Slips in the noun are told as slips, but am for an is the wrong article.
    if whole.verdict == "nearly" and ("slip" in bare.reasons or "slip" not in whole.reasons):
        return marking_of(typed, "nearly", forms[whole.closest], whole.reasons)
    flaws = (_ARTICLE_FLAWS[gender_of(bare.closest)], *bare.reasons)
    return marking_of(typed, "nearly", forms[nouns[bare.closest]], flaws)


def mark_count(typed: str, phrase: str, number: Entry, how_many: int) -> Marking:
    """Marks a number with its noun, such as trì cairtean."""
    marking = mark_gaelic(typed, [phrase])
    if marking.verdict != "wrong" or not marking.typed or not marking.counts:
        return marking

    def is_the_number(text: str) -> bool:
        return compare(text, number.answers, lambda word: True).verdict != "wrong"

    said = tidy(typed[:LONGEST_ANSWER])
    first, _, noun = said.rpartition(" ")
    wanted = phrase.rpartition(" ")[2]
    noun_id = tuple(entry.id for entry in entries_spelt(wanted)[:1])
    if is_the_number(said):
        return marking._replace(reasons=("noun-missing",), instead=None, missed=noun_id)
    same_noun = set(entries_spelt(noun)) & set(entries_spelt(wanted))
    if is_the_number(first) and same_noun and key_of(noun) != key_of(wanted):
        flaw: Flaw = "plural-needed" if how_many > 2 else "singular-needed"
        return marking._replace(reasons=(flaw,), instead=None, missed=noun_id)
    return marking

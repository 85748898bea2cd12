"""The names of parts of speech, genders, forms and kinds of evidence, in both languages."""

from webapp.texts.catalogue import say
from webapp.texts.edition import derived
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.entry import Entry
from webapp.texts.vocabulary.respellings import Origin, Respelling


@derived()
def kinds() -> dict[str, Sentence]:
    return {
        "noun": say("noun"),
        "noun m": say("masculine noun"),
        "noun f": say("feminine noun"),
        "noun m/f": say("masculine or feminine noun"),
        "verb": say("verb"),
        "adjective": say("adjective"),
        "adverb": say("adverb"),
        "number": say("number"),
        "phrase": say("phrase"),
        "name": say("name"),
        "article": say("article"),
        "preposition": say("preposition"),
        "pronoun": say("pronoun"),
        "conjunction": say("conjunction"),
        "particle": say("particle"),
    }


def kind_of(entry: Entry) -> Sentence:
    """The part of speech, with a noun's gender."""
    return kinds().get(f"{entry.pos} {entry.gender}") or kinds()[entry.pos]


@derived()
def form_names() -> dict[str, Sentence]:
    return {
        "plural": say("plural"),
        "genitive": say("genitive"),
        "dative": say("dative"),
        "vocative": say("vocative"),
        "comparative": say("comparative"),
        "before_vowel": say("before a vowel"),
        "variant": say("another form"),
        "alone": say("on its own"),
        "polite": say("polite form"),
        "command": say("command"),
        "present": say("present tense"),
        "past": say("past tense"),
        "future": say("future tense"),
        "relative_future": say("relative future"),
        "dependent": say("dependent form"),
        "conditional": say("conditional"),
        "passive": say("passive"),
        "verbal_noun": say("verbal noun"),
        "rest": say("the second part of the phrase"),
        "lenited": say("lenited"),
        "prefixed": say("with a letter in front"),
    }


def evidence_of(entry: Entry) -> Sentence:
    if entry.evidence == "coined":
        return say("Coined for this site.")
    if entry.evidence == "unsourced":
        return say("Everyday Gaelic, but we did not look it up in a source.")
    if entry.evidence == "extended":
        return say("Seen in another sense, and extended by us.")
    if entry.seen_in_card_play:
        return say("Seen in this sense, in card play.")
    return say("Seen in this sense, but not in card play.")


def origin_of(respelling: Respelling) -> Sentence:
    if respelling.origin == Origin.SPEAKER:
        return say("A fluent speaker gave us this.")
    if respelling.origin == Origin.IPA:
        return say("Worked out from the IPA.")
    return say("This is our estimate, in whole or in part.")

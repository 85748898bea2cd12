import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.cards.pack import PACK
from webapp.gaelic.spelling import fold
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import say
from webapp.texts.glossing.usage import rule_sentences
from webapp.texts.notes import grammar_notes
from webapp.texts.numbers import say_number
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.search import MOST_ENTRIES, search

BEST = {
    "pile": ["chruaich", "cruachan", "na cruaiche", "air a’ chruaich"],
    "card": ["A' CHAIRT", "a`chairt", "nan cairtean", "cards"],
    "layout": ["an t-sreath", "tsreath"],
    "ace": ["an t-aon"],
    "king": ["righ", "rígh", unicodedata.normalize("NFD", "RÌGH"), "the King", "kings", "k"],
    "queen": ["bhanrigh", "bànrigh"],
    "spades": ["speur", "♠"],
    "hearts": ["heart", "♥\ufe0f"],
    "shout": ["dh’èigh", "dh'eigh", "dheigh"],
    "get": ["fhuair"],
    "give": ["thug", "given"],
    "deal": ["dealing", "dealt", "deals"],
    "win": ["winning", "won", "bhuannaicheas"],
    "shuffle": ["to shuffle", "shuffling", "measgaichte"],
    "play": ["played", "playing", "cluichibh", "chluicheamaid"],
    "pick-up": ["togaidh", "thogadh", "picks up", "picking up"],
    "leave": ["dh'fhàgadh", "d'fhàg"],
    "answer-verb": ["fhreagrainn"],
    "again": ["arithist", "a rithist"],
    "deck-pack": ["deck"],
    "face-up": ["face-up", "faceup"],
    "i-do-not-understand": ["I don’t understand", "dont understand"],
    "player": ["cluichead"],
    "calum": ["Chaluim"],
    "gaelic": ["Gàidhlig", "gaidhlig", "Gaelic"],
    "lenition": ["lenition"],
    "i-do-not-have": ["I don't have", "i dont have a king", "chan eil rìgh agam"],
    "do-you-have": ["do you have a seven", "Have you got an ace?", "a bheil sia agaibh"],
    "your-turn": ["it's your turn", "now it is your turn Calum"],
    "thank-you": ["tapadh leibh", "thank you very much"],
    "i-have-a-pair": ["I've got a pair"],
    "i-me": ["I"],
    "she": ["i"],
}


@pytest.mark.parametrize("word_id", BEST)
def test_the_best_match_comes_first_and_nothing_is_suggested(pinned, word_id):
    for query in BEST[word_id]:
        results = search(query)
        assert (results.entries + results.related)[0].id == word_id, query
        assert results.suggestions == [] or " " in query


@pytest.mark.parametrize("asked", ["a two", "a 2", "any twos"])
def test_a_frame_is_shown_with_the_rank_that_was_asked_about(asked):
    results = search(f"do you have {asked}?")
    assert results.sentence.gd == "A bheil a dhà agad?"
    assert [entry.id for entry in results.entries] == ["do-you-have", "two-card"]


def test_every_entry_is_found_by_each_of_its_forms_without_accents_and_by_its_meaning():
    for entry in lexicon():
        for query in (*map(fold, (*entry.answers, *entry.forms.values())), entry.en):
            results = search(query)
            assert entry in results.entries and not results.suggestions, query


@pytest.mark.parametrize(
    ("query", "meant"),
    [
        ("cridhw", "cridhe"),
        ("daimonds", "diamonds"),
        ("seachd nan cridhechan", "seachd nan cridheachan"),
    ],
)
def test_a_near_miss_gets_a_suggestion(pinned, query, meant):
    assert search(query).suggestions[0].text == meant
    assert search(meant).suggestions == []


def test_every_card_is_found_by_its_name_and_its_code():
    for card in PACK:
        for query in (card_name(card).gd, f"the {card_name(card).en}", card):
            assert search(query).card == card, query


@pytest.mark.parametrize(
    ("query", "card"),
    [("7h", "7H"), ("7 of hearts", "7H"), ("10 ♠", "TS"), ("♦q", "QD"), ("as", None)],
)
def test_a_card_is_found_as_people_write_it(query, card):
    assert search(query).card == card


@pytest.mark.parametrize(
    ("query", "digits"),
    [
        ("52", "52"),
        ("zero", "0"),
        ("twelve", "12"),
        ("Fifty-two", "52"),
        ("a hundred and four", "104"),
        ("nine hundred ninety nine", "999"),
    ],
)
def test_a_number_is_said_and_is_found_again_by_its_gaelic(query, digits):
    number = search(query).number
    assert (number.gd, number.en) == (say_number(digits), digits)
    assert search(number.gd).number == number


@pytest.mark.parametrize("lang", ["gd", "en"])
def test_every_rule_and_note_is_found_by_its_heading(lang):
    titles = {use.rule_id: use.rule_title for use in rule_sentences()}
    titles |= {note.id: note.title for note in grammar_notes().values()}
    for name, title in titles.items():
        assert name in [heading.id for heading in search(title[lang]).headings], title[lang]


@pytest.mark.parametrize(
    ("query", "note"),
    [("vocative", "calling-by-name"), ("stress", "stress"), ("dative", "article")],
)
def test_a_note_is_found_by_what_it_explains(query, note):
    assert search(query).headings[0].id.startswith(note)


def test_a_label_of_the_site_is_found_in_either_language():
    label = say("Hide the respelling")
    assert label in search(label.gd).labels and label in search("hiding the respelling").labels


def test_rules_are_listed_in_either_language():
    slap = next(use.sentence for use in rule_sentences() if use.rule_id == "spit-slap")
    for query in (slap.gd, "slapping", "underneath"):
        assert "spit-slap" in [use.rule_id for use in search(query).uses]


@given(st.text(max_size=100))
def test_any_text_can_be_searched(query):
    assert len(search(query).entries) <= MOST_ENTRIES

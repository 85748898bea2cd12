import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.gaelic.spelling import fold
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.search import MOST_ENTRIES, search


@pytest.mark.parametrize(
    ("query", "word_id"),
    [
        ("chruaich", "pile"),
        ("cruachan", "pile"),
        ("na cruaiche", "pile"),
        ("air a’ chruaich", "pile"),
        ("A' CHAIRT", "card"),
        ("a`chairt", "card"),
        ("nan cairtean", "card"),
        ("an t-sreath", "layout"),
        ("an t-aon", "ace"),
        ("righ", "king"),
        ("rígh", "king"),
        (unicodedata.normalize("NFD", "RÌGH"), "king"),
        ("bhanrigh", "queen"),
        ("bànrigh", "queen"),
        ("speur", "spades"),
        ("dh’èigh", "shout"),
        ("dh'eigh", "shout"),
        ("fhuair", "get"),
        ("thug", "give"),
        ("the King", "king"),
        ("kings", "king"),
        ("to shuffle", "shuffle"),
        ("played", "play"),
        ("deck", "deck-pack"),
        ("heart", "hearts"),
        ("I don’t understand", "i-do-not-understand"),
        ("cluichead", "player"),
    ],
)
def test_the_best_match_comes_first(query, word_id):
    assert (lambda r: r.entries + r.related)(search(query))[0].id == word_id


def test_every_entry_is_found_by_each_of_its_forms_without_accents_and_by_its_meaning():
    for entry in lexicon():
        for query in (*map(fold, (*entry.answers, *entry.forms.values())), entry.en):
            assert entry in search(query).entries, query


@pytest.mark.parametrize(("query", "meant"), [("cridhw", "cridhe"), ("daimonds", "diamonds")])
def test_a_near_miss_gets_a_suggestion(query, meant):
    assert search(query).suggestions[0].text == meant
    assert search(meant).suggestions == []


@pytest.mark.parametrize("query", ["seachd nan cridheachan", "the seven of hearts", "7 of hearts"])
def test_a_card_is_found(query):
    assert search(query).card == "7H"


def test_digits_are_said():
    assert search("52").number.gd == "caogad agus a dhà"


def test_rules_are_listed_in_either_language():
    for query in ("bhuail", "slap", "underneath"):
        assert "spit-slap" in [use.rule_id for use in search(query).uses]


@given(st.text(max_size=100))
def test_any_text_can_be_searched(query):
    assert len(search(query).entries) <= MOST_ENTRIES


@pytest.mark.parametrize(
    ("query", "word_id"), [("dont understand", "i-do-not-understand"), ("dheigh", "shout")]
)
def test_an_apostrophe_may_be_left_out(query, word_id):
    assert (lambda r: r.entries + r.related)(search(query))[0].id == word_id

import random
import unicodedata

import pytest
from bs4 import BeautifulSoup
from flask import render_template_string
from hypothesis import given
from hypothesis import strategies as st

from webapp.cards.pack import PACK
from webapp.gaelic.spelling import fold
from webapp.learning.marking import mark_card, mark_meaning, mark_word, neighbours_of
from webapp.texts.card_names import card_name
from webapp.texts.vocabulary.lexicon import lexicon


def marked(pieces):
    return "".join(f"[{piece.text}]" if piece.marked else piece.text for piece in pieces)


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("king", "RÌGH"),
        ("king", "  rìgh. "),
        ("king", "‘rìgh’"),
        ("king", '"Rìgh!"'),
        ("king", unicodedata.normalize("NFD", "rìgh")),
        ("king", "rì\u200bgh\u00a0"),
        ("queen", "bànrigh"),
        ("spades", "speur"),
        ("hearts", "cridheachan"),
        ("well-done", "’S math a rinn thu!"),
        ("game-over", "crìoch a´gheama"),
        ("game-over", "crìoch a ’gheama"),
        ("are-you-ready", "A bheil thu deiseil"),
    ],
)
def test_right(word, typed):
    assert mark_word(typed, lexicon()[word]).verdict == "right"


@pytest.mark.parametrize(
    ("word", "typed", "reasons", "place"),
    [
        ("king", "righ", ["missing-accent"], "r[ì]gh"),
        ("king", "rígh", ["acute-accent"], "r[ì]gh"),
        ("card", "càirt", ["extra-accent"], "c[a]irt"),
        ("card", "chairt", ["extra-lenition"], "cairt"),
        ("very-good", "glè math", ["missing-lenition"], "glè m[h]ath"),
        ("very-good", "gle math", ["missing-accent", "missing-lenition"], "gl[è] m[h]ath"),
        ("seven-card", "seacd", ["slip"], "seac[h]d"),
        ("red", "deatg", ["slip"], "dea[r]g"),
        ("are-you-ready", "a bheil thu deisel", ["slip"], "a bheil thu deise[i]l?"),
    ],
)
def test_nearly_gives_the_place_and_the_reason(word, typed, reasons, place):
    marking = mark_word(typed, lexicon()[word])
    assert (marking.verdict, list(marking.reasons)) == ("nearly", reasons)
    assert marked(marking.answer) == place


def test_a_letter_too_many_is_marked_in_what_was_typed():
    assert marked(mark_word("chairt", lexicon()["card"]).typed) == "c[h]airt"


def test_swapped_letters_are_one_slip_and_two_slips_are_wrong():
    assert mark_word("baalch", lexicon()["jack"]).verdict == "nearly"
    assert mark_word("bolagh", lexicon()["jack"]).verdict == "wrong"
    assert mark_word("tapad lear", lexicon()["thank-you"]).verdict == "wrong"


@pytest.mark.parametrize(
    ("word", "typed", "meaning"),
    [("card", "cuairt", "round"), ("winner", "buannaich", "win"), ("king", "balach", "jack")],
)
def test_another_word_is_wrong_and_is_explained(word, typed, meaning):
    marking = mark_word(typed, lexicon()[word])
    assert marking.verdict == "wrong"
    assert meaning in marking.instead.en


def test_no_word_of_ours_passes_for_a_slip():
    words = lexicon().card_table_entries()
    for entry in words:
        for other in words:
            if fold(other.gd) not in map(fold, entry.answers):
                assert "slip" not in mark_word(other.gd, entry).reasons, (entry.id, other.id)


def test_another_form_is_named_as_one():
    assert mark_word("cairtean", lexicon()["card"]).other_form


@pytest.mark.parametrize(
    ("word", "typed", "verdict"),
    [
        ("suit", "colour", "right"),
        ("colour", "Suit", "right"),
        ("king", "the king", "right"),
        ("seven-card", "7", "right"),
        ("i-am-ready", "I’m ready!", "right"),
        ("queen", "quen", "nearly"),
        ("queen", "king", "wrong"),
        ("seven-card", "8", "wrong"),
    ],
)
def test_meanings(word, typed, verdict):
    assert mark_meaning(typed, lexicon()[word]).verdict == verdict


@pytest.mark.parametrize(
    ("typed", "verdict", "half"),
    [
        ("Còig nan spaidean", "right", ""),
        ("còig nan speuran", "right", ""),
        ("coig nan spaiden", "nearly", ""),
        ("còig nan cridheachan", "wrong", "rank"),
        ("sia nan spaidean", "wrong", "suit"),
        ("còig spaidean", "wrong", "both"),
        ("sia nan trofannan", "wrong", "neither"),
    ],
)
def test_a_card_is_marked_by_halves(typed, verdict, half):
    marking = mark_card(typed, "5S")
    assert (marking.verdict, marking.half) == (verdict, half)


def test_each_card_has_only_its_own_name():
    for card in PACK:
        passing = [c for c in PACK if mark_card(card_name(c).gd, card).verdict != "wrong"]
        assert passing == [card]


def test_neighbours_make_both_halves_matter():
    for card in PACK:
        offered = {card, *neighbours_of(card, random.Random(card))}
        assert len(offered) == 4
        assert len({c[0] for c in offered}) == len({c[1] for c in offered}) == 2


@given(st.text(st.characters(), max_size=120))
def test_any_text_gets_a_verdict_that_can_be_sent(typed):
    king = lexicon()["king"]
    for marking in (mark_word(typed, king), mark_meaning(typed, king), mark_card(typed, "KS")):
        assert "\0" not in marked(marking.typed).encode().decode()


def test_the_verdict_keeps_an_answer_as_text(app):
    with app.test_request_context("/en/"):
        html = render_template_string(
            '{% from "parts/answer.html" import verdict %}{{ verdict(marking) }}',
            marking=mark_card("<i>còig</i> nan spaidean", "6S"),
        )
    shown = BeautifulSoup(html, "html.parser").select_one("[data-verdict=wrong]")
    assert "<i>còig</i>" in shown.text
    assert "The suit is right" in shown.text

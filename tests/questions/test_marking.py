import random
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.questions.fixed_words import FIXED_WORDS
from webapp.cards.pack import PACK
from webapp.questions.marking import (
    is_blank,
    mark_card,
    mark_count,
    mark_meaning,
    mark_sentence,
    mark_word,
    neighbours_of,
)
from webapp.texts.card_names import card_name
from webapp.texts.vocabulary.lexicon import lexicon


@pytest.fixture(autouse=True, scope="module")
def fixed_words():
    with FIXED_WORDS.in_use():
        yield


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
        ("king", "an rìgh"),
        ("ace", "an t-aon"),
        ("pile", "a' chruach"),
        ("pile", "a’chruach"),
        ("pile", "an càrn"),
        ("hearts", "na cridheachan"),
        ("centre-pile", "a' chruach sa mheadhan"),
        ("centre-pile", "càrn sa mheadhan"),
        ("is-and", "agus"),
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
        ("king", "ri`gh", ["loose-accent"], "r[ì]gh"),
        ("king", "r`igh", ["loose-accent"], "r[ì]gh"),
        ("king", "an righ", ["missing-accent"], "an r[ì]gh"),
        ("king", "am rìgh", ["masculine-article"], "a[n] rìgh"),
        ("ace", "an aon", ["masculine-article"], "an [t-]aon"),
        ("ace", "an tàon", ["hyphen", "extra-accent"], "an t[-a]on"),
        ("pile", "an cruach", ["feminine-article"], "a['] c[h]ruach"),
        ("pile", "a' cruach", ["missing-lenition"], "a' c[h]ruach"),
        ("top-card", "a chairt air a mhullach", ["apostrophe"], "a['] chairt air a['] mhullach"),
        ("again", "a rithist", ["hyphen"], "a[-]rithist"),
        ("eight", "a hochd", ["hyphen"], "a h[-]ochd"),
        ("card", "càirt", ["extra-accent"], "c[a]irt"),
        ("card", "chairt", ["extra-lenition"], "cairt"),
        ("very-good", "glè math", ["missing-lenition"], "glè m[h]ath"),
        ("very-good", "gle math", ["missing-accent", "missing-lenition"], "gl[è] m[h]ath"),
        ("seven", "seacd", ["slip"], "seac[h]d"),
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
    [
        ("card", "cuairt", "round"),
        ("winner", "buannaich", "win"),
        ("king", "balach", "jack"),
        ("queen", "an rìgh", "king"),
        ("card", "a' chuairt", "round"),
        ("move", "gluasad", "move"),
    ],
)
def test_another_word_is_wrong_and_is_explained(word, typed, meaning):
    marking = mark_word(typed, lexicon()[word])
    assert marking.verdict == "wrong"
    assert meaning in marking.instead.en


def test_another_form_is_named_as_one():
    assert mark_word("cairtean", lexicon()["card"]).other_form


@pytest.mark.parametrize(
    ("word", "typed", "verdict"),
    [
        ("suit", "colour", "right"),
        ("colour", "Suit", "right"),
        ("king", "the king", "right"),
        ("seven", "7", "right"),
        ("i-am-ready", "I’m ready!", "right"),
        ("other", "other", "right"),
        ("other", "another", "right"),
        ("other", "other, another", "right"),
        ("other", "another, other", "right"),
        ("other", "Other or another", "right"),
        ("colour", "colour/suit", "right"),
        ("other", "other or king", "wrong"),
        ("other", " / ", "wrong"),
        ("only", "only", "right"),
        ("only", "never", "wrong"),
        ("i-cannot-play", "i cant play", "right"),
        ("face-up", "face-up", "right"),
        ("fifteen", "15", "right"),
        ("queen", "quen", "nearly"),
        ("queen", "king", "wrong"),
        ("seven", "8", "wrong"),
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


def test_another_right_word_is_told_which_was_being_taught():
    marking = mark_word("agus", lexicon()["is-and"])
    assert (marked(marking.answer), marking.ours) == ("agus", "is")


def test_an_article_that_may_be_wrong_is_not_shown_back():
    assert marked(mark_word("a' chàrn", lexicon()["pile"]).answer) == "càrn"


@pytest.mark.parametrize(
    ("number", "typed", "verdict", "reasons"),
    [
        (9, "naodh cairtean", "right", []),
        (2, "Dà chairt", "right", []),
        (2, "dà cairt", "nearly", ["missing-lenition"]),
        (2, "dhà chairt", "nearly", ["extra-lenition"]),
        (2, "dà cairtean", "wrong", ["singular-needed"]),
        (2, "dà", "wrong", ["noun-missing"]),
        (9, "naoi cairt", "wrong", ["plural-needed"]),
        (9, "sia cairtean", "wrong", ["other-words"]),
    ],
)
def test_counting(number, typed, verdict, reasons):
    word, phrase = {2: ("two", "dà chairt"), 9: ("nine", "naoi cairtean")}[number]
    marking = mark_count(typed, phrase, lexicon()[word], number)
    assert (marking.verdict, list(marking.reasons)) == (verdict, reasons)
    assert not marking.instead and not marking.other_form


@pytest.mark.parametrize(
    ("typed", "verdict", "reasons", "shown"),
    [
        ("a bheil naoi agad", "right", [], "A bheil naoi agad?"),
        ("a bheil a naoi agad", "right", [], "A bheil naoi agad?"),
        ("a Chaluim a bheil naodh agad", "right", [], "A Chaluim, a bheil naoi agad?"),
        ("a beil naoi agad", "nearly", ["missing-lenition"], "A b[h]eil naoi agad?"),
        ("a bheil noai agad", "nearly", ["slip"], "A bheil n[a]oi agad?"),
        ("a bheil naoi agam", "wrong", ["other-words"], "A bheil naoi [agad]?"),
        ("a Chaluim a bheil sia agad", "wrong", ["other-words"], "A Chaluim, a bheil [naoi] agad?"),
        ("naoi a bheil agad", "wrong", ["word-order"], "A bheil naoi agad?"),
    ],
)
def test_a_whole_sentence(typed, verdict, reasons, shown):
    marking = mark_sentence(typed, ["A bheil naoi agad?", "A Chaluim, a bheil naoi agad?"])
    assert (marking.verdict, list(marking.reasons)) == (verdict, reasons)
    assert marked(marking.answer) == shown


def test_a_missing_word_is_marked_though_the_sentence_has_another_like_it():
    marking = mark_sentence("a bheil agad", ["A bheil a dhà agad?"])
    assert marked(marking.answer) == "A bheil [a] [dhà] agad?"


def test_spaces_are_no_answer():
    assert is_blank(" \u00a0\t\u200b")
    assert not is_blank("?")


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
    wordings = mark_sentence(typed, ["Tha rìgh agam."]), mark_count(typed, "aon rìgh", king, 1)
    for marking in (
        *wordings,
        mark_word(typed, king),
        mark_meaning(typed, king),
        mark_card(typed, "KS"),
    ):
        assert "\0" not in marked(marking.typed).encode().decode()

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.gaelic.words import find_words, split_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dh'èigh iad “Spit!”", ["Dh'èigh", "iad", "Spit"]),
        ("air a' chruaich", ["air", "a'", "chruaich"]),
        ("air a’ chruaich", ["air", "a’", "chruaich"]),
        ("'S e an t-aon a th' ann.", ["'S", "e", "an", "t-aon", "a", "th'", "ann"]),
        ("Cha d' fhuair", ["Cha", "d'", "fhuair"]),
        ("'Spit!' agus 'sia' agus ‘a’", ["Spit", "agus", "sia", "agus", "a"]),
        ("dearg - dubh, 15 cairtean", ["dearg", "dubh", "15", "cairtean"]),
        ("ri\u0300gh", ["ri\u0300gh"]),
    ],
)
def test_apostrophes_and_hyphens_stay_and_quotation_marks_go(text, words):
    assert split_words(text) == words


@given(st.text())
def test_each_word_is_at_the_place_that_it_gives(text):
    assert all(text[word.start : word.end] == word.text for word in find_words(text))

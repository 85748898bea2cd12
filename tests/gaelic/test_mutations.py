import pytest

from webapp.gaelic.mutations import lenite, past_tense, unlenite, unmutate


@pytest.mark.parametrize(
    ("word", "lenited"), [("cairt", "chairt"), ("Sia", "Shia"), ("sreath", "shreath")]
)
def test_lenition_goes_both_ways(word, lenited):
    assert (lenite(word), unlenite(lenited)) == (lenited, word)


@pytest.mark.parametrize("word", ["stoc", "sgòr", "spaid", "làmh", "rìgh", "aon", "dhà", "t-aon"])
def test_some_words_cannot_show_lenition(word):
    assert lenite(word) == word


def test_the_past_tense():
    roots = ["cluich", "èigh", "fuirich", "roinn"]
    assert list(map(past_tense, roots)) == ["chluich", "dh'èigh", "dh'fhuirich", "roinn"]


def test_prefixes_come_off():
    words = ["t-aon", "h-ochd", "dh'fhuirich"]
    assert list(map(unmutate, words)) == ["aon", "ochd", "fuirich"]

import pytest

from webapp.gaelic.inflections import regular_forms, slenderise


@pytest.mark.parametrize(
    ("word", "pos", "forms"),
    [
        ("tog", "verb", "thog togaidh togas togadh togainn togamaid togaibh togar togte"),
        ("cuir", "verb", "chuir cuiridh cuireas cuireadh cuirinn cuireamaid cuiribh cuirear"),
        ("fàg", "verb", "dh'fhàg fàgaidh"),
        ("cairt", "noun", "cairtean cairte"),
        ("cruach", "noun", "cruachan cruaich cruaiche"),
        ("dubh", "adjective", "dubha duibh duibhe"),
    ],
)
def test_the_endings_agree_with_the_last_vowel(word, pos, forms):
    assert set(forms.split()) <= set(regular_forms(word, pos))


def test_a_shortened_stem_comes_from_the_future():
    assert "freagramaid" in regular_forms("freagair", "verb", "freagraidh")


def test_a_small_word_has_no_endings():
    assert list(regular_forms("air", "preposition")) == []


@pytest.mark.parametrize(
    ("word", "slender"),
    [("balach", "balaich"), ("coileach", "coilich"), ("dearg", "deirg"), ("geama", "geama")],
)
def test_slenderising(word, slender):
    assert slenderise(word) == slender

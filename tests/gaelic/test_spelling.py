import pytest

from webapp.gaelic.spelling import acute_to_grave, fold, has_acute, normalise


@pytest.mark.parametrize("typed", ["DH’ÈIGH", " dh`e\u0300igh\u00a0", "dh´èigh", "dhʼ\u200bèigh"])
def test_every_way_of_typing_a_word_comes_to_one(typed):
    assert (normalise(typed), fold(typed)) == ("dh'èigh", "dh'eigh")


def test_acutes_are_found_and_turned():
    assert has_acute("mór") and not has_acute("mòr")
    assert acute_to_grave("mór") == "mòr"

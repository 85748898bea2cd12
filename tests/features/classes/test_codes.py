import math
from collections import Counter

import pytest

from webapp.features.classes.codes import LENGTH, UNWANTED, as_printed, code_from, code_in
from webapp.web.tokens import is_token, token_of

CODES = [code_from(b"seed", str(number)) for number in range(3000)]


def test_there_are_over_two_to_the_forty_codes():
    """Counts exactly, by the last three digits of each start that can still become a code."""
    starts = Counter({"": 1})
    for _ in range(LENGTH):
        longer = Counter()
        for end, ways in starts.items():
            for digit in "0123456789":
                if not UNWANTED.search(end + digit):
                    longer[(end + digit)[-3:]] += ways
        starts = longer
    assert math.log2(starts.total()) > 42


def test_codes_are_digits_that_differ_and_mean_nothing():
    assert len(set(CODES)) == len(CODES)
    assert all(code.isdigit() and len(code) == LENGTH for code in CODES)
    assert not any(rude in code for code in CODES for rude in ("69", "88", "666", "8008"))
    assert all(len({code[place] for code in CODES}) == 10 for place in range(LENGTH))
    assert all(code_in(as_printed(code)) == code for code in CODES)
    assert not any(is_token(token_of(code)) for code in CODES)


@pytest.mark.parametrize(
    "typed",
    [
        "0125801234567",
        " 012-580-123-4567.\n",
        "O12 5Bo l23 4567",
        "oIZ sb0 i23\N{NO-BREAK SPACE}45G7",
        "\N{FULLWIDTH DIGIT ZERO}12 580 123 4567",
        "".join(chr(0x660 + int(digit)) for digit in "0125801234567"),  # Arabic
        "".join(chr(0x6F0 + int(digit)) for digit in "0125801234567"),  # Urdu
        "".join(chr(0x966 + int(digit)) for digit in "0125801234567"),  # Devanagari
        "http://example.org/en/classes/card?code=0125801234567&from=mail",
    ],
)
def test_a_code_is_read_as_it_was_meant(typed):
    assert code_in(typed) == "0125801234567"


@pytest.mark.parametrize("typed", ["", "012580123456", "01258012345678", "012580123456x"])
def test_what_is_no_code_is_not_made_into_one(typed):
    assert code_in(typed) == ""

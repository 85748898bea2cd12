"""How a number in digits is said."""

import msgspec

from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import ContentError, read_toml
from webapp.texts.sentence import Sentence

NUMBERS = CONTENT / "said-numbers.toml"
MOST_DIGITS = 3
# Sources differ over counting beyond this, so larger numbers may be written in digits.
MOST_IN_WORDS = 10
_NEEDED = (*range(20), *range(20, 100, 10), *range(100, 1000, 100))


class Numbers(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    joined: Sentence
    alone: dict[str, Sentence]
    counting: dict[str, Sentence]


@derived()
def numbers() -> Numbers:
    found = read_toml(NUMBERS, Numbers)
    for number in _NEEDED:
        if str(number) not in found.alone:
            raise ContentError(NUMBERS, f"alone.{number}", "is missing")
    return found


def say_number(digits: str, noun: str = "") -> str:
    """The number in words, around its noun where the file says how. Empty above 999."""
    if len(digits) > MOST_DIGITS or not digits.isdecimal():
        return ""
    number, known = int(digits), numbers()
    if noun and str(number) in known.counting:
        return known.counting[str(number)].gd.replace("{noun}", noun)
    if str(number) in known.alone:
        return known.alone[str(number)].gd
    rest = number % (100 if number > 100 else 10)
    big, small = known.alone[str(number - rest)].gd, say_number(str(rest))
    return known.joined.gd.replace("{big}", big).replace("{small}", small)

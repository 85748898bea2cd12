"""Brings the many ways of typing a word to one, so that they can be compared."""

import unicodedata

_APOSTROPHES = "’‘ʼ´`\u2032\u201b\u02b9\u02bb\uff07"
_HYPHENS = "\u2010\u2011"
_PLAIN_MARKS = str.maketrans(dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys(_HYPHENS, "-"))
_GRAVE, _ACUTE = "\u0300", "\u0301"


def plain_marks(text: str) -> str:
    """The same text, as long as before, with the keyboard's apostrophe and hyphen."""
    return text.translate(_PLAIN_MARKS)


def normalise(text: str) -> str:
    """Lower case, composed, singly spaced and with plain marks. Accents stay."""
    visible = (char for char in plain_marks(text) if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(visible)).lower().split())


def strip_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(char for char in letters if not unicodedata.combining(char))


def fold(text: str) -> str:
    """As `normalise`, and without accents."""
    return strip_accents(normalise(text))


def has_acute(text: str) -> bool:
    return _ACUTE in unicodedata.normalize("NFD", text)


def acute_to_grave(text: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).replace(_ACUTE, _GRAVE))

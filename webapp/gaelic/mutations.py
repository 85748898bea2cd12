"""The changes at the start of a word: lenition, and the prefixes t-, h-, n- and dh'."""

import re

# l, n and r lenite only in speech, and sg, sm, sp and st not at all.
_LENITABLE = re.compile(r"([bcdfgmpt](?![h'-])|s(?![hgmpt'-]))(?=.)", re.IGNORECASE)
_LENITED = re.compile(r"([bcdfgmpst])h(?=[^'])", re.IGNORECASE)
_PREFIX = re.compile(r"(?:[thn]-|dh')(?=.)", re.IGNORECASE)
_VOWEL = re.compile(r"(?:fh)?[aeiouàèìòù]", re.IGNORECASE)


def lenite(word: str) -> str:
    """Gives chairt for cairt, and the word itself where the spelling cannot show lenition."""
    return f"{word[0]}h{word[1:]}" if _LENITABLE.match(word) else word


def is_lenited(word: str) -> bool:
    """By spelling alone, so also true of words such as thu that have no other form."""
    return bool(_LENITED.match(word))


def unlenite(word: str) -> str:
    return word[0] + word[2:] if is_lenited(word) else word


def starts_with_vowel(word: str) -> bool:
    """Whether a vowel is the first sound: fh is silent."""
    return bool(_VOWEL.match(word))


def past_tense(root: str) -> str:
    """A regular verb's past: chluich, dh'èigh, dh'fhuirich, roinn."""
    lenited = lenite(root)
    return f"dh'{lenited}" if starts_with_vowel(lenited) else lenited


def strip_prefix(word: str) -> str:
    """Gives aon for t-aon, ochd for h-ochd and fhuirich for dh'fhuirich."""
    prefix = _PREFIX.match(word)
    return word[prefix.end() :] if prefix else word


def unmutate(word: str) -> str:
    return unlenite(strip_prefix(word))

"""A noun with “the” before it, as it stands when it is named."""

import re

from webapp.gaelic.mutations import lenite, starts_with_vowel, unmutate

_TAKES_T = re.compile(r"s[aeiouàèìòùlnr]")
_ARTICLE = re.compile(r"(?:(?:an|am|na|nan|nam|a) |a' ?)(?:[th] )?(.+)")


def with_article(noun: str, feminine: bool) -> str:
    """Gives an rìgh, am balach, an t-aon, a' chruach, an fharpais and an t-sreath."""
    if not feminine:
        if starts_with_vowel(noun):
            return f"an t-{noun}"
        return f"am {noun}" if noun[0] in "bfmp" else f"an {noun}"
    if noun[0] in "bcgmp":
        return f"a' {lenite(noun)}"
    if noun[0] == "f":
        return f"an {lenite(noun)}"
    return f"an t-{noun}" if _TAKES_T.match(noun) else f"an {noun}"


def plural_with_article(plural: str) -> str:
    return f"na h-{plural}" if starts_with_vowel(plural) else f"na {plural}"


def without_article(text: str) -> str:
    """What follows any form of the article, unmutated. Empty if there is no article."""
    found = _ARTICLE.fullmatch(text)
    return unmutate(found[1]) if found else ""

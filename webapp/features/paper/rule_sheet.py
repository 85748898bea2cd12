"""Fits a game's rules to the two sides of one sheet."""

from collections.abc import Sequence

from webapp.texts.rulebook import RuleSentence, Titled, rulebook

# In tenths of a point. static/rules.css has a class for each.
TYPE_SIZES = (120, 110, 100, 95, 90, 85, 80, 75)
# What two sides hold with margins of 18 mm, as letters times the square of their size in points.
ROOM = 800_000
SHORT_LINE = 40  # the letters that each paragraph wastes on its last line


def printed(passage: Titled) -> list[RuleSentence]:
    return [sentence for sentence in passage.sentences if not sentence.screen_only]


def letters_in(game: str, languages: Sequence[str]) -> int:
    book = rulebook(game)
    return sum(
        SHORT_LINE + sum(len(sentence[lang]) for sentence in (passage.title, *printed(passage)))
        for passage in (book.facts, *book.sections, *book.rules)
        for lang in languages
    )


def type_size(game: str, languages: Sequence[str]) -> int:
    letters = letters_in(game, languages)
    return next((size for size in TYPE_SIZES if letters * (size / 10) ** 2 <= ROOM), TYPE_SIZES[-1])

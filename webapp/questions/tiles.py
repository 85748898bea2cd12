"""The word tiles that a sentence is built from."""

import re
from collections.abc import Iterable
from random import Random

from webapp.gaelic.words import split_words
from webapp.questions.marking.wordings import entries_spelt


def words_of(gaelic: str) -> list[str]:
    """With no punctuation or capital to show which word comes first. Names keep their capital."""
    words = []
    for sentence in re.split(r"[.?!]", gaelic):
        for place, word in enumerate(split_words(sentence)):
            is_name = any(entry.pos == "name" for entry in entries_spelt(word))
            words.append(word if place or is_name else word.lower())
    return words


def tiles_for(gaelic: str, decoys: Iterable[str], chance: Random) -> tuple[str, ...]:
    """The sentence's words and the decoys' other words, never in the sentence's own order."""
    words = words_of(gaelic)
    spare = dict.fromkeys(word for decoy in decoys for word in split_words(decoy))
    tiles = [*words, *(word for word in spare if word not in words)]
    chance.shuffle(tiles)
    if [tile for tile in tiles if tile in words] == words:
        tiles.reverse()
    return tuple(tiles)

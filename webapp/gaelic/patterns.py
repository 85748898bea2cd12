"""Finds, of all the sentences that some patterns can make, the one that is nearest to a text.

A pattern is a row of these, with spaces between them:

    cairt       a word, or a comma
    {colour}    any pattern of that rule; {colour?} may be left out
    air>oirre   a mistake and its correction; >na was left out, and na> is too many
    #red        a tag, which says what the sentence means
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rapidfuzz.distance import OSA

from webapp.gaelic.spelling import fold, normalise

Rules = Mapping[str, Sequence[str]]

MOST_FAULTS = 4  # each is a letter
KNOWN_MISTAKE = 0.5  # which is likelier than a slip of the finger
SHORTEST_WITH_TWO_FAULTS = 5


class Parse(NamedTuple):
    faults: float = 0
    heard: tuple[str, ...] = ()  # well spelt, but with any mistake that the patterns know
    right: tuple[str, ...] = ()
    tags: frozenset[str] = frozenset()
    is_doubtful: bool = False  # with its slips it is as near to another meaning

    def then(self, other: "Parse") -> "Parse":
        return Parse(
            self.faults + other.faults,
            self.heard + other.heard,
            self.right + other.right,
            self.tags | other.tags,
            self.is_doubtful or other.is_doubtful,
        )


# The best parse up to each of the text's letters.
_Parses = dict[int, Parse]


@lru_cache(maxsize=2048)
def _letters(text: str) -> str:
    """Spaces and apostrophes are what people most often misplace, so they do not count here."""
    return re.sub(r"[\W_]", "", fold(text))


def rule_in(token: str) -> str:
    return token.strip("{?}") if token.startswith("{") else ""


def written(words: Sequence[str]) -> str:
    """Tha loses its vowel only before another."""
    sentence = " ".join(filter(None, words)).replace(" ,", ",")
    return re.sub(r"\bth' (?![aeiouàèìòù])", "tha ", sentence)


class _Parser:
    def __init__(self, text: str, rules: Rules, meanings: frozenset[str], most_faults: int) -> None:
        self.letters, self.rules = _letters(text), rules
        self.meanings, self.most_faults = meanings, most_faults
        self.words = set(normalise(text).split())
        self.spaces = set(accumulate(len(_letters(word)) for word in text.split()))
        self.known: dict[tuple[str, int], _Parses] = {}

    def _unspelt(self, parse: Parse) -> int:
        """Tells apart two spellings that differ only in their accents."""
        return sum(word not in self.words for word in parse.heard)

    def _best(self, found: Iterable[tuple[int, Parse]]) -> _Parses:
        """Of two that are as near, the first stays."""
        best: _Parses = {}
        for end, new in found:
            old = best.get(end)
            if new.faults <= self.most_faults and (old is None or new.faults < old.faults):
                best[end] = new
            elif old and new.faults == old.faults >= 1 and (new.tags ^ old.tags) & self.meanings:
                best[end] = old._replace(is_doubtful=True)
            elif old and new.faults == old.faults < 1 and self._unspelt(new) < self._unspelt(old):
                best[end] = new._replace(is_doubtful=old.is_doubtful or new.is_doubtful)
        return best

    def _word(self, token: str, start: int) -> Iterator[tuple[int, Parse]]:
        heard, is_mistake, right = token.partition(">")
        word, cost = _letters(heard), KNOWN_MISTAKE if is_mistake else 0
        most = min(self.most_faults, len(word), 2 if len(word) >= SHORTEST_WITH_TWO_FAULTS else 1)
        exact = start + len(word)
        for end in range(exact - most, min(exact + most, len(self.letters)) + 1):
            faults = OSA.distance(word, self.letters[start:end])
            # A space inside a word is overlooked only if the word is otherwise right.
            if faults <= most and not (faults and self.spaces.intersection(range(start + 1, end))):
                yield end, Parse(faults + cost, (heard,), (right if is_mistake else heard,))

    def _token(self, token: str, start: int) -> Iterator[tuple[int, Parse]]:
        if token.startswith("#"):
            yield start, Parse(tags=frozenset([token[1:]]))
        elif rule := rule_in(token):
            if token.endswith("?}"):
                yield start, Parse()
            for pattern in self.rules[rule]:
                yield from self.pattern(pattern, start).items()
        else:
            yield from self._word(token, start)

    def _followed(self, parses: _Parses, token: str) -> Iterator[tuple[int, Parse]]:
        for start, so_far in parses.items():
            if (token, start) not in self.known:
                self.known[token, start] = self._best(self._token(token, start))
            for end, more in self.known[token, start].items():
                yield end, so_far.then(more)

    def pattern(self, pattern: str, start: int) -> _Parses:
        parses = {start: Parse()}
        for token in pattern.split():
            parses = self._best(self._followed(parses, token))
            if not parses:
                break
        return parses


def nearest(
    text: str, pattern: str, rules: Rules, meanings: frozenset[str], most_faults: int = MOST_FAULTS
) -> Parse | None:
    """`meanings` are the tags about which there must be no doubt. No rule may use itself."""
    parser = _Parser(text, rules, meanings, most_faults)
    return parser.pattern(pattern, 0).get(len(parser.letters))

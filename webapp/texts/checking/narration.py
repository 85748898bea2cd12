"""Every sentence that a game can say, for the check."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from webapp.cards.pack import PACK, RANKS, SUITS
from webapp.cards.position import NAMES
from webapp.cards.wording import (
    CardName,
    Line,
    OneOfRank,
    OneOfSuit,
    RankName,
    SuitName,
    Term,
    Vocative,
    Wording,
    line,
)
from webapp.texts.catalogue import english_of, read_po
from webapp.texts.edition import TRANSLATIONS, edition
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate

GAME_CATALOGUES = TRANSLATIONS / "gd" / "LC_MESSAGES" / "games"


def _fillers() -> dict[str, Sequence[Wording | int]]:
    """What each gap can hold, by its name."""
    names = list(map(Term, NAMES))
    cards = [CardName(card) for card in PACK]
    return {
        "name": [*names, line("You")],
        "player": names,
        "partner": names[::-1],
        "called": [Vocative(name.id) for name in names if isinstance(name, Term)],
        "vocative": [Term(name.id, "vocative") for name in names if isinstance(name, Term)],
        "card": cards,
        "other": cards[::-1],
        "rank": [RankName(rank) for rank in RANKS],
        "one": [OneOfRank(rank) for rank in RANKS],
        "another": [OneOfRank(rank) for rank in RANKS[::-1]],
        "suit": [*map(OneOfSuit, SUITS)],
        "suits": [*map(SuitName, SUITS)],
        "num": range(1, len(PACK) + 1),
        "number": range(1, 6),
    }


def every_sentence() -> Iterator[tuple[PurePosixPath, str, Sentence]]:
    """Each message with its file and id, once for every value that it can hold."""
    fillers = _fillers()
    for path in edition().under(GAME_CATALOGUES, ".po"):
        for message in filter(english_of, read_po(path)):
            english, plural = english_of(message), message.id[1] if message.pluralizable else ""
            used = {name: filler for name, filler in fillers.items() if f"%({name})s" in english}
            for turn in range(max(map(len, used.values()), default=1)):
                values = tuple((name, filler[turn % len(filler)]) for name, filler in used.items())
                yield path, english, translate(Line(english, plural, values))

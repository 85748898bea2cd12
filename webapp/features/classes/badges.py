"""What tells classes apart: an island and a number. Nobody types it, so it names no child."""

import secrets
from collections.abc import Collection
from itertools import count
from typing import NamedTuple

# Badges are printed on login cards, so neither list may ever change.
ISLANDS = (
    *("Arainn", "Barraigh", "Bhatarsaigh", "Bòd", "Canaigh", "Colbhasa", "Colla", "Diùra"),
    *("Eige", "Èirisgeigh", "Giogha", "Hiort", "Ìle", "Leòdhas", "Muile", "Ratharsair"),
    *("Rùm", "Sgalpaigh", "Tiriodh", "Uibhist"),
)
# With no 0, 6 or 8, there is none that a playground would laugh at.
DIGITS = "1234579"
NUMBERS = tuple(one + two + three for one in DIGITS for two in DIGITS for three in DIGITS)


class Badge(NamedTuple):
    island: str
    number: str

    def __str__(self) -> str:
        return f"{self.island} {self.number}"


def badge_of(class_id: str) -> Badge:
    """From the id alone, so a pupil's device can show it with the database down."""
    number, island = divmod(int(class_id, 16), len(ISLANDS))
    return Badge(ISLANDS[island], NUMBERS[number % len(NUMBERS)])


def new_class_id(beside: Collection[str]) -> str:
    """Its badge is none of those classes', nor its island while there are islands to spare."""
    badges = set(map(badge_of, beside))
    islands = {badge.island for badge in badges}
    taken = islands if len(islands) < len(ISLANDS) else set()
    ids = (secrets.token_hex(6) for _ in count())
    return next(
        one for one in ids if badge_of(one) not in badges and badge_of(one).island not in taken
    )

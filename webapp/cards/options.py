"""The choices with which a game is played, and the range of deal numbers."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import msgspec

LAST_DEAL = 999_999_999

# Each option's values, the default first.
Choices: TypeAlias = Mapping[str, tuple[int | str, ...]]


class Options(msgspec.Struct, frozen=True):
    """Every option of one game, defaults included. `Game.options` makes these."""

    game: str
    values: tuple[tuple[str, int | str], ...]

    def __getitem__(self, name: str) -> Any:
        return dict(self.values)[name]

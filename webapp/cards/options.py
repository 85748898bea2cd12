"""The choices with which a game is played, and the range of deal numbers."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, TypeAlias

import msgspec

LAST_DEAL = 999_999_999

# Each option's values, the default first.
Choices: TypeAlias = Mapping[str, tuple[int | str, ...]]


class Options(msgspec.Struct, frozen=True, dict=True):
    """Every option of one game, defaults included. `Game.options` makes these."""

    game: str
    values: tuple[tuple[str, int | str], ...]

    @cached_property
    def _by_name(self) -> dict[str, int | str]:
        return dict(self.values)

    def __getitem__(self, name: str) -> Any:
        return self._by_name[name]

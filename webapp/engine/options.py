"""The games, their variations and the range of deal numbers."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

LAST_DEAL = 999_999_999

# Each game's options and their values, the default first.
CHOICES: dict[str, dict[str, tuple[int | str, ...]]] = {
    "spit": {"stocks": (5, 4), "pile": ("slap", "choose"), "colours": ("any", "alternate")},
    "speed": {"side": (10, 5), "colours": ("any", "alternate")},
}
GAMES = tuple(CHOICES)


class Options(NamedTuple):
    game: str
    stocks: int = 5
    pile: str = "slap"
    side: int = 10
    colours: str = "any"

    @classmethod
    def of(cls, game: str, chosen: Mapping[str, Any]) -> "Options":
        return cls(game, **chosen)

    def chosen(self) -> dict[str, Any]:
        """Exactly this game's options, defaults included."""
        return {name: getattr(self, name) for name in CHOICES[self.game]}

    def variations(self) -> dict[str, Any]:
        """The options that differ from the standard game."""
        standard = Options(self.game).chosen()
        return {name: value for name, value in self.chosen().items() if value != standard[name]}


def every_option_set() -> Iterator[Options]:
    for game, choices in CHOICES.items():
        for values in product(*choices.values()):
            yield Options.of(game, dict(zip(choices, values, strict=True)))

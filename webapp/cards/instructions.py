"""What a game gives practice: single moves to be read in Gaelic and made on its table."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from webapp.cards.position import Place, Position
from webapp.cards.wording import Wording


class Instruction(Protocol):
    """An answer is the place of a card and the place it goes to, or only a place to touch."""

    @property
    def seen(self) -> Position: ...

    @property
    def answer(self) -> str: ...

    @property
    def takes_a_card(self) -> bool: ...

    def cards(self) -> list[Place]: ...

    def places(self) -> list[Place]: ...

    def meant_by(self, answer: str) -> Wording | None:
        """The instruction that this answer carries out, if it is a move at all."""


class Instructions(NamedTuple):
    # For each word or card that they test, the other words that they use. A word is its id.
    needs: Mapping[str, tuple[str, ...]]
    # Given the game, a few instructions for each of those words and cards.
    find: Callable[[Any], Mapping[str, Sequence[Instruction]]]

"""What comes of one action of a person's."""

from typing import NamedTuple

from webapp.cards.coach import Reply
from webapp.cards.wording import Wording
from webapp.features.play.asking import Asking, Marked
from webapp.features.play.teaching import Seated


class Outcome(NamedTuple):
    """The match and the teaching afterwards. Anything more is said once and not kept."""

    seated: Seated
    refusal: tuple[Wording, ...] = ()
    rule: str | None = None  # the one that was broken
    is_hint: bool = False
    asking: Asking | None = None
    replying: Reply | None = None  # it has been chosen, and its cards are still to be picked
    failed: Marked | None = None  # an answer that did not make its move
    kept: str = ""  # what was typed, if it could not be marked
    to_record: Marked | None = None  # an answer that was given unaided

    @property
    def is_plain(self) -> bool:
        """There is nothing to say but the game itself."""
        return self == Outcome(self.seated, to_record=self.to_record)

"""What a device keeps of its rooms. A seat itself goes by the learner's token, not by this."""

import msgspec
from msgspec.structs import replace

from webapp.cards.game import Game
from webapp.features.play.teaching import Teaching
from webapp.features.rooms.looks import Looks
from webapp.features.rooms.upkeep import KEPT_FOR
from webapp.web.cookies import Cookie

KEPT = Cookie("cairtean-rooms", "learner", KEPT_FOR)
MOST_SEATS = 4


class KeptSeat(msgspec.Struct, frozen=True):
    room_id: str
    game: str
    teaching: Teaching


class Kept(msgspec.Struct, frozen=True, omit_defaults=True):
    seats: tuple[KeptSeat, ...] = ()  # the latest first
    looks: Looks = Looks()
    room_ids: tuple[str, ...] = ()  # that were opened, the latest first

    def teaching(self, room_id: str, game: Game) -> Teaching:
        """A new seat has the level that was chosen at the last."""
        for seat in self.seats:
            if (seat.room_id, seat.game) == (room_id, game.id):
                return seat.teaching
        level = self.seats[0].teaching.level if self.seats else ""
        return Teaching("say" not in game.coach.settings, level)

    def with_room(self, room_id: str) -> "Kept":
        return replace(self, room_ids=tuple(dict.fromkeys((room_id, *self.room_ids)))[:MOST_SEATS])

    def with_seat(self, seat: KeptSeat) -> "Kept":
        others = [other for other in self.seats if other.room_id != seat.room_id]
        return replace(self, seats=(seat, *others)[:MOST_SEATS])


def kept() -> Kept:
    return KEPT.read_sealed(Kept) or Kept()


def keep(changed: Kept) -> None:
    if changed != kept():
        KEPT.write_sealed(changed)

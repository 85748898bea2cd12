"""What the other people at a table add to it. Against the computer there are none."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from webapp.cards.position import Seat
from webapp.cards.wording import Speech

# The shape of each. Its colours are in faces.css. Rooms store these ids.
FACES = {
    **dict.fromkeys(("morag", "mairi", "catriona", "peigi", "sine", "ciorstaidh"), "long"),
    **dict.fromkeys(("calum", "domhnall", "padraig", "fionnlagh"), "short"),
    **dict.fromkeys(("seumas", "tormod"), "bearded"),
}


class Company(NamedTuple):
    stamp: str = ""  # goes out with the form, in place of the match's
    faces: Mapping[Seat, str] = {}  # or else each name's own
    away: Collection[Seat] = ()
    awaited: Sequence[Seat] = ()
    chat: Sequence[Speech] = ()
    wins: Mapping[Seat, int] = {}
    computers: Collection[Seat] = ()

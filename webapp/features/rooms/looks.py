"""The names and faces that people choose from. Nobody types a name."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from webapp.cards.position import NAMES
from webapp.cards.wording import Term
from webapp.features.play.company import FACES
from webapp.texts.wording import translate

# Ids of the lexicon, which has each one's vocative. The computer's own come last, so that a friend
# who takes the first that is free is not taken for it.
PEOPLES_NAMES = (
    NAMES[0],
    *("catriona", "domhnall", "peigi", "tormod", "sine", "padraig", "ciorstaidh", "fionnlagh"),
    *NAMES[1:],
)


class Looks(NamedTuple):
    name: str = ""
    face: str = ""

    @property
    def gd(self) -> str:
        """The name as it is written, in either language."""
        return translate(Term(self.name)).gd


def written_names() -> dict[str, str]:
    return {name: Looks(name).gd for name in PEOPLES_NAMES}


def _first_free(wanted: Sequence[str], every: Sequence[str], taken: Sequence[str]) -> str:
    return next(one for one in (*wanted, *every) if one in every and one not in taken)


def free_looks(form: Mapping[str, str], usual: Looks, others: Sequence[Looks]) -> Looks:
    """What was chosen, or else the usual, or else any. No two at a table are alike."""
    names, faces = [one.name for one in others], [one.face for one in others]
    name = _first_free([form.get("name", ""), usual.name], PEOPLES_NAMES, names)
    return Looks(name, _first_free([form.get("face", ""), usual.face, name], list(FACES), faces))

"""The parts of the play page that change with a move, by the id of the element that holds each."""

from collections import Counter
from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from webapp.features.play.scene import Scene
from webapp.features.play.tasks import Progress

# Each is drawn by the macro of its own name, in this template.
TEMPLATES = {
    "board": "table",
    "cover": "table",
    "said": "talk",
    "offer": "offer",
    "standing": "offer",
}
IN_DRAWERS = {"described": "table", "log": "talk"}


class Extras(NamedTuple):
    """What the page shows besides the scene."""

    text: str
    problem: str = ""
    progress: Progress | None = None
    tally: Counter[str] | None = None
    short_game: str = ""  # its address, while it is on offer
    replay: str = ""  # the address at which a finished game can be stepped through


def parts_of(scene: Scene, extras: Extras, with_drawers: bool = True) -> dict[str, Markup]:
    templates = TEMPLATES | IN_DRAWERS if with_drawers else TEMPLATES
    return {
        part: Markup(get_template_attribute(f"play/{template}.html", part)(scene, extras))
        for part, template in templates.items()
    }

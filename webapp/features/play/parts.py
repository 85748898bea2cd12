"""The parts of the play page that change with a move, by the id of the element that holds each."""

from flask import get_template_attribute
from markupsafe import Markup

from webapp.features.play.scene import Scene
from webapp.features.play.tasks import Progress


def parts_of(
    scene: Scene, text: str, problem: str = "", progress: Progress | None = None
) -> dict[str, Markup]:
    """A race's screen leads with what to do next, and a game of turns reads like a talk."""
    screen = "race" if scene.game.is_race else "turns"

    def drawn(template: str, macro: str, *more: object) -> Markup:
        return Markup(get_template_attribute(f"play/{template}.html", macro)(scene, text, *more))

    return {
        "board": drawn(screen, "board"),
        "cover": drawn(screen, "cover"),
        "said": drawn(screen, "said", problem, progress),
        "offer": drawn("offer", "offer", progress),
        "standing": drawn("parts", "standing", progress),
        "described": drawn("parts", "described"),
    }

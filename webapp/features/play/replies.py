"""What the views of a solo game and of a room share."""

from collections.abc import Mapping
from typing import Any

from flask import Response, jsonify, request
from markupsafe import Markup

from webapp.features.play.scene import Scene
from webapp.features.play.teaching import Seated
from webapp.web.language import current


def is_from_script() -> bool:
    return request.accept_mimetypes.best == "application/json"


def for_script(shown: Scene, parts: Mapping[str, Markup], **more: Any) -> Response:
    clock = shown.clock._asdict()
    return jsonify(parts=parts, rules=shown.lit_rules, clock=clock, moment=shown.moment, **more)


def in_this_language(seated: Seated) -> Seated:
    """Someone on the Gaelic site can just play."""
    return seated.with_teaching(usual_level="aloud" if current() == "gd" else "auto")

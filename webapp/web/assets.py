"""Static files, under addresses that change when they do."""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, url_for

from webapp.cards.drawing import pack_svg
from webapp.web.delivery import immutable

STATIC = Path(__file__).parent.parent / "static"
# Windows' registry can map these wrongly, and browsers then refuse them.
TYPES = mimetypes.MimeTypes()
TYPES.add_type("text/javascript", ".js")

blueprint = Blueprint("assets", __name__)


@cache
def files() -> dict[str, bytes]:
    """The style sheets in css/ serve the whole site, and are sent as one."""
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file())
    found = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    site_wide = [found.pop(name) for name in list(found) if name.startswith("css/")]
    return {**found, "site.css": b"\n".join(site_wide), "pack.svg": pack_svg().encode()}


@cache
def _hashed_names() -> dict[str, str]:
    """The scripts share one hash, so that each can import another by its plain name."""
    scripts = b"".join(body for name, body in files().items() if name.startswith("js/"))

    def stamp(name: str) -> str:
        return hashlib.sha256(scripts if name.startswith("js/") else files()[name]).hexdigest()[:8]

    return {name: f"{stamp(name)}/{name}" for name in files()}


@blueprint.app_template_global()
def asset_url(name: str, external: bool = False) -> str:
    return url_for("assets.file", hashed=_hashed_names()[name], _external=external)


@blueprint.app_template_global()
def script_url(name: str) -> str:
    return asset_url(f"js/{name}.js")


@blueprint.get("/static/<path:hashed>")
@immutable
def file(hashed: str) -> Response:
    name = hashed.partition("/")[2]
    if _hashed_names().get(name) != hashed:
        abort(404)
    return Response(files()[name], mimetype=TYPES.guess_type(name)[0])

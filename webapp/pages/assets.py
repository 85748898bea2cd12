"""Static files under hashed names, with the style sheets and the scripts each joined into one."""

import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort, url_for

from webapp.pages.delivery import immutable
from webapp.pages.pack import pack_svg

STATIC = Path(__file__).parent.parent / "static"
IMPORT = re.compile(r"^import [^;]+;\n", re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)
# Windows' registry can map these wrongly, and browsers then refuse them.
TYPES = mimetypes.MimeTypes()
TYPES.add_type("text/javascript", ".js")

blueprint = Blueprint("assets", __name__)


def _sources(kind: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted(STATIC.glob(f"{kind}/*.{kind}"))]


def _joined_scripts() -> str:
    """One request instead of a dozen. Modules that export come first and share a scope, so their
    top-level names must differ. Each other module keeps its names to itself, in a block."""
    modules = [IMPORT.sub("", source) for source in _sources("js")]
    shared = [EXPORT.sub("", module) for module in modules if EXPORT.search(module)]
    private = [f"{{\n{module}}}" for module in modules if not EXPORT.search(module)]
    return "\n".join(shared + private)


@cache
def files() -> dict[str, bytes]:
    return {
        "site.css": "\n".join(_sources("css")).encode(),
        "site.js": _joined_scripts().encode(),
        "pack.svg": pack_svg().encode(),
        **{path.name: path.read_bytes() for path in sorted(STATIC.iterdir()) if path.is_file()},
    }


@cache
def _hashed_names() -> dict[str, str]:
    return {
        name: name.replace(".", f".{hashlib.sha256(body).hexdigest()[:10]}.", 1)
        for name, body in files().items()
    }


@blueprint.app_template_global()
def asset_url(name: str) -> str:
    return url_for("assets.file", hashed=_hashed_names()[name])


@blueprint.get("/static/<hashed>")
@immutable
def file(hashed: str) -> Response:
    name = next((name for name, known in _hashed_names().items() if known == hashed), None)
    if name is None:
        abort(404)
    return Response(files()[name], mimetype=TYPES.guess_type(name)[0])

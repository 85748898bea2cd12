"""Templates and static files, which live with their feature.

"play/play.js" is features/play/static/play.js, and a template is named likewise. A name that
starts with no feature is in web/.
"""

import hashlib
import mimetypes
import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from flask import Blueprint, Flask, Response, abort, url_for
from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader

from webapp.cards.drawing import pack_svg
from webapp.web.delivery import immutable
from webapp.web.fragments import derived_for_page

PACKAGE = Path(__file__).parent.parent
WEB = PACKAGE / "web"
FOLDERS = (PACKAGE / "questions", *sorted(PACKAGE.glob("features/[a-z]*")))
_IMPORT = re.compile(r'^import [^;"]*"(.+)";', re.MULTILINE)
# Windows' registry can map these wrongly, and browsers then refuse them.
TYPES = mimetypes.MimeTypes()
TYPES.add_type("text/javascript", ".js")

blueprint = Blueprint("assets", __name__)


@cache
def files() -> dict[str, bytes]:
    """By path within the package. The sheets in a folder's static/css/ are sent as its all.css."""
    paths = sorted(path for folder in (WEB, *FOLDERS) for path in folder.glob("static/**/*.*"))
    found = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in paths}
    for path in list(found):
        folder, is_joined, _ = path.partition("/static/css/")
        if is_joined:
            joined = f"{folder}/static/all.css"
            found[joined] = found.get(joined, b"") + found.pop(path)
    return found | {_path_of("pack.svg"): pack_svg().encode()}


@cache
def _path_of(name: str) -> str:
    first, _, rest = name.partition("/")
    folder = next((folder for folder in FOLDERS if folder.name == first), None)
    path = folder / "static" / rest if folder else WEB / "static" / name
    return path.relative_to(PACKAGE).as_posix()


@cache
def _hashed_paths() -> dict[str, str]:
    """The scripts share one hash, so that each can import another by its relative path."""
    scripts = b"".join(body for path, body in files().items() if path.endswith(".js"))

    def stamp(path: str) -> str:
        return hashlib.sha256(scripts if path.endswith(".js") else files()[path]).hexdigest()[:8]

    return {path: f"{stamp(path)}/{path}" for path in files()}


@blueprint.app_template_global()
@derived_for_page(most=256)
def asset_url(name: str) -> str:
    """An address that changes when the file does."""
    return url_for("assets.file", hashed=_hashed_paths()[_path_of(name)])


@cache
def _with_imports(path: str) -> tuple[str, ...]:
    named = _IMPORT.findall(files()[path].decode())
    imported = (posixpath.normpath(f"{path}/../{relative}") for relative in named)
    return (path, *(each for one in imported for each in _with_imports(one)))


@blueprint.app_template_global()
def script_urls(names: Iterable[str]) -> list[str]:
    """These scripts and all that they import, so that none waits for another to ask."""
    paths = dict.fromkeys(path for name in names for path in _with_imports(_path_of(name)))
    return [url_for("assets.file", hashed=_hashed_paths()[path]) for path in paths]


@blueprint.get("/static/<path:hashed>")
@immutable
def file(hashed: str) -> Response:
    path = hashed.partition("/")[2]
    if _hashed_paths().get(path) != hashed:
        abort(404)
    return Response(files()[path], mimetype=TYPES.guess_type(path)[0])


def install(app: Flask) -> None:
    own = {folder.name: FileSystemLoader(folder / "templates") for folder in FOLDERS}
    app.jinja_loader = ChoiceLoader([PrefixLoader(own), FileSystemLoader(WEB / "templates")])
    app.register_blueprint(blueprint)

"""The service worker, stamped with the release so that new code or wording replaces it."""

import hashlib
import json
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, url_for
from flask.blueprints import BlueprintSetupState

from webapp.games import GAMES
from webapp.texts.edition import edition
from webapp.texts.sentence import LANGUAGES
from webapp.web.delivery import public
from webapp.web.language import usual_text

PACKAGE = Path(__file__).parents[2]
WORKER = Path(__file__).parent / "static" / "worker.js"

blueprint = Blueprint("release", __name__)


def fingerprint(folder: Path) -> str:
    """The same on every server that has the same files."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(bytes(path.relative_to(folder)) + path.read_bytes())
    return digest.hexdigest()[:12]


@cache
def _code_version() -> str:
    return fingerprint(PACKAGE)


def release() -> str:
    return f"{_code_version()}-{edition().wording_version}"


@blueprint.record_once
def stamp_at_start_up(state: BlueprintSetupState) -> None:
    """Files that are replaced before a restart must not stamp the old pages as new."""
    _code_version()


# A worker can serve only the addresses under its own, so this one is not in /static.
@blueprint.get("/service-worker.js")
@public
def worker() -> Response:
    site = {
        "release": release(),
        "languages": {
            lang: {
                "home": url_for("home.index", lang=lang),
                "contents": url_for("offline_contents.contents", lang=lang),
                "usualQuery": f"?text={usual_text(lang)}",
                "noConnection": url_for("offline.no_connection", lang=lang),
            }
            for lang in LANGUAGES
        },
        "exampleDeals": {
            url_for(
                "game.first_step", lang=lang, game=game, deal=GAMES[game].example_deal
            ): url_for("game.rules", lang=lang, game=game)
            for lang in LANGUAGES
            for game in GAMES
        },
    }
    script = f"const SITE = {json.dumps(site)};\n{WORKER.read_text('utf-8')}"
    return Response(script, mimetype="text/javascript")

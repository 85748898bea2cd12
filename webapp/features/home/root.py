"""The addresses outside either language."""

from flask import Blueprint, Response, redirect, url_for
from werkzeug.wrappers import Response as Redirect

from webapp.games import GAMES
from webapp.texts.sentence import LANGUAGES
from webapp.web.delivery import public
from webapp.web.language import preferred

# Under each language: what is private, or has no end.
NOT_FOR_CRAWLERS = ("practice", "progress", "studio", "classes", "print/worksheet", "*?")

blueprint = Blueprint("root", __name__)


@blueprint.get("/")
def enter() -> Redirect:
    response = redirect(url_for("home.index", lang=preferred()))
    response.vary.add("Accept-Language")
    return response


@blueprint.get("/robots.txt")
@public
def robots() -> Response:
    lines = ["User-agent: *", f"Disallow: {url_for('.enter')}api/"]
    for home in (url_for("home.index", lang=lang) for lang in LANGUAGES):
        lines += [f"Allow: {home}{game}/table" for game in GAMES]
        lines += [f"Disallow: {home}{game}/" for game in GAMES]
        lines += [f"Disallow: {home}{path}" for path in NOT_FOR_CRAWLERS]
    return Response("\n".join(lines) + "\n", mimetype="text/plain")

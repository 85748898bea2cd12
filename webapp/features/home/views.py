"""The home page, the list of games and the About page."""

from flask import render_template

from webapp.texts.vocabulary.sources import sources
from webapp.web.delivery import public
from webapp.web.language import localised

blueprint = localised("home")


@blueprint.get("/")
@public
def index() -> str:
    return render_template("home/home.html")


@blueprint.get("/games")
@public
def games() -> str:
    return render_template("home/games.html")


@blueprint.get("/about")
@public
def about() -> str:
    return render_template("home/about.html", sources=sources().values())

"""The home page and the About page."""

from flask import render_template

from webapp.pages.delivery import public
from webapp.pages.language import localised
from webapp.texts.sources import sources

blueprint = localised("home")


@blueprint.get("/")
@public
def index() -> str:
    return render_template("home.html")


@blueprint.get("/about")
@public
def about() -> str:
    return render_template("about.html", sources=sources().values())

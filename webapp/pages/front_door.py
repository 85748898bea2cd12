"""The address without a language."""

from flask import Blueprint, redirect, url_for
from werkzeug.wrappers import Response

from webapp.pages.language import preferred

blueprint = Blueprint("front_door", __name__)


@blueprint.get("/")
def enter() -> Response:
    response = redirect(url_for("home.index", lang=preferred()))
    response.vary.add("Accept-Language")
    return response

"""Addresses that only lead to another."""

import re
from urllib.parse import quote

from flask import Blueprint, redirect, request, url_for
from werkzeug.exceptions import NotFound
from werkzeug.wrappers import Response

from webapp.web.language import preferred

STRAY_SLASH = re.compile(r"/(gd|en)(/[a-z0-9-]+)+/")

blueprint = Blueprint("front_door", __name__)


@blueprint.get("/")
def enter() -> Response:
    response = redirect(url_for("home.index", lang=preferred()))
    response.vary.add("Accept-Language")
    return response


@blueprint.before_app_request
def drop_stray_slash() -> Response | None:
    """People type /en/spit/ for /en/spit."""
    if isinstance(request.routing_exception, NotFound) and STRAY_SLASH.fullmatch(request.path):
        query = quote(request.query_string, safe="%&+,=")
        return redirect(request.script_root + request.path[:-1] + (query and f"?{query}"))
    return None

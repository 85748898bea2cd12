"""The pages about use with no signal, and the manifest that lets the site be installed."""

from flask import Response, jsonify, render_template, url_for

from webapp.games import GAMES
from webapp.texts.rulebook import rulebook
from webapp.web.assets import asset_url
from webapp.web.delivery import public
from webapp.web.language import current, gettext, localised

FELT, PAPER = "#14513f", "#faf6ec"

blueprint = localised("offline")


@blueprint.get("/offline")
@public
def about() -> str:
    return render_template("offline/about.html")


@blueprint.get("/offline/no-connection")
@public
def no_connection() -> str:
    """What the worker shows in place of a page that it has not stored."""
    return render_template("offline/no_connection.html")


@blueprint.get("/manifest.json")
@public
def manifest() -> Response:
    root = url_for("root.enter")
    response = jsonify(
        id=root,
        scope=root,
        start_url=url_for("home.index"),
        name="Cairtean",
        description=gettext("Learn Gaelic with a pack of cards"),
        lang=current(),
        display="standalone",
        theme_color=FELT,
        background_color=PAPER,
        icons=[
            {
                "src": asset_url(f"icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
        shortcuts=[
            {"name": rulebook(game).title, "url": url_for("game.rules", game=game)}
            for game in GAMES
        ],
    )
    response.mimetype = "application/manifest+json"
    return response

"""Cairtean: Scottish Gaelic through the card games Spit and Speed."""

from collections.abc import Mapping
from typing import Any

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp import pages, settings


def create_app(overrides: Mapping[str, Any] | None = None) -> Flask:
    """The site as a WSGI application. `overrides` replaces settings from the environment."""
    app = Flask(__name__, static_folder=None)
    app.config.update(settings.load(overrides or {}))
    pages.install(app)
    if app.config["BEHIND_PROXY"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_host=1, x_port=1, x_prefix=1)  # type: ignore[method-assign]
    return app

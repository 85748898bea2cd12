"""The whole site on one screen."""

from collections.abc import Mapping
from typing import Any

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp import settings
from webapp.features import classes, home, learn, offline, paper, play, rooms, rules, studio, words
from webapp.web import (
    assets,
    delivery,
    editions,
    fragments,
    glosses,
    language,
    links,
    problems,
    security,
    sharing,
    storage,
    sweeping,
    table,
)
from webapp.web.templating import SiteEnvironment

# In the order in which their hooks run.
SERVICES = (assets, language, delivery, editions, security, problems, links, storage, sweeping)
TEMPLATE_HELPERS = (fragments, glosses, sharing, table)
FEATURES = (home, rules, play, rooms, learn, studio, words, paper, classes, offline)


def create_app(overrides: Mapping[str, Any] | None = None) -> Flask:
    """The site as a WSGI application. `overrides` replaces settings from the environment."""
    app = Flask("webapp", static_folder=None)
    app.config.update(settings.load(overrides or {}))
    app.jinja_environment = SiteEnvironment
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    for part in (*SERVICES, *TEMPLATE_HELPERS, *FEATURES):
        part.install(app)
    if app.config["BEHIND_PROXY"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_host=1, x_port=1, x_prefix=1)  # type: ignore[method-assign]
    return app

"""The whole site on one screen."""

from collections.abc import Mapping
from typing import Any

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from webapp import settings
from webapp.pages import health, table
from webapp.pages.classes import guard, pupil, report, roll, teacher
from webapp.pages.home import front_door
from webapp.pages.home import views as home
from webapp.pages.learn import views as learn
from webapp.pages.offline import views as offline
from webapp.pages.offline import worker
from webapp.pages.play import views as play
from webapp.pages.practice import choices
from webapp.pages.practice import views as practice
from webapp.pages.print import downloads, review, sheets, table_card, teachers
from webapp.pages.progress import devices
from webapp.pages.progress import views as progress
from webapp.pages.studio import account, changes, desk, joining, recording
from webapp.pages.watch import api
from webapp.pages.watch import views as watch
from webapp.pages.words import glosses as explanations
from webapp.pages.words import notes
from webapp.pages.words import views as words
from webapp.web import assets, delivery, language, links, problems, security, storage
from webapp.web.classes import upkeep
from webapp.web.content import editions, following, fragments, glosses, sound


def create_app(overrides: Mapping[str, Any] | None = None) -> Flask:
    """The site as a WSGI application. `overrides` replaces settings from the environment."""
    app = Flask("webapp", static_folder=None)
    app.config.update(settings.load(overrides or {}))
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    for service in (
        *(language, delivery, editions, security, problems, links, storage, following),
        *(fragments, glosses, table, upkeep, guard),
    ):
        service.install(app)
    for part in (
        *(assets, sound, health),
        *(home, front_door, learn),
        *(watch, api, play),
        *(words, explanations, notes),
        *(practice, choices, progress, devices),
        *(sheets, table_card, review, downloads, teachers),
        *(offline, worker),
        *(teacher, report, roll, pupil),
        *(joining, account, desk, changes, recording),
    ):
        app.register_blueprint(part.blueprint)
    if app.config["BEHIND_PROXY"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_host=1, x_port=1, x_prefix=1)  # type: ignore[method-assign]
    return app

"""A class with no names: its teacher's pages, and its pupils' turns on a shared device."""

from flask import Flask

from webapp.features.classes import guard, upkeep
from webapp.features.classes.badges import badge_of
from webapp.features.classes.views import pupil, roll, teacher
from webapp.features.classes.views import report as report_views
from webapp.texts.card_names import card_name
from webapp.web.delivery import PRIVATE, policy_of
from webapp.web.page_kinds import page_kind


def install(app: Flask) -> None:
    upkeep.install(app)
    guard.install(app)
    for part in (teacher, report_views, roll, pupil):
        app.register_blueprint(part.blueprint)
    app.jinja_env.globals.update(
        banners=["classes/banner.html"],
        badge_of=badge_of,
        card_name=card_name,
        page_kind=page_kind,
        is_public=lambda endpoint: policy_of(app.view_functions.get(endpoint)) is not PRIVATE,
    )

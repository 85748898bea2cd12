"""Where fluent speakers check, correct and record the Gaelic."""

from flask import Flask

from webapp.features.studio import content_reload, desk
from webapp.features.studio.corrections import views as correction_views
from webapp.features.studio.sound import playback
from webapp.features.studio.sound import views as sound_views
from webapp.features.studio.speakers import account, joining


def install(app: Flask) -> None:
    content_reload.install(app)
    for part in (joining, account, desk, correction_views, sound_views, playback):
        app.register_blueprint(part.blueprint)

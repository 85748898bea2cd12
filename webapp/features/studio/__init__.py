"""Where fluent speakers check, correct and record the Gaelic."""

from flask import Flask

from webapp.features.studio import content_reload
from webapp.features.studio.corrections import views as correction_views
from webapp.features.studio.desk import views as desk_views
from webapp.features.studio.sound import playback
from webapp.features.studio.sound import views as sound_views
from webapp.features.studio.speakers import account, joining
from webapp.texts.editing.checked import checked_by, checked_count


def install(app: Flask) -> None:
    content_reload.install(app)
    app.add_template_global(checked_by)
    app.add_template_global(checked_count)
    for part in (joining, account, desk_views, correction_views, sound_views, playback):
        app.register_blueprint(part.blueprint)

"""A fluent speaker who uses the studio as a browser without scripts would."""

import io

from bs4 import BeautifulSoup

from tests.pupil import hidden_fields
from webapp.features.studio.sound.recordings import kept_recordings
from webapp.features.studio.speakers import membership
from webapp.texts.edition import shipped_edition


def page_of(response):
    return BeautifulSoup(response.text, "html.parser")


def link_for(app, name="Màiri"):
    key = membership.invite(app.extensions["database"], name, app.config["CLOCK"]())
    return f"/en/studio/join?key={key}"


class Tutor:
    """Has a browser of their own. `join` signs them in."""

    def __init__(self, app):
        self.app, self.client = app, app.test_client()

    def form(self, address, selector):
        return page_of(self.client.get(address)).select_one(selector)

    def send(self, form, **fields):
        return self.client.post(form["action"], data=hidden_fields(form) | fields)

    def join(self, name="Màiri", credit="Màiri NicLeòid"):
        form = self.form(link_for(self.app, name), "form#join-studio")
        assert self.send(form, agree="yes", credit=credit).status_code == 303
        self.csrf = hidden_fields(form)
        return self

    @property
    def signed_in(self):
        return self.client.get("/en/studio/you").status_code == 200

    def upload(self, item, sound, to="/en/studio/recordings", **fields):
        audio = (io.BytesIO(sound), "take")
        return self.client.post(to, data={**self.csrf, "item": item, "audio": audio, **fields})


def with_stored_recordings(app, edition=None):
    """Brings the app's edition up to date at once."""
    with app.extensions["database"].reading() as connection:
        stored = kept_recordings(connection)
    app.config["EDITION"] = (edition or shipped_edition()).with_recordings(stored)
    return app.config["EDITION"]

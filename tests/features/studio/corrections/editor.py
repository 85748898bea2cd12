"""A speaker at the studio's forms. The made-up Gaelic here is in no file, corrected or not."""

from urllib.parse import urlencode

from tests.speakers import Tutor, page_of
from webapp import create_app
from webapp.games import GAMES
from webapp.texts.editing.checked import checked_by
from webapp.texts.editing.items import message_id, text_items
from webapp.texts.rulebook import rulebook

PATTERN, HOME = "cards:pattern", message_id("Home")
CARDS = message_id("%(num)s card")
SPIT = GAMES["spit"].id
FIRST_RULE = rulebook(SPIT).rules[0]
RULE = f"games/spit:{FIRST_RULE.sentences[0].id}"


def site_on(folder, url=None):
    return create_app({"TESTING": True, "DATA_DIR": folder, "DATABASE_URL": url})


def item_in(app, item_id):
    with app.config["EDITION"].in_use():
        return text_items()[item_id]._replace(checked_by=checked_by(item_id))


def values_of(form):
    """What a browser would send."""
    chosen = {box["name"]: box.find(selected=True) or box.option for box in form("select")}
    return (
        {box["name"]: box.get("value", "") for box in form("input")}
        | {box["name"]: box.text for box in form("textarea")}
        | {name: option["value"] for name, option in chosen.items()}
    )


class Editor(Tutor):
    def open(self, **query):
        response = self.client.get("/en/studio?" + urlencode(query))
        assert response.status_code == 200
        return page_of(response)

    def submit(self, form, status=200, **typed):
        data = values_of(form) | typed
        response = self.client.post(form["action"], data=data, follow_redirects=True)
        assert status in (response.status_code, None), page_of(response).select("[role=alert]")
        return page_of(response)

    def form_of(self, item_id):
        return self.open(item=item_id).select_one("form.correct")

    def correct(self, item_id, status=200, **typed):
        return self.submit(self.form_of(item_id), status, **typed)

    def approve(self, item_id):
        return self.correct(item_id)

    def undo(self, item_id):
        return self.submit(self.open(item=item_id).select_one("form.undo"))

    def boxes(self, item_id):
        return values_of(self.form_of(item_id))

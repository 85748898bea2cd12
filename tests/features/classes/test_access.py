"""Who may do what: every route of classes, lessons, progress and the studio, for every person."""

import pytest

from tests.classroom import Device, Teacher
from tests.pupil import hidden_fields
from tests.speakers import Tutor, link_for
from webapp.features.learn.lessons.path import lessons

PARTS = ("classes", "learn", "progress", "progress.json", "studio")
PUPILS = {"pupil", "pupil on the teacher's device", "pupil on the speaker's device"}
EVERYONE = {"visitor", "learner", "teacher", "other teacher", "old link", "speaker", *PUPILS}
NO_PUPIL, TEACHER, SPEAKER = EVERYONE - PUPILS, {"teacher"}, {"speaker"}

# Anyone who is not named gets 403. Leaving and deleting come last, since they end the rest.
MAY = {
    "GET /classes": EVERYONE,
    "GET /classes/link": EVERYONE,
    "POST /classes/link": EVERYONE,
    "GET /classes/owner": EVERYONE,
    "POST /classes/owner": EVERYONE,
    "GET /classes/code": EVERYONE,
    "POST /classes/code": EVERYONE,
    "GET /classes/card": EVERYONE,
    "POST /classes/card": EVERYONE,
    "GET /classes/me": EVERYONE,
    "GET /classes/turn": EVERYONE,
    "GET /classes/still": EVERYONE,
    "POST /classes/still": EVERYONE,
    "GET /classes/<class_id>": TEACHER,
    "GET /classes/<class_id>/results.csv": TEACHER,
    "GET /classes/<class_id>/cards": TEACHER,
    "GET /classes/<class_id>/list": TEACHER,
    "GET /classes/<class_id>/work": TEACHER,
    "POST /classes/<class_id>/work": TEACHER,
    "GET /classes/<class_id>/pupils": TEACHER,
    "POST /classes/<class_id>/pupils": TEACHER,
    "POST /classes/<class_id>/pupils/<card>/clear": TEACHER,
    "POST /classes/<class_id>/pupils/<card>/replace": TEACHER,
    "POST /classes/<class_id>/link": TEACHER,
    "GET /learn": EVERYONE,
    "GET /learn/<lesson>": EVERYONE,
    "POST /learn/<lesson>": EVERYONE,
    "POST /learn/<lesson>/again": EVERYONE,
    "GET /progress": EVERYONE,
    "GET /progress.json": EVERYONE,
    "POST /progress/zone": EVERYONE,
    "POST /progress/restore": NO_PUPIL,
    "POST /progress/paste": NO_PUPIL,
    "GET /progress/link": NO_PUPIL,
    "POST /progress/link": NO_PUPIL,
    "POST /progress/leave": NO_PUPIL,
    "POST /progress/delete": NO_PUPIL,
    "GET /studio/join": EVERYONE,
    "POST /studio/join": EVERYONE,
    "GET /studio": SPEAKER,
    "POST /studio/corrections": SPEAKER,
    "POST /studio/undo": SPEAKER,
    "POST /studio/words": SPEAKER,
    "POST /studio/takes": SPEAKER,
    "GET /studio/takes/<digest>": SPEAKER,
    "POST /studio/recordings": SPEAKER,
    "GET /studio/you": SPEAKER,
    "POST /studio/you": SPEAKER,
    "POST /studio/you/withdraw": SPEAKER,
    "POST /studio/you/leave": EVERYONE,
    "POST /classes": EVERYONE,
    "POST /classes/<class_id>/delete": TEACHER,
    "POST /classes/hand-on": EVERYONE,
    "POST /classes/leave": EVERYONE,
}


def test_no_route_is_missing_from_the_table(app):
    routes = {
        f"{method} /{path.replace('string(length=12):', '')}"
        for rule in app.url_map.iter_rules()
        for path in [rule.rule.partition("lang>/")[2]]
        if path.split("/")[0] in PARTS
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert routes == set(MAY)


def device_of(person, app, teacher, cards):
    client = Tutor(app).join().client if "speaker" in person else app.test_client()
    device = Device(client)
    if person == "learner":
        device.open().answer()
    if person in ("teacher", "old link", "pupil on the teacher's device"):
        device.paste(teacher.key)
    if person == "old link":
        teacher.look().send("replace-link")
    if person == "other teacher":
        Teacher(client).make()
    return device.sign_in(cards["AH"]) if person in PUPILS else device


@pytest.mark.parametrize("person", sorted(EVERYONE))
def test_each_person_may_do_what_the_table_says(app, teacher, cards, person):
    Device(app.test_client()).sign_in(cards["2H"]).open().answer()
    device, allowed = device_of(person, app, teacher, cards), set()
    names = {
        "<class_id>": teacher.home.rpartition("/")[2],
        "<card>": "2H",
        "<lesson>": next(iter(lessons())),
        "<key>": link_for(app, "Seonag").rpartition("/")[2],
        "<digest>": "0" * 16,
    }
    for route in MAY:
        method, path = route.split()
        for name, value in names.items():
            path = path.replace(name, value)
        form = (
            hidden_fields(device.open("/classes/code").page.main.form) if method == "POST" else {}
        )
        status = device.client.open(f"/en{path}", method=method, data=form).status_code
        assert status < 500, route
        allowed |= {route} if status != 403 else set()
    assert allowed == {route for route, people in MAY.items() if person in people}
    if person != "teacher":
        assert teacher.rows("answers") == {"AH": "0", "2H": "1", "3H": "0"}
        assert teacher.cards() == cards


def test_no_form_of_the_teachers_works_without_its_token(teacher, cards):
    for route in MAY:
        if route.startswith("POST /classes/<class_id>"):
            path = route.partition(">")[2].replace("<card>", "AH")
            assert teacher.client.post(teacher.home + path).status_code == 400
    assert teacher.cards() == cards

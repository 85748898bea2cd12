"""The cookies, links and cards of 1c320e4, with the database that they open."""

import json
import shutil

import pytest

from tests.classroom import Device
from tests.released import SAMPLES
from webapp.storage.database import FILE_NAME

SAMPLE = json.loads((SAMPLES / "devices-1.json").read_text())


@pytest.fixture
def app(site, tmp_path):
    shutil.copy(SAMPLES / "devices-1.sqlite3", tmp_path / FILE_NAME)
    return site(SECRET_KEY=SAMPLE["secret"])


def device_of(app, *people):
    client = app.test_client()
    for person in people:
        for name, value in SAMPLE["devices"][person].items():
            client.set_cookie(name, value)
    return Device(client)


def has_game(device):
    """A game that is under way is never replaced without a question."""
    return bool(device.open("/spit/play?deal=7&step=1").page.select("#replace"))


def test_a_learner_has_their_answers_and_their_game(app):
    learner = device_of(app, "learner")
    assert len(learner.reviews()) == 2 and has_game(learner)
    assert device_of(app).go(SAMPLE["progress link"]).send("join").reviews() == learner.reviews()


def test_a_teacher_has_their_classes_and_their_link_opens_again_and_again(app):
    teacher = device_of(app, "teacher")
    assert len(teacher.open("/classes").page.select("#classes a")) == 2
    printed = teacher.go(SAMPLE["class"]).follow("#login-cards").page.select("a.pupil-link")
    assert [link["href"] for link in printed] == list(SAMPLE["cards"].values())
    for _ in range(2):
        assert device_of(app).go(SAMPLE["class link"]).address == SAMPLE["class"]
    assert device_of(app).paste(SAMPLE["class link"]).address == SAMPLE["class"]


def test_a_speaker_is_in_the_studio(app):
    assert device_of(app, "speaker").open("/studio/you").status == 200


def test_a_pupil_has_their_turn_and_hands_on_neither_the_studio_nor_the_owner(app):
    tablet = device_of(app, "pupil on a speaker's device")
    assert tablet.open("/learn").whose == "2H" and len(tablet.reviews()) == 2 and has_game(tablet)
    assert tablet.open("/learn").send("hand-on").open("/studio").status == 403
    assert len(tablet.take_back().reviews()) == 1


@pytest.mark.parametrize("form", ["delete", "leave"])
def test_nothing_of_a_learner_stays_but_a_teachers_keys_do(app, form):
    device = device_of(app, "learner", "teacher", "speaker")
    for page in ("/go-fish/play", "/speed/play"):
        device.open(page).send("move", auto="1")
    device.open("/learn/first-question").answer(False)
    device.client.get("/en/today")
    before = device.open("/progress").cookies
    assert {"cairtean-go-fish", "cairtean-spit", "cairtean-lesson"} < before.keys()
    kept = dict(before.items() & device.send(form).cookies.items())
    assert kept.keys() == {"cairtean-teacher", "cairtean-speaker", "cairtean-studio"}
    assert device.reviews() == [] and device.go(SAMPLE["class"]).status == 200

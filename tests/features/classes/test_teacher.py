import shutil
import time
from datetime import timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from sqlalchemy import func, select

from tests.classroom import Device, Teacher, local
from tests.released import SAMPLES
from tests.storage.files import stored_bytes
from webapp.features.classes import classrooms
from webapp.features.classes.badges import ISLANDS, badge_of
from webapp.features.classes.keys import MOST_CLASSES
from webapp.storage.database import FILE_NAME
from webapp.storage.models import METADATA
from webapp.web.tokens import hash_of


def row_counts(app):
    with app.extensions["database"].reading() as connection:
        tables = METADATA.tables
        return {
            name: connection.scalar(select(func.count()).select_from(tables[name]))
            for name in tables
        }


def work_in_everything(tablet):
    tablet.open().answer()
    tablet.open("/learn").follow("#way-in").send("learn")
    tablet.open("/puzzle").send("question", answer="A bheil i dearg?")


def test_one_form_makes_a_class_whose_cards_can_be_printed_again(app):
    teacher = Teacher(app.test_client()).make(52)
    assert list(teacher.rows("answers").values()) == ["0"] * 52
    assert len(set(teacher.cards().values())) == 52
    assert teacher.cards() == teacher.cards()
    for card in teacher.page.select(".login-card"):
        assert card.select_one(".card") and card.select(".blank")
        assert card.a["href"].endswith(card.select_one(".code").text.replace(" ", ""))
    assert len(teacher.look().follow("#class-list").page.select("td.blank")) == 52


@pytest.mark.parametrize("pupils", ["", "0", "53", "-1", "2.5", "many", "9" * 5000])
def test_a_class_of_no_proper_size_is_refused(app, tablet, pupils):
    tablet.open("/classes").send("new-class", pupils=pupils)
    assert tablet.status == 400 and "from 1 to 52" in tablet.text
    assert not any(row_counts(app).values())


def test_new_classes_have_a_rate(site):
    teacher = Teacher(site(NEW_CLASSES=2).test_client()).make().make()
    assert teacher.open("/classes").send("new-class", pupils=3).status == 429
    assert len(teacher.open("/classes").page.select("#classes a")) == 2


def test_keys_and_codes_leave_the_address_at_once(app, teacher, cards):
    for link in (teacher.link, cards["AH"], teacher.link[:-1], cards["AH"][:-1]):
        response = app.test_client().get(local(link))
        assert response.status_code == 303 and "?" not in response.location
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert "no-store" in response.headers["Cache-Control"]


def test_the_database_holds_no_key_and_no_code(app, teacher, cards):
    with app.extensions["database"].reading() as connection:
        stored = str([connection.execute(select(t)).all() for t in METADATA.tables.values()])
    assert teacher.key not in stored
    assert not any(link.partition("=")[2] in stored for link in cards.values())


def test_a_colleague_shares_the_key_until_it_is_replaced(app, teacher, cards):
    colleague = Device(app.test_client()).paste(f" {teacher.key}\n")
    assert colleague.address == teacher.home
    new = teacher.look().send("replace-link").page.select_one("#link[open] #class-key").text
    assert teacher.cookies["cairtean-teacher"] == new
    assert colleague.go(teacher.home).status == 403
    assert colleague.paste(teacher.key).status == colleague.go(teacher.link).status == 404
    assert colleague.paste(new).address == teacher.home
    assert teacher.cards() == cards


def test_a_link_left_in_a_tablets_history_opens_nothing(site, configured_url):
    app = site(DATABASE_URL=configured_url)
    teacher, tablet = Teacher(app.test_client()).make(), Device(app.test_client())
    assert teacher.key not in teacher.link
    app.test_client(use_cookies=False).get(local(teacher.link), follow_redirects=True)
    assert tablet.go(teacher.link + ").").address == tablet.go(teacher.link).address == teacher.home
    tablet.sign_in(teacher.cards()["AH"])
    assert tablet.go(teacher.link).status == tablet.paste(teacher.link).status == 404
    assert tablet.open().whose == "AH"
    following = teacher.look().page.select_one("#private-link")["href"]
    assert Device(app.test_client()).go(following).address == teacher.home


def test_a_link_is_spent_by_the_device_that_made_it_too(teacher, cards):
    assert teacher.go(teacher.link).address == teacher.home
    assert teacher.sign_in(cards["AH"]).go(teacher.link).status == 404


def test_no_class_is_ever_pushed_off_a_device(site):
    teacher = Teacher(site(NEW_CLASSES=100).test_client())
    made = [(teacher.make(1).badge, teacher.key) for _ in range(MOST_CLASSES)]
    assert len({badge for badge, _ in made}) == MOST_CLASSES
    assert len({badge.split()[0] for badge, _ in made[: len(ISLANDS)]}) == len(ISLANDS)
    assert teacher.open("/classes").send("new-class", pupils=1).status == 409
    assert teacher.look().send("replace-link").address == teacher.home
    assert len(teacher.open("/classes").page.select("#classes a")) == MOST_CLASSES
    Device(teacher.client.application.test_client()).paste(made[0][1]).send("replace-link")
    assert len(teacher.make(1).open("/classes").page.select("#classes a")) == MOST_CLASSES


def test_a_class_has_its_badge_on_every_page_and_card(teacher):
    for part in ("", "/work", "/pupils", "/cards", "/list"):
        assert teacher.badge in teacher.go(teacher.home + part).text
    assert teacher.badge in teacher.open("/classes").page.select_one("#classes").text
    printed = teacher.go(teacher.home + "/cards").page.select(".login-card .class-badge")
    assert [one.text for one in printed] == [teacher.badge] * 3
    assert str(badge_of("0123456789ab")) == "Hiort 953"


def test_deleting_names_the_class_and_a_second_tap_says_the_same(teacher):
    other = Teacher(teacher.client).make()
    form = teacher.look().page.select_one("#delete")
    assert teacher.badge in form.button.text
    for _ in range(2):
        news = teacher.send(form).page.select("[role=status]")
        assert [one.text for one in news] == [f"This class was deleted: {teacher.badge}."]
    assert other.look().status == 200


def test_two_teachers_who_each_add_a_pupil_get_a_card_each(site, configured_url):
    app = site(DATABASE_URL=configured_url)
    one = Teacher(app.test_client()).make().follow("#change-pupils")
    other = Device(app.test_client()).paste(one.key).follow("#change-pupils")
    given = [each.send("add-pupil").page.select_one(".login-card") for each in (one, other)]
    assert [card["data-card"] for card in given] == ["4H", "5H"]


def test_a_sweep_leaves_the_database_free_for_most_of_the_time(app, clock, teacher, monkeypatch):
    database, ticks, rests = app.extensions["database"], count(), []

    def rest(seconds):
        with database.writing():
            rests.append(seconds)

    monkeypatch.setattr(classrooms, "time", SimpleNamespace(monotonic=ticks.__next__, sleep=rest))
    clock.wait(days=400)
    classrooms.delete_unused(database, clock().date())
    assert rests == [4, 4, 4] and not any(row_counts(app).values())


def test_a_deleted_class_cannot_be_read_in_the_files(tmp_path, teacher):
    trace = hash_of(teacher.key).encode()
    assert trace in stored_bytes(tmp_path)
    teacher.send("delete")
    assert trace not in stored_bytes(tmp_path)


def test_a_lost_reply_does_not_lock_the_teacher_out(teacher):
    form = teacher.look().page.select_one("#replace-link")
    old = teacher.client.get_cookie("cairtean-teacher").value
    first = teacher.send(form).page.select_one("#private-link")["href"]
    teacher.client.set_cookie("cairtean-teacher", old)
    assert teacher.send(form).page.select_one("#private-link")["href"] == first != teacher.link


def test_a_pupil_is_added_once_however_often_the_button_is_tapped(app, teacher, tablet):
    form = teacher.look().follow("#change-pupils").page.select_one("#add-pupil")
    (link,) = teacher.send(form).send(form).page.select("a.pupil-link")
    assert len(teacher.rows("answers")) == 4
    assert tablet.sign_in(link["href"]).whose == "4H"
    full = Teacher(app.test_client()).make(52).follow("#change-pupils")
    assert not full.page.select("#add-pupil button") and full.send("add-pupil").status == 400


def test_a_replaced_card_signs_out_every_device_and_keeps_the_work(app, teacher, cards, tablet):
    home = Device(app.test_client()).sign_in(cards["AH"])
    tablet.sign_in(cards["AH"]).open().answer().reach_question()
    phone = Device(app.test_client()).sign_in(cards["AH"])
    (new,) = teacher.change("AH", "replace").page.select("a.pupil-link")
    for device in (tablet.answer(), home.open("/spit/play"), phone.open("/classes/turn")):
        assert device.address == "/en/classes/code" and "does not work now" in device.text
        assert device.open("/progress").whose is None
    assert tablet.go(cards["AH"]).status == 404
    assert len(tablet.sign_in(new["href"]).reviews()) == 1
    assert teacher.cards() == cards | {"AH": new["href"]}
    assert row_counts(app)["learners"] == 3


def test_a_cleared_pupil_is_taught_from_the_start(app, teacher, cards, tablet):
    Device(app.test_client()).sign_in(cards["2H"]).open().answer()
    work_in_everything(tablet.sign_in(cards["AH"]))
    assert tablet.open().reach_question().form["id"] == "question"
    assert row_counts(app)["puzzles"] == 1
    teacher.change("AH", "clear")
    assert teacher.rows("answers") == {"AH": "0", "2H": "1", "3H": "0"}
    assert row_counts(app)["lesson_steps"] == row_counts(app)["puzzles"] == 0
    assert tablet.open().whose == "AH" and tablet.open().form["id"] == "learn"


def test_deleting_a_class_leaves_nothing_of_it(site, configured_url):
    app = site(DATABASE_URL=configured_url)
    other = Teacher(app.test_client()).make()
    work_in_everything(Device(app.test_client()).sign_in(other.cards()["AH"]))
    before = row_counts(app)
    teacher = Teacher(app.test_client()).make()
    tablet = Device(app.test_client()).sign_in(teacher.cards()["AH"])
    work_in_everything(tablet)
    tablet.open().reach_question()
    teacher.set(topic="suits").change("2H", "replace").change("3H", "clear")
    assert teacher.look().follow("#change-pupils").send("add-pupil").status == 200
    assert teacher.look().send("replace-link").send("delete").address == "/en/classes"
    assert tablet.answer().address == "/en/classes/code"
    assert row_counts(app) == before and other.rows("answers")["AH"] == "1"


def test_a_class_lasts_400_days_from_its_last_use(site, app, clock, teacher, cards, tablet):
    clock.wait(days=399)
    tablet.sign_in(cards["AH"]).open().answer()
    clock.wait(days=399)
    assert row_counts(site())["classes"] == 1 and teacher.paste(teacher.key).status == 200
    clock.wait(days=400)
    assert teacher.paste(teacher.key).status == tablet.go(cards["AH"]).status == 404
    assert not any(row_counts(site()).values())


def test_an_unused_class_goes_with_no_visitor_and_no_restart(site, clock):
    app = site(SWEEP_EVERY=timedelta(milliseconds=20))
    Teacher(app.test_client()).make()
    clock.wait(days=400)
    for _ in range(1500):
        if not row_counts(app)["classes"]:
            break
        time.sleep(0.02)
    app.config["SWEEP_EVERY"] = timedelta(days=1)
    assert not any(row_counts(app).values())


def test_the_released_database_takes_a_class(site, tmp_path):
    shutil.copy(SAMPLES / "format-1.sqlite3", tmp_path / FILE_NAME)
    app = site()
    before = row_counts(app)
    teacher = Teacher(app.test_client()).make()
    Device(app.test_client()).sign_in(teacher.cards()["AH"]).open().answer()
    assert teacher.rows("answers") == {"AH": "1", "2H": "0", "3H": "0"}
    teacher.send("delete")
    assert row_counts(app) == before and before["reviews"]

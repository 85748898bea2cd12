import io
import json
import time
from datetime import UTC, datetime

import pytest

from tests.pupil import Pupil
from webapp import create_app
from webapp.features.learn.progress import restoring
from webapp.features.learn.progress.backup import MOST_BYTES
from webapp.storage.database import StorageError

pytestmark = pytest.mark.slow


@pytest.fixture
def pupil(app, client):
    """Has had one sitting, and missed the king."""
    app.config["CLOCK"] = lambda: datetime(2027, 3, 1, 19, tzinfo=UTC)
    started = Pupil(client).open("/practice?words=card-7H,king")
    started.sit(lambda question: question.item.id != "king")
    return started.open("/progress")


@pytest.fixture
def stranger(app):
    return Pupil(app.test_client()).open("/progress")


def cells(row):
    return [cell.text.strip() for cell in row.find_all(["th", "td"])]


def restore(pupil, data):
    return pupil.open("/progress").send("restore", backup=(io.BytesIO(data), "backup.json"))


def private_link(pupil):
    link = pupil.open("/progress").page.find(id="private-link")["href"]
    return link.removeprefix("http://localhost/en")


def test_the_page_shows_topics_cards_days_and_misses(pupil):
    ranks = pupil.page.select_one("#topics li")
    assert ranks.text.split() == ["Ranks", "Learning", "2", "New", "13"]
    assert len(pupil.page.select(".known-pack .new")) == 51
    assert pupil.page.select_one(".known-pack .learning")["title"] == "seven of hearts: Learning"
    today, later = map(cells, pupil.page.select("#days tbody tr"))
    assert (today[0], today[2:], later) == ("1 Mar", ["5", "1"], ["3 Mar", "0", "0", "3"])
    assert "rìgh king 5 misses" in pupil.text
    assert pupil.page.find("a", string="Practise these words")["href"].endswith("words=king")


def test_only_the_topics_that_are_begun_are_listed(pupil, stranger):
    assert [one.text for one in pupil.page.select("#topics strong")] == [
        "Ranks",
        "Suits",
        "All 52 cards",
    ]
    assert not stranger.page.select("#topics, .known-pack")


def test_a_known_card_changes_colour(app, pupil):
    app.config["CLOCK"] = lambda: datetime(2027, 3, 4, 19, tzinfo=UTC)
    pupil.open().sit()
    known = pupil.open("/progress").page.select(".known-pack .known")
    assert [card["title"] for card in known] == ["seven of hearts: Known"]


def test_a_stranger_has_an_empty_backup(stranger):
    assert "You have not answered" in stranger.text
    backup = stranger.client.get("/gd/progress.json").json
    assert (backup["version"], backup["reviews"]) == (4, [])


def test_a_backup_restores_once(pupil, stranger):
    file = pupil.client.get("/en/progress.json").data
    padded = json.dumps(json.loads(file), indent=2000).encode()  # past the limit of other forms
    assert f"Restored {len(pupil.reviews())} answers" in restore(stranger, padded).text
    assert "nothing new" in restore(stranger, file).text
    assert stranger.client.get("/en/progress.json").data == file


@pytest.mark.parametrize(
    ("damage", "status", "cause"),
    [
        (lambda file: file[:-9], 400, "damaged"),
        (lambda file: file.replace(b'"wrong"', b'"<b>"'), 400, "'<b>' - at `$.reviews["),
        (lambda file: file + b" " * MOST_BYTES, 413, "larger than 50 MB"),
        (lambda file: file + b" " * (MOST_BYTES + 10**5), 413, "larger than 50 MB"),
    ],
)
def test_a_bad_file_changes_nothing(pupil, stranger, damage, status, cause):
    assert restore(stranger, damage(pupil.client.get("/en/progress.json").data)).status == status
    assert cause in stranger.text
    assert stranger.reviews() == []


def test_the_private_link_needs_a_confirmation_and_leaves_the_address(pupil, stranger):
    link = private_link(pupil)
    key = link.partition("key=")[2]
    stranger.open().answer().open(link)
    assert key not in stranger.response.request.url + stranger.response.text
    assert stranger.response.history[0].headers["Referrer-Policy"] == "no-referrer"
    assert "This device has other progress" in stranger.text
    assert len(stranger.reviews()) == 1
    assert stranger.send("join").reviews() == pupil.reviews()
    assert pupil.client.get("/en/progress").headers["Cache-Control"] == "private, no-store"


@pytest.mark.parametrize("key", ["", "a" * 32, "%00"])
def test_a_link_to_nobody_says_so(stranger, key):
    assert stranger.open(f"/progress/link?key={key}").status == 404


def test_leaving_clears_the_device_and_keeps_the_progress(pupil):
    link, reviews = private_link(pupil), pupil.reviews()
    left_open = Pupil(pupil.client).open().reach_question()
    assert pupil.send("leave").reviews() == []
    assert left_open.answer().status == 400
    assert pupil.open(link).send("join").reviews() == reviews


def test_deleting_leaves_nothing_behind_the_link(pupil):
    link = private_link(pupil)
    assert pupil.send("delete").reviews() == []
    assert pupil.open(link).status == 404


@pytest.fixture
def linked(pupil, stranger):
    """The pupil's second device."""
    return stranger.open(private_link(pupil)).send("join")


def learners(app):
    with app.extensions["database"].reading() as connection:
        return connection.exec_driver_sql("SELECT count(*) FROM learners").scalar()


def test_another_devices_open_sitting_does_not_undo_a_deletion(app, pupil, linked):
    link = private_link(pupil)
    linked.open("/practice?topic=suits").reach_question()
    pupil.send("delete")
    assert linked.answer().status == 410
    assert "deleted on another device" in linked.text
    assert learners(app) == 0
    assert linked.open().answer().verdict == "right"
    assert pupil.open(link).status == 404


def test_another_device_starts_afresh_after_a_deletion(pupil, linked):
    link, file = private_link(pupil), pupil.client.get("/en/progress.json").data
    pupil.send("delete")
    assert "Restored" in restore(linked, file).text
    assert private_link(linked) != link
    assert pupil.open(link).status == 404


def test_a_restored_copy_outlives_a_deletion_as_the_page_says(pupil, stranger):
    restore(stranger, pupil.client.get("/en/progress.json").data)
    assert "separate copy" in pupil.page.find(id="delete").text
    pupil.send("delete")
    assert stranger.reviews()


@pytest.mark.parametrize(
    ("choice", "moved", "left"), [(None, 0, 2), ("keep", 0, 2), ("add", 1, 1), ("delete", 0, 1)]
)
def test_a_devices_own_answers_go_where_it_says(app, pupil, stranger, choice, moved, left):
    before = len(pupil.reviews())
    stranger.open().answer().open(private_link(pupil))
    own_link = stranger.page.find(id="own-link")["href"].removeprefix("http://localhost/en")
    stranger.send("join", **({"own": choice} if choice else {}))
    assert (len(pupil.reviews()), learners(app)) == (before + moved, left)
    assert stranger.open(own_link).status == (200 if left == 2 else 404)


def test_ones_own_link_deletes_nothing(pupil):
    before = pupil.reviews()
    assert pupil.open(private_link(pupil)).send("join", own="delete").reviews() == before


@pytest.mark.parametrize(
    "pasted",
    [
        "http://localhost/gd/progress/link?key={}",
        " Seo e: <https://school.example/c/en/progress/link?key={}&utm_source=x>.\n",
        "https://mail.example/?url=http%3A%2F%2Flocalhost%2Fen%2Fprogress%2Flink%3Fkey%3D{}&a=1",
        " {} ",
    ],
)
def test_a_pasted_link_is_offered(pupil, stranger, pasted):
    stranger.send("paste", link=pasted.format(private_link(pupil).partition("key=")[2]))
    assert stranger.reviews() == []
    assert stranger.send("join").reviews() == pupil.reviews()


def test_pasting_something_else_says_so(stranger):
    assert stranger.send("paste", link="https://elsewhere.example/").status == 404
    assert "Check the link" in stranger.text


@pytest.mark.parametrize(("name", "news"), [("delete", "was deleted"), ("leave", "have left")])
def test_a_second_tap_is_told_what_the_first_was(pupil, name, news):
    form = pupil.page.find(id=name)
    for _tap in range(3):
        assert pupil.send(form).status == 200
        assert pupil.text.count(news) == 1


def test_an_old_delete_form_claims_nothing_that_it_did_not_do(pupil):
    link, first = private_link(pupil), pupil.page.find(id="delete")
    assert pupil.send("leave").send(first).status == 400
    second = pupil.open(link).send("join").page.find(id="delete")
    pupil.send(second).open().answer()
    assert pupil.send(second).status == 400
    assert len(pupil.reviews()) == 1


@pytest.mark.parametrize("year", [1970, 1999, 2262])
def test_an_answer_under_a_wrong_clock_restores(app, pupil, stranger, year):
    app.config["CLOCK"] = lambda: datetime(year, 1, 2, tzinfo=UTC)
    pupil.open("/practice?words=queen").answer()
    assert "Restored" in restore(stranger, pupil.client.get("/en/progress.json").data).text
    assert stranger.reviews() == pupil.reviews()


def test_restored_answers_have_a_rate(tmp_path, pupil):
    file, count = pupil.client.get("/en/progress.json").data, len(pupil.reviews())
    settings = {"DATA_DIR": tmp_path / "other", "DATABASE_URL": None, "RESTORED_ANSWERS": count + 1}
    site = create_app(settings)
    first, second = Pupil(site.test_client()), Pupil(site.test_client())
    assert [restore(who, file).status for who in (first, first, second)] == [200, 200, 429]
    assert second.reviews() == []


def test_a_clock_set_back_loses_no_answer(client, monkeypatch):
    pupil = Pupil(client).open().reach_question()
    earlier = time.time() - 300
    monkeypatch.setattr(time, "time", lambda: earlier)
    assert pupil.answer().verdict == "right"


def test_the_time_zone_can_be_chosen(pupil):
    assert "Time zone: Europe/London" in pupil.text
    assert "Time zone: America/Halifax" in pupil.send("zone", zone="America/Halifax").text
    assert pupil.send("zone", zone="../etc").status == 400


def test_every_post_needs_its_token(app, pupil):
    before = pupil.reviews()
    ours = ("practice.", "progress.", "devices.")
    rules = [r for r in app.url_map.iter_rules() if r.endpoint.startswith(ours)]
    posts = [rule.build({"lang": "en"})[1] for rule in rules if "POST" in rule.methods]
    assert len(posts) >= 7
    assert {pupil.client.post(address).status_code for address in posts} == {400}
    assert pupil.reviews() == before


@pytest.fixture
def beginner(app):
    """Has passed one screen of a lesson, and answered nothing."""
    return Pupil(app.test_client()).open("/learn/first-question").send("learn").open("/progress")


def test_lesson_steps_alone_have_a_link_a_backup_and_a_delete(beginner, stranger):
    assert beginner.page.select_one("a[download]")["href"] == "/en/progress.json"
    link = private_link(beginner)
    assert "The link leads to your lessons." in stranger.open(link).text
    assert len(stranger.send("join").client.get("/en/progress.json").json["lessons"]) == 1
    assert "was deleted" in beginner.send("delete").text
    assert beginner.open(link).status == 404


def test_a_link_asks_what_is_to_become_of_lesson_steps(beginner, pupil):
    assert "This device has other progress" in beginner.open(private_link(pupil)).text
    beginner.send("join", own="add")
    assert len(pupil.client.get("/en/progress.json").json["lessons"]) == 1


def test_a_restore_says_that_it_added_lesson_steps(beginner, stranger):
    file = beginner.client.get("/en/progress.json").data
    told = [restore(stranger, file).page.select_one("[role=status]").text for _ in range(2)]
    assert told == ["Your lessons were restored.", "There is nothing new in that backup."]


@pytest.mark.parametrize("own", ["", "Asia/Tokyo"])
def test_a_restore_brings_the_chosen_zone_unless_one_was_chosen_here(pupil, beginner, own):
    pupil.send("zone", zone="America/Halifax")
    beginner.send("zone", zone=own)
    restore(beginner, pupil.client.get("/en/progress.json").data)
    assert f"Time zone: {own or 'America/Halifax'}" in beginner.text
    assert beginner.client.get("/en/progress.json").json["zone_chosen"]


def test_a_restore_that_was_cut_short_says_so_and_shows_what_came(pupil, stranger, monkeypatch):
    def fail_after_one_batch(seconds):
        if seconds:
            raise StorageError("locked")

    file = pupil.client.get("/en/progress.json").data
    with monkeypatch.context() as outage:
        outage.setattr(restoring, "BATCH", 2)
        outage.setattr(restoring, "sleep", fail_after_one_batch)
        assert restore(stranger, file).status == 503
    assert "Restore it again" in stranger.text
    assert stranger.open("/progress").page.find(id="achieved")
    assert "leads to 2 answers" in stranger.open(private_link(stranger)).text
    assert f"Restored {len(pupil.reviews()) - 2} answers" in restore(stranger, file).text

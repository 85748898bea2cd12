import io
import json
from datetime import UTC, datetime

import pytest

from tests.pupil import Pupil
from webapp.learning.backup import MOST_BYTES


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
    assert cells(pupil.page.select("#topics tbody tr")[0]) == ["Ranks", "0", "2", "13"]
    assert len(pupil.page.select(".known-pack .new")) == 51
    assert pupil.page.select_one(".known-pack .learning")["title"] == "seven of hearts: Learning"
    today, later = map(cells, pupil.page.select("#days tbody tr"))
    assert (today[0], today[2:], later) == ("1 Mar", ["5", "1"], ["3 Mar", "0", "0", "3"])
    assert "rìgh king 5 misses" in pupil.text
    assert pupil.page.find("a", string="Practise these words")["href"].endswith("words=king")


def test_a_known_card_changes_colour(app, pupil):
    app.config["CLOCK"] = lambda: datetime(2027, 3, 4, 19, tzinfo=UTC)
    pupil.open().sit()
    known = pupil.open("/progress").page.select(".known-pack .known")
    assert [card["title"] for card in known] == ["seven of hearts: Known"]


def test_a_stranger_has_an_empty_backup(stranger):
    assert "You have not answered" in stranger.text
    backup = stranger.client.get("/gd/progress.json").json
    assert (backup["version"], backup["reviews"]) == (1, [])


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
        (lambda file: file + b" " * MOST_BYTES, 413, "larger than 12 MB"),
        (lambda file: file + b" " * 2 * MOST_BYTES, 413, "larger than 12 MB"),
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
    assert pupil.client.get("/en/progress/link.svg").headers["Cache-Control"] == "private, no-store"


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


def test_the_time_zone_can_be_chosen(pupil):
    assert "Time zone: Europe/London" in pupil.text
    assert "Time zone: America/Halifax" in pupil.send("zone", zone="America/Halifax").text
    assert pupil.send("zone", zone="../etc").status == 400


def test_every_post_needs_its_token(app, pupil):
    before = pupil.reviews()
    ours = ("practice.", "progress.", "devices.")
    rules = [r for r in app.url_map.iter_rules() if r.endpoint.startswith(ours)]
    posts = [rule.build({"lang": "en"})[1] for rule in rules if "POST" in rule.methods]
    assert len(posts) == 6
    assert {pupil.client.post(address).status_code for address in posts} == {400}
    assert pupil.reviews() == before

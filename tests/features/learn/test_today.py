"""What the home page offers someone who has been here."""

from datetime import UTC, datetime, timedelta

from bs4 import BeautifulSoup

from tests.features.learn.lessons.walker import Walker
from tests.guests import gather
from tests.players import NINE_ON_EIGHT, OPENED, Player


def tasks(client, lang="en"):
    page = BeautifulSoup(client.get(f"/{lang}/today").text, "html.parser")
    return {one["data-task"]: one for one in page.select("[data-task]")}


def test_a_newcomer_is_offered_nothing_and_given_no_cookie(client):
    response = client.get("/en/today")
    assert response.status_code == 204 and "Set-Cookie" not in response.headers
    assert "no-store" in response.headers["Cache-Control"]


def test_it_has_the_lesson_the_due_words_and_the_card_and_the_page_stays_public(app, client):
    before = client.get("/en/").text
    Walker(client).finish("first-question")
    app.config["CLOCK"] = lambda: datetime.now(UTC) + timedelta(days=3)
    offered = tasks(client)
    assert list(offered) == ["lesson", "practice", "puzzle"]
    assert offered["lesson"]["href"] == "/en/learn/answering"
    assert "words are due today" in offered["practice"].text
    home = client.get("/en/")
    assert home.text == before and "public" in home.headers["Cache-Control"]


def test_a_game_that_was_left_is_offered(client):
    Player(client, OPENED).send(**NINE_ON_EIGHT)
    assert tasks(client)["game"]["href"] == "/en/spit/play"
    assert "lesson" not in tasks(client, "gd")


def test_a_room_is_offered_for_a_week(app):
    _, guest = gather(app)
    assert tasks(guest.client)["room"]["href"] == guest.url
    app.config["CLOCK"] = lambda: datetime.now(UTC) + timedelta(days=8)
    assert "room" not in tasks(guest.client)


def test_someone_with_some_gaelic_is_shown_where_to_start(read):
    starts = [one["href"] for one in read("/en/learn").select("#have-some-gaelic .stop")]
    assert starts == ["/en/learn/suits", "/en/learn/counting", "/en/learn/here-is-a-card"]

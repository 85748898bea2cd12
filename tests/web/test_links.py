"""Links as they arrive from chats, mail and course pages."""

from urllib.robotparser import RobotFileParser

import pytest

from webapp.games import GAMES

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("/en/spit.", "/en/spit"),
        ("/en/spit/", "/en/spit"),
        ("/en/spit/402/5).", "/en/spit/402/5"),
        ("/en/spit…", "/en/spit"),
        ("/en/spit\N{ZERO WIDTH SPACE}", "/en/spit"),
        ("/en/spit?stocks=4?fbclid=x", "/en/spit?stocks=4"),
        ("/EN/Spit", "/en/spit"),
        ("/en-GB/spit", "/en/spit"),
        ("/gd_GB/Speed?text=gd", "/gd/speed?text=gd"),
        ("/GD", "/gd/"),
        ("/spit", "/en/spit"),
        ("/Words/King!", "/en/words/king"),
        ("/en/words/King", "/en/words/king"),
        ("/en/spit?colours=alternate.", "/en/spit?colours=alternate"),
        ("/en/spit?colours=Alternate", "/en/spit?colours=alternate"),
        ("/en/spit?Colours=alternate", "/en/spit?colours=alternate"),
        ("/en/spit?stocks=4&amp;text=gd", "/en/spit?stocks=4&text=gd"),
        ("/en/spit?stocks=4&amp%3Bamp%3Btext=gd", "/en/spit?stocks=4&text=gd"),
        ("/en/spit?authuser=0&pli=1&usp=sharing&lang=en&id=7", "/en/spit"),
    ],
)
def test_a_damaged_link_gives_the_page_that_was_meant(client, sent, meant):
    reached = client.get(sent, follow_redirects=True)
    assert reached.status_code == 200
    assert reached.text == client.get(meant).text


@pytest.mark.parametrize("page", ["/en/spit", "/gd/spit?stocks=4"])
def test_an_escaped_anchor_still_leads_to_its_rule(client, page):
    assert client.get(f"{page}%23spit-wrap.").location == f"{page}#spit-wrap"


def test_a_link_with_no_language_gets_the_readers(client):
    assert client.get("/spit", headers={"Accept-Language": "gd"}).location == "/gd/spit"


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ("/en/spit?colors=alternate", 400),
        ("/en/spit?stock=4", 400),
        ("/en/speed?stocks=4", 400),
        ("/api/spit/1?authuser=0", 400),
        ("/api/spit/1?colours=Alternate", 400),
        ("/api/spit/1?stocks=4&amp;pile=choose", 400),
        ("/api/Spit/1", 404),
        ("/favicon.ico", 404),
        ("/en/Snap.", 404),
    ],
)
def test_what_cannot_be_mended_is_refused(client, sent, status):
    assert client.get(sent).status_code == status


def test_a_mended_link_stays_on_the_site_and_under_its_path(client):
    mended = client.get("/EN/Spit", base_url="http://localhost/cards/")
    assert mended.location == "/cards/en/spit"
    elsewhere = client.get(
        "/", environ_overrides={"PATH_INFO": "//a.example"}, query_string="a&amp;b"
    )
    assert not elsewhere.location.startswith("//")


@pytest.mark.parametrize("game", GAMES)
def test_crawlers_get_the_rules_and_no_deals(client, game):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    paths = (f"/gd/{game}", f"/gd/{game}/7/3", f"/en/{game}/play", f"/api/{game}/7")
    assert [robots.can_fetch("any", path) for path in paths] == [True, False, False, False]


def test_a_shared_link_has_a_preview_and_a_touch_icon(client, read):
    page = read("/gd/words")
    assert page.select_one("[property='og:title']")["content"] in page.title.text
    picture = page.select_one("[property='og:image']")["content"]
    assert picture.startswith("http://localhost/")
    for address in (picture, page.select_one("[rel=apple-touch-icon]")["href"]):
        assert client.get(address).mimetype == "image/png"

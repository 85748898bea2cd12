"""Every link, printed address and QR code that is meant for another device."""

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from tests.classroom import Teacher
from tests.pupil import Pupil
from webapp.cli import main
from webapp.features.learn.lessons.teaching import teaching_plans
from webapp.settings import SetUpError, site_address
from webapp.web.sharing import opens_elsewhere, qr_svg

SITE = "https://cairtean.example/gaidhlig"
LESSON = next(iter(teaching_plans()))


def public(path):
    return lambda client: BeautifulSoup(client.get(path).text, "html.parser")


# How to reach the page, its link, and whether the link has a code.
PLACES = {
    "rule sheet": (public("/en/print/spit"), "main a[href^=http][href$='/en/spit']", True),
    "word list": (public("/en/practice/list?words=pile"), "#list-link", True),
    "homework": (public(f"/en/teachers/{LESSON}"), "#homework", False),
    "progress": (lambda c: Pupil(c).open().answer().open("/progress").page, "#private-link", True),
    "class": (lambda c: Teacher(c).make(1).page, "#private-link", False),
    "card": (lambda c: Teacher(c).make(1).follow("#login-cards").page, ".pupil-link", True),
}
everywhere = pytest.mark.parametrize(("reach", "link", "has_code"), PLACES.values(), ids=PLACES)


@everywhere
def test_it_carries_the_sites_address_however_the_page_was_opened(
    app, client, reach, link, has_code
):
    app.config["SITE"] = SITE
    page = reach(client)
    address = page.select_one(link)["href"]
    assert address.startswith(f"{SITE}/en/")
    drawn = [path["d"] in qr_svg(address) for path in page.select(".qr-code path[stroke]")]
    assert drawn == [True] * has_code
    assert not page.select(".how-to-share")


@everywhere
def test_on_loopback_the_link_stays_and_the_page_says_how_to_share(client, reach, link, has_code):
    page = reach(client)
    assert page.select_one(link)["href"].startswith("http://localhost/en/")
    assert "make share" in page.select_one(".how-to-share").text
    assert not page.select(".qr-code, .login-card .where, .rule-sheet .code")


@pytest.mark.parametrize(("site", "start"), [(None, "http://10.0.0.7:8000/mount"), (SITE, SITE)])
def test_the_mount_is_named_once(app, client, site, start):
    app.config["SITE"] = site
    page = client.get("/en/practice/list?words=pile", base_url="http://10.0.0.7:8000/mount")
    assert f'href="{start}/en/practice?words=pile"' in page.text


def test_which_addresses_open_elsewhere():
    for host in ("localhost", "LOCALHOST.", "a.localhost", "127.0.0.2:80", "[::1]", "0.0.0.0"):
        assert not opens_elsewhere(f"http://{host}/en/")
    for host in ("192.168.1.9:8000", "[fd00::2]", "laptop.local", "localhost.example"):
        assert opens_elsewhere(f"http://{host}/en/")


@pytest.mark.parametrize("site", [SITE, "http://[fd00::2]:8000", "https://gd.example/garden"])
@pytest.mark.parametrize("end", ["", "/", "/gd", "/en/ ", "/en/?from=mail#top"])
def test_the_sites_address_may_be_copied_from_a_browser(site, end):
    assert site_address(site + end) == site


@pytest.mark.parametrize("typed", ["a.example", "ftp://a", "https://", "http://a b", "http://a:b"])
def test_what_is_no_address_is_refused(typed, tmp_path):
    with pytest.raises(SetUpError):
        site_address(typed)
    env = {"CAIRTEAN_DATA_DIR": str(tmp_path), "CAIRTEAN_SITE": typed}
    result = CliRunner().invoke(main, ["speakers"], env=env)
    assert result.exit_code == 1 and "CAIRTEAN_SITE" in result.stderr


def test_an_invitation_carries_the_sites_address(tmp_path):
    env = {"CAIRTEAN_DATA_DIR": str(tmp_path), "CAIRTEAN_SITE": SITE, "CAIRTEAN_DATABASE_URL": None}
    link = CliRunner().invoke(main, ["invite", "Màiri"], env=env).stdout
    assert link.startswith(f"{SITE}/en/studio/join?key=")

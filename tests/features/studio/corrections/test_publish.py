"""`cairtean publish`."""

import difflib
import shutil

import pytest
from click.testing import CliRunner

from tests.features.studio.corrections.editor import CARDS, PATTERN, RULE, Editor, item_in
from tests.speakers import page_of
from tests.tones import saved, word
from webapp import cli
from webapp.features.studio.validation import find_faults
from webapp.texts.card_names import card_name
from webapp.texts.editing.checked import checked_by
from webapp.texts.editing.items import text_items
from webapp.texts.edition import SHIPPED_IN, Edition, shipped_edition
from webapp.texts.recordings.lookup import recording_saying


@pytest.fixture
def checkout(tmp_path):
    for folder in ("content", "translations"):
        shutil.copytree(SHIPPED_IN / folder, tmp_path / "checkout" / folder)
    return tmp_path / "checkout"


def publish(folder, checkout, url=None):
    env = {"CAIRTEAN_DATA_DIR": str(folder), "CAIRTEAN_DATABASE_URL": url}
    return CliRunner(env=env).invoke(cli.main, ["publish", str(checkout)])


@pytest.mark.slow
def test_the_checkout_gets_what_the_site_shows(site, tmp_path, configured_url, checkout):
    mairi = Editor(site).join()
    page = mairi.correct(RULE, gd=text_items()[RULE].fields["gd"] + " zorb")
    mairi.submit(page.select_one("form.meaning"), meaning="ball")
    mairi.correct(CARDS, **{"gd-other": mairi.boxes(CARDS)["gd-other"] + "!"})
    mairi.correct("pile", alternatives="zarb")
    mairi.upload(f"{PATTERN}~QD", saved(word()))
    assert (
        "Files changed: 4. Recordings added: 1."
        in publish(tmp_path, checkout, configured_url).output
    )
    written = Edition.read(checkout)
    assert find_faults(written) == []
    for path, body in written.files.items():
        shipped = shipped_edition().files.get(path, b"")
        lines = (one.decode().splitlines() for one in (shipped, body))
        assert sum(line[0] == "-" for line in difflib.ndiff(*lines)) <= 2
    with site.config["EDITION"].in_use():
        shown = {one.id: (one.fields, checked_by(one.id)) for one in text_items().values()}
    with written.in_use():
        assert {one.id: (one.fields, one.checked_by) for one in text_items().values()} == shown
        assert recording_saying(card_name("QD").gd).credit == "Màiri NicLeòid"
    assert (
        "Files changed: 0. Recordings added: 0."
        in publish(tmp_path, checkout, configured_url).output
    )


@pytest.fixture
def published(site, tmp_path, configured_url, checkout):
    """Màiri's work is in the checkout, and the site serves that with the same data."""
    mairi = Editor(site).join()
    page = mairi.correct(RULE, gd=text_items()[RULE].fields["gd"] + " zorb")
    mairi.submit(page.select_one("form.meaning"), meaning="ball")
    mairi.approve(CARDS)
    mairi.upload("king", saved(word()))

    def again():
        assert publish(tmp_path, checkout, configured_url).exit_code == 0
        site.config["EDITION"] = written = Edition.read(checkout)
        mairi.open()
        return written

    again()
    return mairi, again


def has_her_name(site, written):
    """On the site, and in the files."""
    pages = (site.test_client().get(f"/en/{at}").text for at in ("about", "words/king"))
    files = (body.decode() for body in written.files.values())
    return tuple(any("NicLeòid" in text for text in texts) for texts in (pages, files))


@pytest.mark.slow
def test_a_published_name_and_recording_can_be_taken_back(site, published):
    mairi, publish_again = published
    written = publish_again()
    assert has_her_name(site, written) == (True, True)
    mairi.send(mairi.form("/en/studio/you", "#change-credit"), credit="")
    assert has_her_name(site, written) == (False, True)
    assert "checked by a fluent speaker." in page_of(mairi.client.get("/en/")).footer.text
    assert has_her_name(site, publish_again()) == (False, False)

    mairi.upload("king", saved(word(pitch=200)))
    mairi.send(mairi.form("/en/studio/you", "#withdraw-all"))
    assert mairi.client.get("/en/words/king/recording").status_code == 404
    assert publish_again().attachments == shipped_edition().attachments


@pytest.mark.slow
def test_published_changes_can_be_undone(site, published, tmp_path, configured_url):
    mairi, publish_again = published
    mairi.undo(RULE)
    assert item_in(site, RULE) == text_items()[RULE]
    env = {"CAIRTEAN_DATA_DIR": str(tmp_path), "CAIRTEAN_DATABASE_URL": configured_url}
    CliRunner(env=env).invoke(cli.main, ["revoke", "Màiri", "--undo"])
    mairi.join().open()
    assert "No fluent speaker has checked it" in page_of(mairi.client.get("/en/")).footer.text
    assert mairi.client.get("/en/words/king/recording").status_code == 404
    with publish_again().in_use():
        written = text_items()
    assert written == text_items()


def test_a_correction_with_no_place_in_the_checkout_is_told(mairi, tmp_path, checkout):
    mairi.correct(RULE, gd="Zorb.")
    rules = checkout / "content/games/spit.toml"
    rules.write_text(rules.read_text("utf-8").replace(RULE.partition(":")[2], "moved"), "utf-8")
    assert "corrected to “Zorb.”" in publish(tmp_path, checkout).output


def test_only_a_sound_checkout_is_written_to(mairi, tmp_path, checkout):
    mairi.correct(RULE, gd="Zorb.")
    assert "has no content/" in publish(tmp_path, tmp_path).output
    (checkout / "content/cards.toml").write_text("[")
    done = publish(tmp_path, checkout)
    assert done.exit_code == 1 and "cards.toml" in done.output
    assert b"Zorb" not in (checkout / "content/games/spit.toml").read_bytes()

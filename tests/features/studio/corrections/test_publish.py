"""`cairtean publish`."""

import difflib
import shutil

import pytest
from click.testing import CliRunner

from tests.features.studio.corrections.editor import CARDS, PATTERN, RULE, Editor
from tests.tones import saved, word
from webapp import cli
from webapp.features.studio.validation import find_faults
from webapp.texts.card_names import card_name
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
    for path, body in site.config["EDITION"].files.items():
        assert written.files[path] == body
        lines = (
            one.decode().splitlines() for one in (shipped_edition().files.get(path, b""), body)
        )
        assert sum(line[0] == "-" for line in difflib.ndiff(*lines)) <= 2
    with written.in_use():
        assert recording_saying(card_name("QD").gd).credit == "Màiri NicLeòid"
    assert (
        "Files changed: 0. Recordings added: 0."
        in publish(tmp_path, checkout, configured_url).output
    )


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

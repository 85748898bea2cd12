"""Edits the content as a teacher would, and checks it."""

import re
import unicodedata

import pytest
from click.testing import CliRunner

from tests.editions import edited
from webapp import cli
from webapp.texts.checking.corpus import every_passage
from webapp.texts.edition import Edition, shipped_edition
from webapp.web.soundness import find_faults

NARRATION = "translations/gd/LC_MESSAGES/games/speed.po"


class Draft:
    def __init__(self):
        self.edition = shipped_edition()

    def edit(self, name, old, new, encoding="utf-8"):
        self.edition = edited(name, old, new, encoding, self.edition)

    def attach(self, path):
        self.edition = Edition(self.edition.files, (path,))

    def assert_reports(self, *faults):
        report = "\n".join(map(str, find_faults(self.edition)))
        for fault in faults:
            assert fault in report


@pytest.fixture
def site():
    return Draft()


def test_the_command_prints_each_fault_and_fails(monkeypatch):
    broken = edited("content/start.toml", '"i-won"', '"i-win"')
    monkeypatch.setattr(cli, "shipped_edition", lambda: broken)
    done = CliRunner().invoke(cli.main, ["check"])
    assert done.exit_code == 1
    assert 'content/start.toml: phrases: broken reference: "i-win"' in done.output


def test_files_saved_by_notepad_change_nothing():
    def resaved(body):
        return unicodedata.normalize("NFD", body.decode()).replace("\n", "\r\n").encode("utf-8-sig")

    saved = Edition({path: resaved(body) for path, body in shipped_edition().files.items()})
    before = list(every_passage())
    with saved.in_use():
        assert list(every_passage()) == before
    assert find_faults(saved) == []


def test_each_fault_names_its_file_and_entry(site, tmp_path):
    site.edit("content/games/spit.toml", "Bidh grunn chuairtean", "Bidh iomadh cuairt")
    site.edit("content/games/spit.toml", '"Keep them face down."', '""')
    site.edit("content/games/spit.toml", 'senses = { roinn = "command" }', "")
    site.edit("content/games/speed.toml", 'id = "speed-start"', 'id = "speed-deal"')
    site.edit("content/games/speed.toml", "{6S}", "{1S}")
    site.edit("content/lexicon/ranks.toml", '"bànrigh"', '"bánrigh"')
    site.edit("content/lexicon/suits.toml", '"cldr"', '"dwelly"')
    site.edit("content/start.toml", '"i-won"', '"i-win"')
    site.edit(NARRATION.replace("speed", "racing"), '"Tagh cairt eile."', '""')
    site.edit(NARRATION, "Thàinig cairt", "Nochd cairt")
    site.attach(tmp_path / "piles.mp3")
    site.assert_reports(
        'spit.toml: spit-aim: "iomadh" is unglossed',
        "spit.toml: keep-them-face: the translation is missing",
        'spit.toml: spit-deal: "Roinn" is ambiguous',
        "speed.toml: speed-deal: duplicate id",
        "speed.toml: speed-play: broken reference: {1S}",
        'ranks.toml: queen: "bánrigh" has an acute accent',
        'suits.toml: suit: broken reference: "dwelly"',
        'start.toml: phrases: broken reference: "i-win"',
        "racing.po: Choose another card.: the translation is missing",
        'speed.po: A card came from each side.: "Nochd" is unglossed',
        'piles.mp3: broken reference: "piles"',
    )


def test_each_malformed_file_is_named(site):
    site.edit("content/grammar.toml", "[lenition]", "[lenition")
    site.edit("content/games/spit.toml", "[[section]]", "[[section]]", "cp1252")
    site.edit("content/sounds.toml", "[stress]", "[stress]", "utf-16")
    site.edit("content/lexicon/table.toml", 'pos = "noun"', 'pos = "nown"')
    site.assert_reports(
        "grammar.toml: Expected ']'",
        "spit.toml: not saved as UTF-8. In Notepad",
        "sounds.toml: not saved as UTF-8. In Notepad",
        "table.toml: card: Invalid enum value 'nown'",
    )


def test_another_pattern_for_card_names_needs_no_other_edit(site):
    site.edit("content/cards.toml", "{rank} nan {suit}", "{rank} {suit.singular}")
    assert find_faults(site.edition) == []


def test_an_id_in_two_files_is_a_duplicate(site):
    site.edit("content/lexicon/table.toml", "[pile]", "[king]")
    site.assert_reports("table.toml: king: duplicate id: it is also in ranks.toml")


def test_a_damaged_gap_in_the_narration_is_named(site):
    site.edit(NARRATION, "Tharraing %(name)s cairt", "Tharraing %(ainm)s cairt")
    site.assert_reports("speed.po: %(name)s drew a card from the stock.: ")


def test_a_recording_and_a_checker_reach_the_pages(site, app, client, tmp_path):
    (tmp_path / "pile.MP3").write_bytes(b"sound")
    site.attach(tmp_path / "pile.MP3")
    site.edit("content/lexicon/table.toml", "[pile]\n", '[pile]\nchecked_by = "Màiri"\n')
    assert "Màiri." not in client.get("/en/words/pile").text
    app.config["EDITION"] = site.edition
    page, sound = client.get("/en/words/pile").text, client.get("/en/words/pile/recording")
    assert '<audio controls preload="none" src="/en/words/pile/recording"' in page
    assert (sound.mimetype, sound.text) == ("audio/mpeg", "sound")
    glosses = client.get(re.search("data-glosses=.(.*?json)", page)[1]).json
    assert glosses["words"]["pile"]["recorded"]
    assert "Checked by Màiri." in page
    assert "Checked by Màiri." in client.get("/en/print/review").text.split('id="checked"')[1]

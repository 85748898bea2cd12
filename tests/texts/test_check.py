"""Edits a copy of the site as a teacher would, and runs the real command on it."""

import os
import shutil
import subprocess
import sys
import unicodedata

import pytest

from webapp.texts.files import CONTENT

CHECK = "from webapp.cli import main; main(['check'])"
NARRATION = "translations/gd/LC_MESSAGES/narration.po"


class Copy:
    def __init__(self, root):
        self.root = root
        for folder in ("webapp", "content", "translations"):
            shutil.copytree(CONTENT.parent / folder, root / folder)

    def edit(self, name, old, new, encoding="utf-8"):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        (self.root / name).write_text(text.replace(old, new, 1), encoding)

    def run(self, code=CHECK):
        env = {**os.environ, "CAIRTEAN_DATA_DIR": str(self.root / "data"), "PYTHONUTF8": "1"}
        env.pop("CAIRTEAN_DATABASE_URL", None)
        done = subprocess.run(
            [sys.executable, "-c", code], cwd=self.root, env=env, capture_output=True, text=True
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def assert_reports(self, *faults):
        done = self.run()
        assert done.returncode == 1
        for fault in faults:
            assert fault in done.stdout


@pytest.fixture
def site(tmp_path):
    return Copy(tmp_path)


def test_files_saved_by_notepad_change_nothing(site):
    report = (
        "from webapp.texts.check import find_faults; from webapp.texts.corpus import every_passage;"
        "print(find_faults(), [passage.sentence for passage in every_passage()])"
    )
    before = site.run(report).stdout
    for path in [*site.root.rglob("*.toml"), *site.root.rglob("*.po")]:
        text = unicodedata.normalize("NFD", path.read_text("utf-8"))
        path.write_text(text, "utf-8-sig", newline="\r\n")
    assert site.run(report).stdout == before
    assert "cruach" in before


def test_each_fault_names_its_file_and_entry(site):
    site.edit("content/rules/spit.toml", "Bidh grunn chuairtean", "Bidh iomadh cuairt")
    site.edit("content/rules/spit.toml", '"Keep them face down."', '""')
    site.edit("content/rules/spit.toml", 'senses = { roinn = "command" }', "")
    site.edit("content/rules/speed.toml", 'id = "speed-start"', 'id = "speed-deal"')
    site.edit("content/rules/speed.toml", "{6S}", "{1S}")
    site.edit("content/lexicon/ranks.toml", '"bànrigh"', '"bánrigh"')
    site.edit("content/lexicon/suits.toml", '"cldr"', '"dwelly"')
    site.edit("content/start.toml", '"i-won"', '"i-win"')
    site.edit(NARRATION, '"Tagh cairt eile."', '""')
    site.edit(NARRATION, "Thàinig cairt", "Nochd cairt")
    (site.root / "content/piles.mp3").touch()
    site.assert_reports(
        'spit.toml: spit-aim: "iomadh" is unglossed',
        "spit-deal.sentence.8: the translation is missing",
        'spit.toml: spit-deal: "Roinn" is ambiguous',
        "speed.toml: speed-deal: duplicate id",
        "speed.toml: speed-play: broken reference: {1S}",
        'ranks.toml: queen: "bánrigh" has an acute accent',
        'suits.toml: suit: broken reference: "dwelly"',
        'start.toml: phrases: broken reference: "i-win"',
        "narration.po: Choose another card.: the translation is missing",
        'narration.po: A card came from each side.: "Nochd" is unglossed',
        'piles.mp3: broken reference: "piles"',
    )


def test_each_malformed_file_is_named(site):
    site.edit("content/grammar.toml", "[lenition]", "[lenition")
    site.edit("content/rules/spit.toml", "[[section]]", "[[section]]", "cp1252")
    site.edit("content/sounds.toml", "[stress]", "[stress]", "utf-16")
    site.edit("content/lexicon/table.toml", 'pos = "noun"', 'pos = "nown"')
    site.assert_reports(
        "grammar.toml: Expected ']'",
        "spit.toml: not saved as UTF-8. In Notepad",
        "sounds.toml: not saved as UTF-8. In Notepad",
        "table.toml: card: Invalid enum value 'nown'",
    )


def test_another_pattern_for_card_names_needs_no_other_edit(site):
    before = site.run().stdout
    site.edit("content/cards.toml", "{rank} nan {suit}", "{rank} {suit.singular}")
    assert site.run().stdout == before


def test_an_id_in_two_files_is_a_duplicate(site):
    site.edit("content/lexicon/table.toml", "[pile]", "[king]")
    site.assert_reports("table.toml: king: duplicate id: it is also in ranks.toml")


def test_a_damaged_gap_in_the_narration_is_named(site):
    site.edit(NARRATION, "Tharraing %(name)s cairt", "Tharraing %(ainm)s cairt")
    site.assert_reports("narration.po: %(name)s drew a card from the stock.: ")


def test_a_recording_and_a_checker_reach_the_pages(site):
    (site.root / "content/pile.MP3").write_bytes(b"sound")
    site.edit("content/lexicon/table.toml", "[pile]\n", '[pile]\nchecked_by = "Màiri"\n')
    pages = site.run(
        "import re; from webapp import create_app; get = create_app().test_client().get;"
        "page = get('/en/words/pile').text; sound = get('/en/words/pile/recording');"
        "print(page, sound.mimetype, sound.text);"
        "print(get(re.search('data-glosses=.(.*?json)', page)[1]).json['words']['pile']);"
        "print(get('/en/print/review').text.split('id=\"checked\"')[1])"
    ).stdout
    assert '<audio controls preload="none" src="/en/words/pile/recording"' in pages
    assert "audio/mpeg sound" in pages
    assert "'recorded': True" in pages
    assert pages.count("Checked by Màiri.") == 2

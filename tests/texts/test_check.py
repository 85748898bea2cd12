"""Edits the content as a teacher would, and checks it."""

import re
import unicodedata

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from tests.editions import edited, reworded
from webapp import cli
from webapp.features.studio.validation import find_faults, serving_faults
from webapp.texts.checking.corpus import every_passage
from webapp.texts.checking.messages import PACKAGE
from webapp.texts.checking.serving import NAMED_WORDS
from webapp.texts.editing.items import message_id, text_items
from webapp.texts.edition import Edition, shipped_edition

pytestmark = pytest.mark.slow

SITE = "translations/gd/LC_MESSAGES/site.po"


class Draft:
    def __init__(self):
        self.edition = shipped_edition()

    def edit(self, name, old, new, encoding="utf-8"):
        self.edition = edited(name, old, new, encoding, self.edition)

    def reword(self, item_id, gaelic, **fields):
        """Whatever the Gaelic was."""
        self.edition = reworded(item_id, gaelic, self.edition, **fields)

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
    site.reword("games/spit:game-takes-several", "Zorb.")
    site.edit("content/games/spit.toml", '"Keep them face down."', '""')
    site.reword("pile", "zarb")
    site.reword("stock", "zarb")
    site.reword("games/spit:get-rid-all", "Zarb.")
    site.edit("content/games/speed.toml", 'id = "speed-start"', 'id = "speed-deal"')
    site.edit("content/games/speed.toml", "{6S}", "{1S}")
    site.reword("queen", "bánrigh")
    site.edit("content/lexicon/suits.toml", '"cldr"', '"dwelly"')
    site.edit("content/start.toml", '"i-won"', '"i-win"')
    site.reword(message_id("Choose another card."), "")
    site.reword(message_id("A card came from each side."), "Zirb.")
    site.attach(tmp_path / "piles.mp3")
    site.assert_reports(
        'spit.toml: spit-aim: "Zorb" is unglossed',
        "spit.toml: keep-them-face: the translation is missing",
        'spit.toml: spit-aim: "Zarb" is ambiguous',
        "speed.toml: speed-deal: duplicate id",
        "speed.toml: speed-play: broken reference: {1S}",
        'ranks.toml: queen: "bánrigh" has an acute accent',
        'suits.toml: suit: broken reference: "dwelly"',
        'start.toml: phrases: broken reference: "i-win"',
        "racing.po: Choose another card.: the translation is missing",
        'speed.po: A card came from each side.: "Zirb" is unglossed',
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
    site.reword("cards:pattern", "{rank} {suit.singular}")
    assert find_faults(site.edition) == []


def test_an_id_in_two_files_is_a_duplicate(site):
    site.edit("content/lexicon/table.toml", "[pile]", "[king]")
    site.assert_reports("table.toml: king: duplicate id: it is also in ranks.toml")


def test_a_damaged_gap_in_the_narration_is_named(site):
    site.reword(message_id("%(name)s drew a card from the stock."), "Zo %(ainm)s.")
    site.assert_reports("speed.po: %(name)s drew a card from the stock.: ")


def test_a_recording_and_a_checker_reach_the_pages(site, app, client, tmp_path):
    (tmp_path / "pile.MP3").write_bytes(b"sound")
    site.attach(tmp_path / "pile.MP3")
    site.reword("pile", text_items()["pile"].fields["gd"], checked_by="Zorb")
    assert "Zorb." not in client.get("/en/words/pile").text
    app.config["EDITION"] = site.edition
    page, sound = client.get("/en/words/pile").text, client.get("/en/words/pile/recording")
    assert BeautifulSoup(page, "html.parser").select(".sound a[href]")
    assert (sound.mimetype, sound.text) == ("audio/mpeg", "sound")
    assert "Checked by Zorb." in page
    assert "Checked by Zorb." in client.get("/en/print/review").text.split('id="checked"')[1]


@pytest.mark.parametrize("string", ['"Zorb', 'Zorb"', '"Zorb\\"', '"Zo "rb"', "Zorb"])
def test_a_string_with_a_quote_missing_is_named(site, string):
    site.edit(SITE, 'msgid "Home"', f'msgid "Zorb"\nmsgstr {string}\n\nmsgid "Home"')
    assert any("site.po: line" in str(fault) for fault in serving_faults(site.edition))


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("games/spit", "stocks.4 =", "stocks.3 =", "variations.stocks.4: is missing"),
        ("games/spit", "stocks.4 =", "stocks.3 =", "stocks.3: is not one of the game's options"),
        ("games/spit", 'id = "spit-deal"', 'id = "deal"', '"spit-deal" is not in this file'),
        ("lexicon/table-talk", "[well-done]", "[done]", '"well-done" is not in the lexicon'),
        (
            "counting",
            "cards = 1",
            'cards = 1\nchecked_by = "Màiri"',
            "one: Object contains unknown",
        ),
    ],
)
def test_what_would_fail_a_page_stops_the_site(site, name, old, new, fault):
    site.edit(f"content/{name}.toml", old, new)
    assert fault in "\n".join(map(str, serving_faults(site.edition)))


def test_ids_are_present_and_unique_but_do_not_stop_the_site(site):
    site.edit("content/grammar.toml", 'id = "rank-comes", ', "")
    site.edit("content/games/spit.toml", 'id = "game-takes-several"', 'id = "get-rid-all"')
    site.assert_reports("naming-cards.body.1: needs an id", "spit.toml: get-rid-all: duplicate id")
    assert serving_faults(site.edition) == []


def test_every_word_that_the_code_names_is_required():
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    assert set(re.findall(r'(?:Term|Phrase)\("([a-z-]+)"', source)) <= set(NAMED_WORDS)


def test_markup_in_a_translation_or_a_rule_is_text(site, app, read):
    markup = '<b id="bold">"Zo" &amp;</b>'
    for item_id in (message_id("The site"), message_id("Words"), "games/spit:spit-aim.title"):
        site.reword(item_id, markup, checked_by="Màiri")
    app.config["EDITION"] = site.edition
    page = read("/gd/spit")
    assert not page.select("#bold") and page.select_one("nav")["aria-label"] == markup
    assert markup in page.header.text and markup in page.select_one("#spit-aim").text


def test_no_template_puts_a_value_in_single_quotes():
    """A translation's apostrophes are not escaped."""
    templates = PACKAGE.rglob("*.html")
    assert [path.name for path in templates if "='{{" in path.read_text("utf-8")] == []

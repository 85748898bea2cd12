import csv
import io
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import genanki
import msgspec
import pytest
from anki.collection import Collection, ImportAnkiPackageRequest
from bs4 import BeautifulSoup

from tests.editions import edited
from webapp.features.paper.anki_deck import build_deck
from webapp.features.paper.credits import ipa_source
from webapp.features.paper.spreadsheet import as_text
from webapp.questions.syllabus import course, items, practice_course
from webapp.texts.catalogue import say
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.grammar_terms import kind_of
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.respellings import respelling_of


@pytest.fixture
def anki(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def bring_in(anki, deck):
    path = Path(anki.path).with_name("cairtean.apkg")
    path.write_bytes(deck)
    return anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(path))).log


def note(anki, item_id):
    guid = genanki.guid_for("cairtean", item_id)
    return anki.get_note(anki.db.scalar("select id from notes where guid = ?", guid))


def test_anki_gets_every_card_table_word_and_card_both_ways(client, anki):
    bring_in(anki, client.get("/en/words.apkg").data)
    words = [entry for entry in lexicon().card_table_entries() if not entry.is_english]
    assert anki.note_count() == len(words) + 52
    assert anki.card_count() == 2 * anki.note_count()
    assert len(anki.find_notes("tag:cairtean::cards Picture:*img*")) == 52
    media = anki.media.check()
    assert not media.missing and not media.unused

    pile = note(anki, "pile")
    entry, seven = lexicon()["pile"], items()["card-7H"].name
    assert (pile["Grammar"], pile["IPA"]) == (kind_of(entry).en, f"/{entry.ipa[0]}/")
    assert all(respelling_of(entry).text in card.answer() for card in pile.cards())
    assert pile.tags == ["cairtean::table"]
    reading, naming = note(anki, "card-7H").cards()
    assert "cairtean-7H.svg" in naming.question() and seven.gd not in naming.question()
    assert "7H" not in reading.question() and "seven of hearts" in reading.answer()


def test_no_note_asks_a_word_for_itself_and_the_deck_links_its_licence(client, anki):
    bring_in(anki, client.get("/en/words.apkg").data)
    notes = map(anki.get_note, anki.find_notes(""))
    assert [one["Gaelic"] for one in notes if one["Gaelic"] == one["English"]] == []
    about, source = anki.decks.by_name("Cairtean")["desc"], ipa_source()
    assert f'href="{source.licence_url}"' in about and source.licence in about


def test_no_two_anki_cards_ask_the_same_question(client, anki):
    bring_in(anki, client.get("/gd/words.apkg").data)
    questions = [anki.get_card(card).question() for card in anki.find_cards("")]
    assert len(set(questions)) == len(questions)


def test_a_second_import_adds_nothing_in_either_language(client, anki):
    bring_in(anki, client.get("/en/words.apkg").data)
    counts = anki.note_count(), anki.card_count(), len(anki.models.all())
    for lang in ("en", "gd"):
        log = bring_in(anki, build_deck(practice_course(), lang, time.time() + 60))
        assert not log.new and not log.conflicting
    assert (anki.note_count(), anki.card_count(), len(anki.models.all())) == counts


def test_a_corrected_word_updates_its_note_and_keeps_its_history(anki):
    bring_in(anki, build_deck(course(), "en", time.time()))
    old = note(anki, "pile")
    card = old.cards()[0]
    card.start_timer()
    anki.sched.answerCard(card, 4)
    card.load()

    name = Sentence("càrn", "pile <of> cards")
    corrected = [item._replace(name=name) if item.id == "pile" else item for item in course()]
    assert not bring_in(anki, build_deck(corrected, "en", time.time() + 60)).new
    new = note(anki, "pile")
    assert (new.id, new["Gaelic"], new["English"]) == (old.id, name.gd, "pile &lt;of&gt; cards")
    assert (new.cards()[0].reps, new.cards()[0].due) == (1, card.due)
    assert anki.db.scalar("select count() from revlog where cid = ?", card.id) == 1


@pytest.mark.parametrize(
    "markup",
    [
        "[sound:x.mp3]",
        "[anki:tts lang=en_GB]x[/anki:tts]",
        "[latex]x[/latex]",
        "[$]x[/$]",
        "[[type:Gaelic]]",
        "\\(x\\)",
        "<img src=x>",
        "{{English}}",
    ],
)
def test_markup_in_corrected_text_reaches_anki_as_text(anki, markup):
    pile = items()["pile"]
    entry = msgspec.structs.replace(pile.entry, alternatives=(markup,))
    corrected = pile._replace(name=Sentence(markup, markup), entry=entry)
    bring_in(anki, build_deck([corrected], "en", time.time()))
    for card in note(anki, "pile").cards():
        assert card.question_av_tags() == card.answer_av_tags() == []
        shown = BeautifulSoup(card.answer(), "html.parser").text
        assert shown.replace("\u2060", "").count(markup) == 3
        assert "[" not in card.answer().partition("</style>")[2] and "\\(" not in shown
    assert not anki.media.check().missing


def test_what_anki_knows_the_deck_by_never_changes(client, anki):
    bring_in(anki, client.get("/en/words.apkg").data)
    pile = note(anki, "pile")
    assert (pile.guid, pile.mid) == ("gJ$Lo.zqx4", 1_764_205_312)
    assert " ".join(pile.keys()) == "Gaelic English Picture Topic Grammar Forms IPA Sound Notes"


def test_a_deck_leaves_no_temporary_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    build_deck(course(), "en", time.time())
    assert list(tmp_path.iterdir()) == []


def test_the_site_starts_without_genanki(tmp_path):
    script = "import sys, webapp; webapp.create_app({'DATA_DIR': sys.argv[1]}); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split()
    assert "webapp.features.paper.anki_deck" in modules and "genanki" not in modules


@pytest.mark.parametrize("lang", ["en", "gd"])
def test_the_csv_has_every_word_as_written(client, lang):
    response = client.get(f"/{lang}/words.csv")
    assert response.headers["Content-Disposition"] == "attachment; filename=cairtean.csv"
    assert response.data.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(response.data.decode("utf-8-sig")))
    words = {row["id"]: row[say("Gaelic")[lang]] for row in rows}
    assert words == {entry.id: entry.gd for entry in lexicon()}


def test_the_csv_keeps_its_columns_in_place_and_ends_with_the_respelling_and_licence(client):
    head, *rows = csv.reader(io.StringIO(client.get("/en/words.csv").data.decode("utf-8-sig")))
    assert head[:2] + head[6:9] == ["Gaelic", "English", "IPA (from Wiktionary)", "Evidence", "id"]
    assert [row[8] for row in rows] == list(lexicon().entries)
    assert rows[0][9] == respelling_of(lexicon()[rows[0][8]]).text
    assert {row[10] for row in rows} == {f"{ipa_source().licence} {ipa_source().licence_url}"}


def test_a_corrected_heading_is_text_and_keeps_its_column_even_beside_its_twin(app, client):
    catalogue, edition = "translations/gd/LC_MESSAGES/paper.po", None
    for heading in ("Topic", "Kind of word"):
        old = f'msgstr "{say(heading).gd}"'
        edition = edited(catalogue, old, 'msgstr "=1+1"', edition=edition)
    app.config["EDITION"] = edition
    head, first, *_ = csv.reader(io.StringIO(client.get("/gd/words.csv").data.decode("utf-8-sig")))
    assert head[2:4] == ["'=1+1", "'=1+1"] and len(head) == len(first) == 11


@pytest.mark.parametrize(
    "cell", ["=1+1", "+A1", "-ing", "@SUM(A1)", "\t=1", "\uff1dA1", "true", "007", "1/2"]
)
def test_a_cell_that_a_spreadsheet_would_work_out_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["'s math", "52 cards", "true to life", "/tah/", "a-rithist", ""])
def test_other_cells_are_left_alone(cell):
    assert as_text(cell) == cell

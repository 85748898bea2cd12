"""The speakers' work in studio-1.sqlite3, which the code of 1c320e4 stored.

Màiri made every wording of Go Fish's question say “an robh”, and recorded a little. Iain approved.
"""

import pytest

from tests.features.studio.corrections.editor import HOME, Editor, item_in, site_on
from tests.released import SAMPLES
from tests.speakers import page_of
from tests.storage.test_upgrade import fill_as_released
from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.storage.database import database_url
from webapp.texts.editing.gaps import worked
from webapp.texts.editing.items import text_items
from webapp.texts.edition import shipped_edition
from webapp.texts.recordings.lookup import as_spoken, recording_saying
from webapp.texts.vocabulary.lexicon import lexicon


@pytest.fixture
def site(tmp_path, configured_url):
    fill_as_released(database_url(tmp_path, configured_url), SAMPLES / "studio-1.sqlite3")
    app = site_on(tmp_path, configured_url)
    if configured_url:  # the rows came with their ids
        with app.extensions["database"].writing() as connection:
            connection.exec_driver_sql("ALTER SEQUENCE invitations_id_seq RESTART WITH 100")
    yield app
    app.extensions["database"].engine.dispose()


def test_the_correction_of_the_frame_now_reaches_the_games(site):
    read = site.test_client().get
    for address in ("/gd/go-fish", "/gd/go-fish/1/1", "/gd/go-fish/table"):
        assert "n robh" in page_of(read(address)).main.text, address
    assert item_in(site, "do-you-have").checked_by == "Màiri NicLeòid"
    assert item_in(site, HOME).fields["gd"] == "An dachaigh"
    assert item_in(site, "pile").checked_by == "Iain"
    with site.config["EDITION"].in_use():
        assert recording_saying("An robh rìgh agad?") and recording_saying("Tha")


def test_whatever_does_not_apply_is_shown_to_a_speaker(site):
    mairi = Editor(site).join()
    page, ledger = mairi.open(), site.extensions["reloader"].ledger
    unused = {one["value"] for one in page.select(".orphaned [name=change]")}
    lapsed = [as_spoken(link.text) for link in page.select(".lapsed li > a")]
    assert len(ledger.log) == 29
    for change in ledger.log:
        if change.item_id not in text_items() and change.corrected:
            assert str(change.id) in unused
        elif change.item_id not in text_items():
            assert as_spoken(worked(change.as_item()).gd) in lapsed
        elif change.corrected:
            assert item_in(site, change.item_id).fields["gd"] == change.corrected["gd"]
    assert {"your-turn", "games/go-fish:how-ask"} <= set(ledger.reworded())
    assert {"fhuair mi aon", "an turas agam"} <= set(lapsed)
    assert item_in(site, "my-turn").checked_by == ""
    found = [page_of(mairi.client.get(one["href"])) for one in page.select(".orphaned a.button")]
    assert [
        one.select_one("[name=q]")["value"] for one in found if not one.select("[data-item]")
    ] == []
    assert any(one.select('[data-item="do-you-have"]') for one in found)


def test_a_form_that_a_release_adds_does_not_bring_back_a_replaced_word():
    ace = text_items()["ace"]
    released = {name: text for name, text in ace.fields.items() if name != "forms.alone"}
    theirs = {"gd": "zorb"}
    change = Change(ace.id, ace.en, released, theirs, released | theirs, 1, "", None)
    with Ledger(shipped_edition(), [change]).edition().in_use():
        assert (lexicon()["ace"].gd, lexicon()["ace"].forms.get("alone")) == ("zorb", None)

"""Correcting, approving and undoing."""

import io
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, urlsplit

import pytest
from click.testing import CliRunner

from tests.editions import edited
from tests.features.studio.corrections.editor import (
    CARDS,
    HOME,
    PATTERN,
    RULE,
    Editor,
    item_in,
    site_on,
    values_of,
)
from tests.pupil import Pupil
from tests.speakers import page_of
from webapp import cli
from webapp.questions.drills import drills
from webapp.storage.database import StorageError
from webapp.texts.editing.checked import names_in
from webapp.texts.editing.items import message_id, text_items
from webapp.texts.vocabulary.lexicon import lexicon

MARKUP = '<x-injected> "zo" & {{7*7}} 100% %(a)s %s \\n {zo} \\'
SPIT = "content/games/spit.toml"


def gaelic(app, item_id):
    return item_in(app, item_id).fields["gd"]


def text_at(client, address):
    response = client.get(address)
    assert response.status_code == 200, address
    return page_of(response).text if response.mimetype == "text/html" else response.text


def test_a_correction_outlives_a_restart_and_can_be_undone(site, tmp_path, configured_url):
    mairi = Editor(site).join()
    page = mairi.correct(RULE, gd="Zo zorb.")
    assert "Corrected by Màiri NicLeòid." in page.select_one(".history").text
    restarted = site_on(tmp_path, configured_url)
    assert "Zo zorb." in text_at(restarted.test_client(), "/gd/spit")
    restarted.extensions["database"].engine.dispose()
    assert mairi.undo(RULE).select(".history .undone")
    assert item_in(site, RULE) == text_items()[RULE]


@pytest.mark.slow
def test_a_corrected_word_reaches_everything(app, mairi, client):
    worker = client.get(page_of(client.get("/en/")).body["data-worker"]).text
    mairi.correct("seven-card", gd="zorb")
    mairi.correct("seven-card", alternatives="zarb\r\n\r\nzirb")
    glosses = re.search("data-glosses=.(.*?json)", client.get("/en/spit").text)[1]
    pages = ["/gd/speed", "/en/words", "/en/words?q=zorb", "/en/print/flashcards", "/en/print/pack"]
    links = [link["href"] for link in page_of(client.get("/en/teachers")).select("a[href]")]
    csv, deck = (next(link for link in links if link.endswith(end)) for end in (".csv", ".apkg"))
    for address in (*pages, glosses, csv):
        assert "zorb" in text_at(client, address).lower(), address
    assert b"zorb" in zipfile.ZipFile(io.BytesIO(client.get(deck).data)).read("collection.anki2")
    steps = (page_of(client.get(f"/gd/spit/1/{step}")).select_one("#said") for step in range(60))
    assert any("zorb" in said.text.lower() for said in steps)
    assert "zorb" in Pupil(client).open("/practice?words=seven-card").text
    assert client.get(page_of(client.get("/en/")).body["data-worker"]).text != worker
    with app.config["EDITION"].in_use():
        assert lexicon()["seven-card"].answers == ("zorb", "zarb", "zirb")


def test_what_we_knew_of_a_word_lapses_when_it_is_replaced(app, mairi):
    def entry():
        with app.config["EDITION"].in_use():
            return lexicon()["pile"]

    mairi.correct("pile", gender="m/f", respelling="ZAW", **{"forms.plural": "zorban"})
    assert (entry().gender, entry().respelling, entry().forms["plural"]) == ("m/f", "ZAW", "zorban")
    assert (entry().ipa, entry().sources) == (lexicon()["pile"].ipa, lexicon()["pile"].sources)
    assert "ZAW" in text_at(mairi.client, "/en/words/pile")
    page = mairi.correct("pile", gd="zorb")
    assert (entry().ipa, entry().respelling, entry().evidence) == ((), "", "unsourced")
    assert "Find the sentences that still have" in page.text


def test_an_exercises_choices_can_be_corrected_with_its_sentence(app, mairi):
    typed = {"gd": "Zo zorb.", "gap": "zorb", "decoys": "zarb\r\nzirb", "also": "Zorb zo."}
    assert "zarb, zirb" in mairi.correct("drills:one-card.sentence", **typed).text
    with app.config["EDITION"].in_use():
        drill = next(one for one in drills() if one.id == "one-card")
    assert (drill.around_gap, drill.decoys, drill.also) == (
        ["Zo ", "."],
        ("zarb", "zirb"),
        ("Zorb zo.",),
    )


def test_a_word_that_the_lexicon_lacks_is_unglossed_until_it_has_a_meaning(app, mairi):
    def link():
        return page_of(mairi.client.get("/en/spit")).find("a", string="zorb")["href"]

    page = mairi.correct(RULE, gd=text_items()[RULE].fields["gd"] + " zorb")
    assert link() == "/en/words?q=zorb"
    form = page.select_one("form.meaning")
    assert mairi.submit(form, 400, meaning=" ").select("[role=alert]")
    assert not mairi.submit(form, meaning="a <b>ball", pos="noun").select("form.meaning")
    mairi.submit(form, meaning="a <b>ball", pos="noun")
    assert "a <b>ball" in text_at(mairi.client, link())
    added = link().rpartition("/")[2]
    mairi.undo(added)
    assert link() == "/en/words?q=zorb"


@pytest.mark.parametrize(
    ("item_id", "typed", "why"),
    [
        (CARDS, {"gd-two": "dà zorb"}, "Keep [2] as it is"),
        (PATTERN, {"gd": "zorb"}, "as it is"),
        (RULE, {"gd": " !? "}, "Write the Gaelic"),
        (RULE, {"gd": "zo " * 400}, "too long"),
        ("pile", {"forms.plural": "… zorb"}, "cannot read"),
        ("spades", {"forms.plural": "", "gd": "zorb"}, "The site needs something"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_draft(app, mairi, item_id, typed, why):
    page = mairi.correct(item_id, 400, **typed)
    assert why in page.select_one("[role=alert]").text
    assert typed.items() <= values_of(page.select_one("form.correct")).items()
    assert page.select("form.correct details[open]")
    assert item_in(app, item_id) == text_items()[item_id]


@pytest.mark.parametrize("action", ["corrections", "words"])
def test_a_form_for_an_item_that_is_gone_is_not_found(mairi, action):
    sent = mairi.client.post(f"/en/studio/{action}", data={**mairi.csrf, "item": "nothing"})
    assert sent.status_code == 404


def test_the_draft_is_kept_while_the_database_is_down(app, mairi, monkeypatch):
    def down():
        raise StorageError("down")

    mairi.correct(HOME, gd="Zorb")
    form = mairi.form_of(RULE)
    with monkeypatch.context() as patch:
        patch.setattr(app.extensions["database"], "reading", down)
        form = mairi.submit(form, 503, gd="Zo zo.").select_one("form.correct")
        assert gaelic(app, HOME) == "Zorb"
    mairi.submit(form)
    assert gaelic(app, RULE) == "Zo zo."


@pytest.mark.parametrize(
    ("item_id", "address"), [(RULE, "/gd/spit"), (HOME, "/gd/nowhere"), ("pile", "/gd/words/pile")]
)
def test_what_they_type_stays_text(mairi, item_id, address):
    for page in (mairi.correct(item_id, gd=MARKUP), page_of(mairi.client.get(address))):
        assert MARKUP in page.text and not page.find("x-injected")
    assert mairi.boxes(item_id)["gd"] == MARKUP


def test_nobody_overwrites_or_approves_what_they_have_not_seen(site):
    mairi, iain = Editor(site).join(), Editor(site).join("Iain", "Iain")
    stale = iain.form_of(RULE)
    mairi.correct(RULE, gd="Zo a.")
    undo = mairi.open(item=RULE).select_one("form.undo")
    iain.submit(stale, 409)
    page = iain.submit(stale, 409, gd="Zo b.")
    assert "Zo a." in page.select_one(".wording").text and gaelic(site, RULE) == "Zo a."
    iain.submit(page.select_one("form.correct"))
    mairi.submit(undo, 409)
    assert (gaelic(site, RULE), item_in(site, RULE).checked_by) == ("Zo b.", "Iain")


@pytest.mark.slow
def test_of_two_corrections_at_once_one_is_told(site):
    editors = [Editor(site).join(name, name) for name in ("Màiri", "Iain")]
    forms = [values_of(editor.form_of(RULE)) for editor in editors]

    def send(editor, form, words):
        return editor.client.post("/en/studio/corrections", data=form | {"gd": words}).status_code

    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(send, editors, forms, ["Zo a.", "Zo b."])) == [303, 409]


def test_a_double_tap_changes_nothing_more(mairi):
    for typed in ({}, {"gd": "Zo."}):
        form = mairi.form_of(RULE)
        mairi.submit(form, **typed)
        mairi.submit(form, **typed)
    undo = mairi.open(item=RULE).select_one("form.undo")
    mairi.submit(undo)
    page = mairi.submit(undo)
    assert (len(page.select(".history time")), len(page.select(".history .undone"))) == (2, 1)


def test_approval_belongs_to_the_exact_wording(app, mairi):
    iain, english = Editor(app).join("Iain", ""), text_items()[RULE].en
    mairi.correct(RULE, gd="Zo a.")
    iain.approve(RULE)
    assert item_in(app, RULE).checked_by == "Màiri NicLeòid; a fluent speaker"
    iain.correct(RULE, gd="Zo b.")
    assert item_in(app, RULE).checked_by == "a fluent speaker"
    app.config["EDITION"] = edited(SPIT, english, "So and so.")
    assert not mairi.open(item=RULE).select(".checked")


def test_theirs_stays_and_is_flagged_when_a_release_rewords_it(app, mairi):
    mairi.correct(RULE, gd="Zo a.")
    assert not mairi.open(item=RULE).select(".reworded")
    app.config["EDITION"] = edited(SPIT, text_items()[RULE].fields["gd"], "Zo released.")
    page = mairi.open()
    assert "Zo released." in page.select_one(f'[data-item="{RULE}"] .reworded').text
    assert "Zo a." in text_at(mairi.client, "/gd/spit")
    mairi.approve(RULE)
    assert not mairi.open(item=RULE).select(".reworded") and gaelic(app, RULE) == "Zo a."


def with_home_as(new):
    """A release in which the message "Home" has this entry."""
    home = text_items()[HOME]
    return edited(home.path, f'msgid "Home"\nmsgstr "{home.fields["gd"]}"', new)


def test_theirs_stays_and_is_flagged_when_a_release_rewords_a_messages_english(site):
    mairi, renamed = Editor(site).join(), message_id("Home.")
    mairi.correct(HOME, gd="Zo a")
    site.config["EDITION"] = with_home_as(
        f'msgid "Home."\nmsgstr "{text_items()[HOME].fields["gd"]}"'
    )
    page = mairi.open()
    assert page.select(f'[data-item="{renamed}"] .reworded') and not page.select(".orphaned")
    assert gaelic(site, renamed) == "Zo a" and not item_in(site, renamed).checked_by
    mairi.approve(renamed)
    assert not mairi.open(item=renamed).select(".reworded") and item_in(site, renamed).checked_by
    mairi.undo(renamed), mairi.undo(renamed)
    assert gaelic(site, renamed) == text_items()[HOME].fields["gd"]


def test_a_correction_that_a_release_left_no_place_for_is_shown_until_undone(app, mairi):
    mairi.correct(HOME, gd="Zo 100% a")
    mairi.approve(HOME)
    app.config["EDITION"] = with_home_as('msgid "Home."\nmsgstr "Zo released"')
    notice = mairi.open().select_one(".orphaned")
    assert notice.select_one(".wording").text == "Zo 100% a Home"
    assert gaelic(app, message_id("Home.")) == "Zo released"
    assert not mairi.submit(notice.form).select(".orphaned")


def test_a_form_whose_session_has_gone_keeps_its_draft_for_its_speaker_alone(app, mairi):
    form = mairi.form_of(RULE)
    page = mairi.submit(form, 400, gd="Zo a.", csrf_token="old")
    assert values_of(page.select_one("form.correct"))["gd"] == "Zo a." != gaelic(app, RULE)
    assert "Zo a." not in Editor(app).submit(form, 400, gd="Zo a.").text
    mairi.submit(page.select_one("form.correct"))
    assert gaelic(app, RULE) == "Zo a."


def test_the_latest_changes_open_on_their_undo(mairi):
    mairi.correct(RULE, gd="Zo a.")
    page = mairi.open(changes="")
    assert page.select(".history[open] form.undo") and not page.select(".correct details[open]")


def test_a_correction_that_no_longer_fits_cannot_stop_the_site(app, mairi):
    mairi.correct("pile", **{"forms.plural": ""})
    mairi.correct(RULE, gd="Zo a.")
    app.config["EDITION"] = edited("content/cards.toml", '"spades"', '"pile"')
    assert lexicon()["pile"].gd in mairi.open().select_one(".orphaned").text
    assert "Zo a." in text_at(mairi.client, "/gd/spit")


def test_the_site_says_how_much_is_checked_and_by_whom(app, mairi):
    mairi.correct(RULE, gd="Zo a.")
    footer = page_of(mairi.client.get("/en/spit")).footer.text
    assert "Some of it was checked by Màiri NicLeòid." in footer
    assert f"checked: 1 of {len(text_items())}." in text_at(mairi.client, "/en/about")
    mairi.approve("pile")
    for address in ("/en/words/pile", "/en/print/review", "/en/words.csv"):
        assert "Checked by Màiri NicLeòid." in text_at(mairi.client, address)
    mairi.send(mairi.form("/en/studio/you", "#change-credit"), credit="")
    assert "checked by a fluent speaker." in page_of(mairi.client.get("/en/spit")).footer.text


@pytest.mark.parametrize("credit", ["Màiri; Sgoil an Òbain", "a\\; b\\"])
def test_a_credit_is_one_person_whatever_is_in_it(app, credit):
    Editor(app).join("Màiri", credit).approve(RULE)
    Editor(app).join("Iain", "Iain").approve(RULE)
    assert names_in(item_in(app, RULE).checked_by) == [credit, "Iain"]


def test_an_approval_rebuilds_nothing_and_changes_no_other_page(app, mairi, client):
    before = app.config["EDITION"]
    mairi.approve("pile")
    tag = client.get("/en/spit").headers["ETag"]
    mairi.approve(RULE), mairi.approve(HOME)
    after = app.config["EDITION"]
    assert after.caches is before.caches and after.wording_version == before.wording_version
    assert client.get("/en/spit", headers={"If-None-Match": tag}).status_code == 304


def test_after_a_conflict_only_the_boxes_that_were_typed_in_are_saved(app, mairi):
    iain = Editor(app).join("Iain", "Iain")
    stale = iain.form_of("pile")
    mairi.correct("pile", gd="zorb", alternatives="zarb")
    again = iain.submit(stale, 409, **{"forms.plural": "zorban"}).select_one("form.correct")
    iain.submit(again)
    saved = {"gd": "zorb", "alternatives": "zarb", "forms.plural": "zorban"}
    assert saved.items() <= item_in(app, "pile").fields.items()


@pytest.mark.parametrize("place", [{"record": "king"}, {"q": "rìgh"}, {"changes": ""}])
def test_a_correction_leaves_the_speaker_where_they_were(mairi, place):
    def is_there(page):
        action = page.select_one('[data-item="king"] form.correct')["action"]
        return dict(parse_qsl(urlsplit(action).query, keep_blank_values=True)) == place

    mairi.approve("king")
    form = mairi.open(**place).select_one('[data-item="king"] form.correct')
    assert is_there(mairi.submit(form, 400, gd="zo / zi"))
    page = mairi.submit(form, gd="zorb")
    assert is_there(page)
    assert is_there(mairi.submit(page.select_one('[data-item="king"] form.undo')))


def test_the_operator_can_undo_all_that_one_speaker_did(site, tmp_path, configured_url):
    mairi, vandal = Editor(site).join(), Editor(site).join("Vandal", "V")
    mairi.correct(RULE, gd="Zo a.")
    vandal.undo(RULE)
    vandal.correct("pile", gd="zorb")
    mairi.correct("pile", respelling="ZAW", gender="m/f")
    env = {"CAIRTEAN_DATA_DIR": str(tmp_path), "CAIRTEAN_DATABASE_URL": configured_url}
    assert "corrections: 1" in CliRunner(env=env).invoke(cli.main, ["speakers", "Vandal"]).output
    done = CliRunner(env=env).invoke(cli.main, ["revoke", "Vandal", "--undo"])
    assert "Corrections and approvals undone: 1." in done.output
    mairi.open()
    pile = item_in(site, "pile")
    assert gaelic(site, RULE) == "Zo a."
    assert (pile.fields["gd"], pile.fields["gender"]) == (lexicon()["pile"].gd, "m/f")
    assert pile.checked_by == ""

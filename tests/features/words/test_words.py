import re

import pytest
from markupsafe import Markup

from tests.texts.pinned import pinned_edition
from webapp.texts.editing.items import text_items
from webapp.texts.notes import grammar_notes
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.vocabulary.respellings import respelling_of
from webapp.web.glosses import glossed, respelling

pytestmark = pytest.mark.slow


@pytest.fixture
def pinned(app):
    app.config["EDITION"] = pinned_edition()
    with pinned_edition().in_use():
        yield


@pytest.mark.parametrize("lang", ["gd", "en"])
def test_the_glossary_has_every_card_and_leads_to_every_word(read, client, lang):
    page = read(f"/{lang}/words")
    assert len(page.select(".card-chart li svg")) == 52
    links = [link["href"] for link in page.select(".word-list a")]
    assert links == [f"/{lang}/words/{entry.id}" for entry in lexicon()]
    assert {client.get(link).status_code for link in links} == {200}


def test_start_here_has_the_ranks_the_suits_and_five_phrases(read):
    page = read("/en/start")
    assert [len(found.select("li")) for found in page.select(".tiles, .phrases")] == [13, 4, 5]


@pytest.mark.parametrize("url", ["/en/start", "/en/words/king"])
def test_the_links_to_practice_work(read, client, url):
    links = read(url).main.select('a[href^="/en/practice?"]')
    assert {client.get(link["href"], follow_redirects=True).status_code for link in links} == {200}


def test_a_word_page_has_forms_sound_uses_and_evidence(pinned, read):
    page = read("/en/words/pile")
    text = page.main.get_text(" ")
    assert all(
        fact in text for fact in ("feminine noun", "cruaiche", "chruach", "/kʰɾuəx/", "càrn")
    )
    assert page.select_one(".word-facts dt mark").text == "ch"
    assert page.select_one('a[href^="https://learngaelic.scot/"][href*="abairt=cruach"]')
    assert "extended by us" in text and "Wiktionary" in text
    assert not page.select("audio")


def test_a_word_is_marked_in_the_rules_that_use_it(read):
    marks = read("/en/words/card").select(".quotes mark a")
    assert marks and {mark["href"] for mark in marks} == {"/en/words/card"}


@pytest.mark.parametrize(
    ("word_id", "text", "origin"),
    [("hearts", "KREE-uh", "from the IPA"), ("clubs", "TROF", "our estimate")],
)
def test_a_word_page_says_where_its_respelling_is_from(pinned, read, word_id, text, origin):
    page = read(f"/en/words/{word_id}")
    assert page.select_one(".word-head .respelling").text == text
    assert origin in page.select_one(".respelling-origin").text
    assert "approximate" in page.select_one(".respelling-help").text


def test_a_word_with_no_ipa_says_that_we_do_not_know(pinned, read):
    page = read("/en/words/browser")
    assert "We do not know" in page.main.text and not page.select(".words .respelling")


@pytest.mark.parametrize("url", ["/gd/words/hearts", "/gd/pronunciation"])
def test_the_ipa_has_its_licence(pinned, read, url):
    link = read(url).main.select_one("a[rel=license]")
    assert "CC BY-SA" in link.text and "creativecommons.org/licenses/by-sa/" in link["href"]


def test_start_here_respells_everything_and_stays_public(read, client):
    for item in read("/en/start").select(".tiles li, .phrases li"):
        said = respelling_of(lexicon()[item.a["href"].split("/")[-1]])
        assert [one.text for one in item.select(".respelling")] == ([said.text] if said else [])
    headers = client.get("/en/start").headers
    assert "public" in headers["Cache-Control"] and "Set-Cookie" not in headers


def test_a_respelling_stays_text(pinned):
    assert respelling("seachd <&>").striptags() == "SHEKHK <&>"
    assert respelling("xyz") == ""


def test_the_glosses_respell_a_word_and_its_forms(pinned, read, client):
    glosses = client.get(read("/en/grammar").select_one("#gloss")["data-glosses"]).json
    assert glosses["words"]["card"]["respelling"] == "KARSHT"
    assert glosses["respellings"]["chairt"] == "KHARSHT"
    assert "respelling" not in glosses["words"]["browser"]


def test_each_grammar_note_leads_to_its_exercises(read, client):
    links = read("/en/grammar").main.select('a[href^="/en/practice?"]')
    assert len(links) == len(grammar_notes())
    assert {client.get(link["href"], follow_redirects=True).status_code for link in links} == {200}


def test_spaces_are_no_answer(read):
    assert not read("/en/words/king?answer=%20%20").select("[data-verdict]")


@pytest.mark.parametrize(
    ("word_id", "evidence"),
    [("card", ", in card play"), ("top", "not in card play"), ("side-pile", "Coined")],
)
def test_evidence_says_whether_it_is_about_cards(read, word_id, evidence):
    assert evidence in read(f"/en/words/{word_id}").select_one(".evidence").text


@pytest.mark.parametrize(
    ("answer", "verdict"), [("RÌGH", "right"), ("righ", "nearly"), ("balach", "wrong")]
)
def test_the_spelling_box_marks(pinned, read, answer, verdict):
    page = read(f"/gd/words/king?answer={answer}")
    assert page.select_one("[data-verdict]")["data-verdict"] == verdict


def test_search_shows_words_rules_and_suggestions(pinned, read):
    page = read("/en/words?q=slapped")
    assert page.select_one(".word-list a")["href"] == "/en/words/slap"
    assert page.select_one('.quotes a[href="/en/spit#spit-slap"]')
    assert read("/en/words?q=cridhw").select_one(".suggestion a").text == "cridhe"


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("lenition", 'a[href="/en/grammar#lenition"]'),
        ("stress", 'a[href="/en/pronunciation#stress"]'),
        ("winning", '.headings a[href="/en/spit#spit-win"]'),
        ("7H", ".word-head svg"),
        ("twelve", 'a[href="/en/grammar#counting"]'),
        ("hide the respelling", ".labels"),
    ],
)
def test_search_leads_beyond_the_words(read, query, found):
    page = read(f"/en/words?q={query}").main
    assert page.select_one(found) and not page.select(".suggestion")
    assert "Nothing matches" not in page.text


@pytest.mark.parametrize("typed", ["%00", "%ED%A0%80", "%C2%B2", "%D9%A3", "9" * 99, "%25s", "'"])
def test_odd_input_is_no_error(client, typed):
    assert client.get(f"/en/words?q={typed}").status_code == 200
    assert client.get(f"/en/words/king?answer={typed}").status_code == 200
    assert client.get(f"/en/words/x{typed}x").status_code == 404


def test_typed_markup_stays_text(read):
    for url in ("/en/words?q=<blink>", "/en/words/king?answer=<blink>"):
        page = read(url)
        assert not page.blink and "<blink>" in page.main.text


def test_too_much_is_refused_and_an_unknown_word_offers_a_search(read):
    assert "too long" in read("/en/words?q=" + "a" * 101, 400).main.text
    assert read("/en/words/cruach", 404).select_one('a[href="/en/words?q=cruach"]')
    read("/en/words/pile/recording", 404)


def test_every_gloss_on_a_page_is_in_the_one_file(read, client):
    page = read("/gd/spit")
    response = client.get(page.select_one("#gloss")["data-glosses"])
    assert "public" in response.headers["Cache-Control"]
    anchors = {heading["id"] for heading in read("/gd/grammar").select("h2")}
    for link in page.select(".glossed a"):
        assert "?q=" in link["href"] or link["href"].split("/")[-1] in response.json["words"]
        labels, _, note = (link.get("data-why", "") + "||").split("|")[:3]
        assert set(labels.split()) <= set(response.json["labels"])
        assert not note or note in anchors


def test_the_glosses_are_small(client):
    url = re.search('data-glosses="(.*?)"', client.get("/gd/spit").text)[1]
    assert len(client.get(url, headers={"Accept-Encoding": "br"}).data) < 20_000


def test_glossing_escapes_and_follows_the_language_and_the_mount(pinned, app):
    for mount, lang in [("", "en"), ("/school", "en"), ("", "gd")]:
        with app.test_request_context(f"/{lang}/", base_url=f"http://localhost{mount}"):
            html = glossed(Sentence("cairt <b>", ""))
        assert f'href="{mount}/{lang}/words/card"' in html
        assert Markup(html).striptags() == "cairt <b>"


def test_the_review_sheet_has_everything_with_the_least_evidenced_first(read):
    page = read("/en/print/review")
    rows = [row.select("td")[-1].text for row in page.select("tbody tr") if row.td]
    assert len(rows) == len(text_items())
    marks = ["cards.toml: pattern", ": side-pile", "spit-aim", "site.po", ": joker"]
    places = [next(at for at, row in enumerate(rows) if mark in row) for mark in marks]
    assert places == sorted(places)

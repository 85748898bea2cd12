"""What a speaker sees in the studio, and in what order."""

import re

import pytest

from tests.features.studio.corrections.editor import CARDS, FIRST_RULE, PATTERN, RULE, item_in
from tests.speakers import page_of
from tests.tones import saved, word
from webapp.cards.wording import CardName, OneOfRank, Phrase, Term, line
from webapp.features.learn.lessons.path import first_evening
from webapp.features.studio import queue
from webapp.features.studio.sound.recordings import replace_public_clips
from webapp.texts.card_names import card_name
from webapp.texts.editing.items import text_items
from webapp.texts.recordings.lookup import as_spoken, recording_saying
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import translate


def shown(page):
    return [card["data-item"] for card in page.select("[data-item]")]


def tallies(page):
    return [int(bar["value"]) for bar in page.select(".tallies progress")]


def test_the_studio_is_for_speakers(client):
    assert client.get("/en/studio").status_code == 403
    assert client.get("/gd/studio?q=a").status_code == 403


def test_the_open_questions_come_first_and_right_moves_on(mairi):
    asked, page = [PATTERN, "spades", "clubs", "turn-over", "face-down"], mairi.open()
    waiting = [item_id for item_id in asked if not text_items()[item_id].checked_by]
    checked = tallies(page)[0]
    for done, item_id in enumerate(waiting):
        assert shown(page) == [item_id] and page.select(".question")
        assert tallies(page)[0] == checked + done
        page = mairi.submit(page.select_one("form.correct"))
    assert shown(mairi.open()) == shown(page) and shown(page)[0] not in asked


def test_the_queue_has_every_item_once():
    assert sorted(item.id for item in queue.to_check()) == sorted(text_items())


def test_the_first_evening_has_the_first_games_talk():
    assert set(queue.FIRST_TALK) <= {item.id for item in queue.first_evening()}


def test_all_that_the_first_lessons_teach_is_there_to_record():
    to_record = {as_spoken(saying.gd) for saying in queue.first_sayings()}
    whole = [taught.sentence.gd for taught in first_evening() if "…" not in taught.sentence.gd]
    assert set(map(as_spoken, whole)) <= to_record


def test_the_review_sheet_has_examples_and_leads_to_the_studio(read):
    page = read("/en/print/review")
    assert "[20] cards" in page.text and not re.search(r"%\(|\{\w+\}", page.main.text)
    assert page.main.select("a[href='/en/studio']")


def test_a_search_lists_items_with_both_forms(mairi):
    page = mairi.open(q=lexicon()["king"].gd.upper())
    assert shown(page)[0] == "king" and len(shown(page)) > 1
    for card in page.select("[data-item]"):
        assert card.select_one("form.correct [name=gd]")
        assert card.select_one("form.record[data-id] input[type=file][name=audio]")
    assert page.select_one("form.record")["data-id"] == "king"


def test_a_long_list_goes_on_over_pages(mairi):
    first = mairi.open(q="card")
    second = page_of(mairi.client.get(first.select_one("a[rel=next]")["href"]))
    assert shown(second) and not set(shown(first)) & set(shown(second))


def test_a_gloss_leads_to_its_word_and_its_sentence(mairi):
    found = shown(mairi.open(word="pile", q=FIRST_RULE.sentences[0].gd))
    assert found[0] == "pile" and RULE in found
    assert PATTERN in shown(mairi.open(q=card_name("QD").gd))
    item = next(i for i in text_items().values() if queue.is_game_talk(i) and "%(card)s" in i.en)
    names = {"card": CardName("2D"), "other": CardName("3D"), "name": Term("calum")}
    told = translate(line(item.en, player=Term("morag"), **names))
    assert item.id in shown(mairi.open(q=told.gd))


@pytest.mark.parametrize(
    ("line", "sources"),
    [
        ("Mòrag: “A Chaluim, a bheil seachd agad, mas e do thoil e?”", {"do-you-have", "please"}),
        ("Calum: “Tha. Seo dhut.”", {"yes-tha", "here-you-are"}),
        ("Mòrag: “Fhuair mi a h-aon!”", {"i-got"}),
    ],
)
def test_a_gloss_leads_from_a_spoken_line_to_its_phrases(mairi, line, sources):
    assert sources <= set(shown(mairi.open(q=line)))


def test_a_frame_is_checked_once_with_examples_and_recorded_filling_by_filling(app, mairi):
    asking = re.compile(r"bheil (\S+|%\(one\)s) agad[,?]")
    assert [one.id for one in text_items().values() if asking.search(one.fields["gd"])] == [
        "do-you-have"
    ]
    page = mairi.correct("do-you-have", gd="an robh … agad?")
    uses = [one.text for one in page.select(".use [lang=gd]")]
    assert len(uses) > 2 and all("n robh" in one for one in uses)
    assert page.select_one('[name="forms.polite"]')["placeholder"] == "an robh … agaibh?"
    assert "An robh rìgh agad?" in [one.text for one in page.select(".sayings a")]
    assert mairi.correct("do-you-have", 400, **{"forms.polite": "zo?"}).select("[role=alert]")
    mairi.correct("do-you-have", **{"forms.polite": "zo … zibh?"})
    with app.config["EDITION"].in_use():
        assert (
            translate(Phrase("do-you-have", (OneOfRank("K"),), polite=True)).gd == "Zo rìgh zibh?"
        )


def test_a_count_is_four_worked_examples(mairi):
    page = mairi.open(item=CARDS)
    english = [one.text for one in page.select(".wording > [lang=en]")]
    assert english == ["1 card", "2 cards", "3 cards", "20 cards"]
    assert "%(" not in page.main.text


def test_an_item_says_where_it_is_used(mairi):
    place = mairi.open(item=RULE).select_one(".item h2 a")
    assert place["href"] == f"/en/spit#{FIRST_RULE.id}" and FIRST_RULE.title.en in place.text


@pytest.mark.slow
def test_every_kind_of_item_opens_in_both_languages(mairi):
    one_of_each = {
        (item.path, item.en.count("%"), item.en.count("{")): item for item in text_items().values()
    }
    for number, item in enumerate(one_of_each.values()):
        address = f"/{('gd', 'en')[number % 2]}/studio"
        assert mairi.client.get(address, query_string={"item": item.id}).status_code == 200


@pytest.mark.slow
def test_recording_moves_on_and_lapses_with_the_wording(app, mairi):
    page = mairi.open(record="")
    form, before = page.select_one("form.record"), tallies(page)[1]
    item = form["data-id"]
    kept = mairi.upload(item, saved(word()), form["action"])
    after = page_of(mairi.client.get(kept.location))
    assert after.select_one("form.record")["data-id"] != item and tallies(after)[1] == before + 1
    assert mairi.client.get(f"/en/words/{item}/recording").status_code == 200
    mairi.correct(item, gd="zorb")
    assert mairi.client.get(f"/en/words/{item}/recording").status_code == 404
    mairi.undo(item)
    assert mairi.client.get(f"/en/words/{item}/recording").status_code == 200
    assert item_in(app, item).fields == text_items()[item].fields


def test_a_public_clips_caption_comes_early_and_can_be_corrected(app, mairi):
    clip = "voices:clips.one"
    assert clip not in [item.id for item in queue.first_evening()]
    sounds = {text_items()[clip].fields["gd"]: b"sound"}
    replace_public_clips(app.extensions["database"], sounds, app.config["CLOCK"]())
    assert mairi.correct(clip, gd="zorb").select(".item .sound")
    with app.config["EDITION"].in_use():
        assert clip in [item.id for item in queue.first_evening()]
        assert recording_saying("zorb").public and not recording_saying(*sounds)


@pytest.mark.parametrize("query", ["item=nothing", "record=nothing", "record=king~%00"])
def test_an_unknown_item_is_not_found(mairi, query):
    assert mairi.client.get(f"/en/studio?{query}").status_code == 404

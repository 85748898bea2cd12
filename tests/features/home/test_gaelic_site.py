"""Under /gd/ the games and their paper are in Gaelic alone, and the lessons are not."""

import pytest

from webapp.features.learn.lessons.teaching import teaching_plans
from webapp.games import GAMES
from webapp.questions.syllabus import is_card_table, topics

ALONE = [
    *(f"{game}{page}" for game in GAMES for page in ("", "/7/3", "/table", "/play")),
    *(f"print/{sheet}" for sheet in (*GAMES, "flashcards", "projector", "worksheet")),
]


def english_shown(page):
    for unasked in page.select("[hidden], details, .card-name, .visually-hidden, .notice"):
        unasked.extract()
    return [one.text for one in page.select("main [lang=en]") if one.text.strip()]


@pytest.mark.parametrize("address", ALONE)
def test_english_and_respellings_come_only_when_asked_for(read, address):
    assert english_shown(read(f"/gd/{address}")) == []
    assert english_shown(read(f"/gd/{address}?text=both"))
    assert english_shown(read(f"/en/{address}"))


def test_the_language_link_keeps_only_a_text_that_was_chosen(read):
    assert read("/en/spit").select_one("a.language")["href"] == "/gd/spit"
    assert read("/en/spit?text=en").select_one("a.language")["href"] == "/gd/spit?text=en"
    assert read("/gd/spit").select_one(".switch a:nth-child(2)")["href"] == "/gd/spit?text=both"


def test_home_leads_a_speaker_to_the_games_and_a_learner_to_the_lessons(read):
    assert read("/gd/").select_one("main .primary")["href"] == "/gd/games"
    assert read("/en/").select_one("main .primary")["href"] == "/en/learn"


def test_the_games_are_compared_on_one_page(read):
    page = read("/en/games")
    assert [one["id"] for one in page.select(".game-door")] == list(GAMES)
    assert [one.text for one in page.select("#go-fish dd")][:3] == ["2–4", "15 minutes", "A lot"]
    assert page.select_one(".menu-bar [aria-current]").text == "Games"


@pytest.mark.parametrize("topic", [*filter(is_card_table, topics())])
def test_a_worksheet_asks_by_a_picture_or_else_by_a_gap(read, topic):
    for number in (1, 2, 3):
        sheet = read(f"/gd/print/worksheet?topic={topic}&number={number}").select_one(".worksheet")
        drawn, gaps = sheet.select(".drawn li, .pictured-meanings li"), sheet.select(".gaps li")
        assert drawn or gaps
        assert all(one.select("svg") for one in drawn) and all(one.select(".blank") for one in gaps)
        assert len({one.text for one in gaps}) == len(gaps)


def test_a_word_with_no_picture_or_sentence_is_named_to_the_teacher(read):
    assert "amadan" in read("/gd/print/worksheet?words=king,joker").select_one("#no-clue").text


def test_a_plan_hands_out_its_own_variation_with_the_english(read):
    page = read(f"/gd/teachers/{list(teaching_plans())[1]}")
    card = page.select_one("a[href*='go-fish/table']")["href"]
    assert "set=2" in card and "text=both" in card
    assert len(page.select(".how-to-play li")[2].select(".card")) == 2
    assert all("text=both" in one["href"] for one in page.select("a[href*=worksheet]"))

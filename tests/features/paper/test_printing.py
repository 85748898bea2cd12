import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.editions import edited
from webapp.features.paper.credits import ipa_source
from webapp.games import GAMES
from webapp.questions.syllabus import items, practice_topics, topics
from webapp.texts.editing.checked import checked_statement
from webapp.texts.rulebook import rulebook
from webapp.texts.vocabulary.respellings import respelling_of

pytestmark = pytest.mark.slow

GAME = next(iter(GAMES))


@pytest.mark.parametrize(
    ("url", "status", "cause"),
    [
        ("/en/print/poster", 404, "/en/print/poster"),
        (f"/en/print/{GAME}?text=fr", 400, "both, gd, en"),
        ("/en/print/flashcards?topic=weather", 400, "ranks, suits"),
        ("/en/print/worksheet?topic=particles", 400, "“particles”"),
        ("/en/print/worksheet?number=0", 400, "from 1 to 9999"),
        ("/gd/print/worksheet?number=10000", 400, "“10000”"),
        ("/en/print/worksheet?words=dragon", 404, "“dragon”"),
        (f"/en/print/flashcards?words={','.join(list(items())[:101])}", 400, "100 words"),
        ("/en/teachers/no-such-lesson", 404, "no-such-lesson"),
    ],
)
def test_a_wrong_address_names_its_fault(read, url, status, cause):
    assert cause in read(url, status).select_one(".lead").text


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([GAME, "projector", "flashcards", "worksheet"]),
    st.dictionaries(st.sampled_from(["text", "topic", "number", "words"]), st.text()),
)
def test_no_argument_breaks_a_sheet(client, sheet, arguments):
    response = client.get(f"/gd/print/{sheet}", query_string=arguments, follow_redirects=True)
    assert response.status_code in (200, 400, 404)


def test_an_address_too_long_for_a_qr_code_is_refused(client):
    response = client.get(f"/en/print/{GAME}", base_url=f"http://localhost/{'long' * 1000}")
    assert response.status_code == 414


@pytest.mark.parametrize("topic", topics())
def test_each_flashcard_has_a_front_of_its_own_and_every_meaning_across_from_it(read, topic):
    page = read(f"/en/print/flashcards?topic={topic}")
    fronts, backs = (page.select(f".flashcard-{side} .cell") for side in ("fronts", "backs"))
    pairs = [(cell.b.text, backs[at ^ 1].b.text) for at, cell in enumerate(fronts) if cell.b]
    members = practice_topics()[topic]
    assert [front for front, _ in pairs] == list(dict.fromkeys(item.name.gd for item in members))
    assert all(item.name.en in dict(pairs)[item.name.gd] for item in members)
    assert page.select_one(f'.paper a[href="{ipa_source().licence_url}"]')


@pytest.mark.parametrize("sheet", ["flashcards", "projector"])
def test_a_list_as_a_teacher_types_it_becomes_flashcards_with_respellings(read, sheet):
    page = read(f"/en/print/{sheet}?words=King, card-7h,dragon&words=pile.")
    names = [items()[word].name for word in ("king", "card-7H", "pile")]
    assert [one.text for one in page.select("main b[lang=gd]")] == [name.gd for name in names]
    assert [one.text for one in page.select(".respelling")] == [
        respelling_of(name).text for name in names
    ]
    assert "dragon" in page.select_one(".notice").text


def test_another_worksheet_keeps_the_list(read):
    page = read("/en/print/worksheet?words=king,pile")
    assert page.select_one("#sheet-choices [name=words]")["value"] == "king,pile"
    another = read(page.find("a", string="Another worksheet")["href"])
    assert {one.text for one in another.select(".drawn small")} == {
        items()[word].name.en for word in ("king", "pile")
    }


@pytest.mark.parametrize(("topic", "examples"), [("actions", 0), ("cards", 1)])
def test_the_question_page_gives_away_only_the_example_of_a_pattern(read, topic, examples):
    questions, answers = read(f"/en/print/worksheet?topic={topic}&number=3").select(".worksheet")
    assert sum(bool(blank.text.strip()) for blank in questions.select(".blank")) == examples
    assert all(blank.text.strip() for blank in answers.select(".blank"))


@pytest.mark.parametrize("game", GAMES)
def test_the_printed_rules_leave_out_only_what_the_computer_does(read, game):
    printed = read(f"/en/print/{game}").select_one(".paper").text
    for rule in rulebook(game).rules:
        assert all((one.en in printed) != one.screen_only for one in rule.sentences)
    assert "computer" not in printed


@pytest.mark.parametrize("sheet", [GAME, "pack", "flashcards", "worksheet", "projector"])
def test_no_browser_is_invited_to_translate_a_sheet(read, sheet):
    gaelic = read(f"/en/print/{sheet}").select("main [lang=gd]")
    assert gaelic and all(one.get("translate") == "no" for one in gaelic)


@pytest.mark.parametrize("path", ["teachers", "print/pack", f"{GAME}/table"])
def test_the_credit_follows_what_has_been_checked(app, read, path):
    checked = edited(
        "content/lexicon/table.toml", "[pile]\n", '[pile]\nchecked_by = "Ciorstaidh"\n'
    )
    app.config["EDITION"] = checked
    with checked.in_use():
        statement = checked_statement().en
    assert "Ciorstaidh" in statement and statement in read(f"/en/{path}").main.text


@pytest.mark.parametrize("lang", ["gd", "en"])
def test_every_link_for_teachers_works(read, client, lang):
    links = {link["href"] for link in read(f"/{lang}/teachers").select("main a")}
    assert {f"/{lang}/words.csv", f"/{lang}/words.apkg", f"/{lang}/print/pack"} <= links
    for link in links:
        assert client.get(link, follow_redirects=True).status_code == 200, link

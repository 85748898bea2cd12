import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from webapp.learning.syllabus import topics


@pytest.mark.parametrize(
    ("url", "status", "cause"),
    [
        ("/en/print/poster", 404, "/en/print/poster"),
        ("/en/print/spit?text=fr", 400, "both, gd, en"),
        ("/en/print/flashcards?topic=weather", 400, "ranks, suits"),
        ("/en/print/worksheet?topic=particles", 400, "“particles”"),
        ("/en/print/worksheet?number=0", 400, "from 1 to 9999"),
        ("/gd/print/worksheet?number=10000", 400, "eadar 1 agus 9999"),
    ],
)
def test_a_wrong_address_names_its_fault(read, url, status, cause):
    assert cause in read(url, status).select_one(".lead").text


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["spit", "flashcards", "worksheet"]),
    st.dictionaries(st.sampled_from(["text", "topic", "number"]), st.text()),
)
def test_no_argument_breaks_a_sheet(client, sheet, arguments):
    assert client.get(f"/gd/print/{sheet}", query_string=arguments).status_code in (200, 400)


def test_an_address_too_long_for_a_qr_code_is_refused(client):
    response = client.get("/en/print/spit", base_url=f"http://localhost/{'long' * 1000}")
    assert response.status_code == 414


def test_every_topic_has_flashcards_with_each_back_across_from_its_front(read):
    for topic, members in topics().items():
        page = read(f"/en/print/flashcards?topic={topic}")
        fronts, backs = (page.select(f".flashcard-{side} .cell") for side in ("fronts", "backs"))
        pairs = [(cell.b.text, backs[at ^ 1].b.text) for at, cell in enumerate(fronts) if cell.b]
        assert pairs == [(item.name.gd, item.name.en) for item in members]


def test_the_question_page_gives_away_only_its_example(read):
    questions, answers = read("/en/print/worksheet?topic=actions&number=3").select(".worksheet")
    assert sum(bool(blank.text.strip()) for blank in questions.select(".blank")) == 1
    assert all(blank.text.strip() for blank in answers.select(".blank"))


@pytest.mark.parametrize("lang", ["gd", "en"])
def test_every_link_for_teachers_works(read, client, lang):
    links = {link["href"] for link in read(f"/{lang}/teachers").select("main a")}
    assert {f"/{lang}/words.csv", f"/{lang}/words.apkg", f"/{lang}/print/pack"} <= links
    for link in links:
        assert client.get(link, follow_redirects=True).status_code == 200, link

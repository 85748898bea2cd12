"""Going through the lessons as a browser without scripts would."""

import re
from datetime import UTC, datetime, timedelta
from math import ceil

import pytest

from tests.features.learn.lessons.walker import Walker
from tests.pupil import hidden_fields
from webapp.features.learn.lessons.path import lessons
from webapp.features.learn.lessons.screens import Ask
from webapp.features.learn.practice.planning import REVIEWS_A_SITTING
from webapp.storage.database import Database, StorageError

FIRST, SECOND, THIRD, FOURTH, *_, LAST = lessons().values()


def questions(lesson):
    return [screen for screen in lesson.screens if isinstance(screen, Ask)]


@pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
def test_a_lesson_can_be_finished_and_its_answers_are_reviews(client, lesson):
    lang = ("en", "gd")[lesson.number % 2]
    walker = Walker(client, lang)
    assert walker.finish(lesson.id) == [screen.id for screen in lesson.screens]
    assert walker.page.select_one("#can").text == lesson.can[lang]
    assert len(walker.page.select("main .primary")) == 1
    stored = [(one["word"], one["exercise"], one["verdict"]) for one in walker.reviews()]
    assert stored == [(screen.word, screen.exercise, "right") for screen in questions(lesson)]
    assert [name for name, state in walker.states().items() if state == "done"] == [lesson.id]


def test_all_that_the_ten_lessons_teach_is_scheduled_and_comes_up_in_practice(app, walker):
    for lesson in lessons():
        walker.finish(lesson)
    assert len(walker.reviews()) == sum(len(questions(one)) for one in lessons().values())
    waiting = {word for lesson in lessons().values() for word in lesson.words}
    assert {"do-you-have", "yes-tha", "no-chan-eil", "hello"} <= waiting
    app.config["CLOCK"] = lambda: datetime.now(UTC) + timedelta(days=366)
    due = int(re.search(r"(\d+) words are due", walker.open("/progress").text)[1])
    assert due >= len(waiting)
    for _ in range(ceil(due / REVIEWS_A_SITTING)):
        waiting -= {word for one in walker.open("/practice").sit() for word in one.tests}
    assert waiting == set()


def test_all_that_a_screen_teaches_is_shown_with_a_respelling(walker):
    for lesson in lessons().values():
        shown = walker.open(f"/learn/{lesson.id}?step=end").page.select(".to-say li")
        assert [one.b.text for one in shown] == [one.sentence.gd for one in lesson.new_phrases]
        assert all(one.select_one(".respelling") for one in shown)


def test_the_first_evening_ends_at_the_table_and_the_path_at_other_sites(walker, client):
    walker.open(f"/learn/{FOURTH.id}?step=end")
    assert "get your real cards" in walker.text
    assert walker.page.select_one(".primary")["href"] == "/en/go-fish/table?ranks=6&set=2"
    assert client.get("/en/go-fish/table").status_code == 200
    walker.open(f"/learn/{LAST.id}?step=end")
    assert walker.page.find("a", string="SpeakGaelic") and walker.page.find(string="LearnGaelic")


def test_a_lesson_resumes_where_it_was_left_even_after_looking_back(walker):
    left = FIRST.screens[5].id
    walker.open(f"/learn/{FIRST.id}").walk(to=left)
    walker.open(f"/learn/{FIRST.id}?step={FIRST.screens[0].id}").go_on()
    assert walker.states()[FIRST.id] == "started"
    assert walker.page.select_one("#way-in")["href"] == f"/en/learn/{FIRST.id}"
    assert walker.open(f"/learn/{FIRST.id}").step == left


def test_lessons_can_be_skipped_and_the_path_goes_on_from_the_last_one_done(walker):
    walker.finish(THIRD.id)
    assert walker.open("/learn").page.select_one("#way-in")["href"].endswith(FOURTH.id)
    walker.finish(LAST.id)
    assert walker.open("/learn").page.select_one("#way-in")["href"].endswith(FIRST.id)


def test_a_missed_question_comes_back_once_with_help(walker):
    missed = next(screen.id for screen in questions(FIRST) if not screen.help)
    walker.open(f"/learn/{FIRST.id}").walk(to=missed)
    assert not walker.page.select("#help")
    walker.go_on(right=False).walk(to=missed + "-again")
    assert walker.question.item.name.gd in walker.page.select_one("#help").text
    assert walker.go_on(right=False).step == "end"
    assert walker.states()[FIRST.id] == "done"


@pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
def test_a_miss_holds_the_screen_with_the_answer_and_how_to_say_it(walker, lesson):
    walker.open(f"/learn/{lesson.id}")
    while (step := walker.step) != "end":
        assert not walker.page.select("[data-verdict]")
        if walker.form["id"] == "question":
            solution = walker.question.solution
            walker.answer(right=False)
            assert (walker.step, walker.form["id"], walker.verdict) == (step, "learn", "wrong")
            assert solution.gd.lower() in walker.page.select_one("#verdict").text.lower()
            assert walker.page.select("#verdict .respelling"), solution
        assert walker.send("learn", skip="1").step != step
    assert not walker.page.select("[data-verdict]")


def test_a_miss_is_held_through_a_reload_or_a_return_and_no_longer(walker):
    missed = walker.open(f"/learn/{FIRST.id}").go_on().step
    held = walker.answer(right=False).form
    for address in (f"?step={missed}", ""):
        walker.open(f"/learn/{FIRST.id}{address}")
        assert (walker.step, walker.verdict) == (missed, "wrong")
    following = FIRST.screens[2].id
    assert walker.send(held).send(held).step == walker.open(f"/learn/{FIRST.id}").step == following
    assert len(walker.reviews()) == 1


def test_you_can_is_said_only_to_someone_who_has_shown_it(walker):
    def claims():
        end = walker.open(f"/learn/{spit.id}?step=end").page.select_one("#finished")
        listed = walker.open("/progress").page.select("#lessons-done li")
        return end.h1.text, [one.text for one in end.select("#can")], [one.text for one in listed]

    spit = lessons()["spit"]
    assert claims() == ("The end of the lesson", [], [])
    walker.open(f"/learn/{spit.id}?step={spit.screens[-1].id}").go_on()
    assert claims() == ("The end of the lesson", [], [spit.title.en])
    walker.open(f"/learn/{spit.id}").send("again")
    while walker.step != "end":
        walker.send(walker.form, skip="1")
    assert walker.page.select_one(".primary").text == "Do the lesson again"
    assert walker.page.select_one(".why").text == "You need more practice with these words."
    assert claims() == ("The end of the lesson", [], [spit.title.en])
    walker.open(f"/learn/{spit.id}").send("again").walk()
    assert claims() == ("'S math a rinn thu!", [spit.can.en], [f"{spit.title.en} {spit.can.en}"])


def test_a_question_that_comes_back_gives_each_hint_once(walker):
    missed = next(
        one for one in FIRST.screens if getattr(one, "word", "") in getattr(one, "help", ())
    )
    walker.open(f"/learn/{FIRST.id}").walk(to=missed.id)
    hints = walker.page.select_one("#help").text
    walker.go_on(right=False).walk(to=missed.id + "-again")
    assert walker.page.select_one("#help").text == hints


def test_a_double_tap_or_a_changed_answer_counts_once(walker):
    walker.open(f"/learn/{FIRST.id}").go_on()
    form, right = walker.form, walker.question.accepted[0]
    following = walker.send(form, answer=right).step
    assert walker.send(form, answer=right).step == following
    assert "first answer counts" not in walker.text
    assert "first answer counts" in walker.send(form, answer="xyz").text
    assert [one["verdict"] for one in walker.reviews()] == ["right"]
    assert walker.send("learn").walk()[-1] == FIRST.screens[-1].id


def test_a_reload_shows_the_same_question_and_verdict(walker):
    walker.open(f"/learn/{FIRST.id}").walk(to=questions(FIRST)[2].id)
    before = hidden_fields(walker.form)["ticket"]
    walker.open(f"/learn/{FIRST.id}")
    assert (hidden_fields(walker.form)["ticket"], walker.verdict) == (before, "right")
    assert not walker.open(f"/learn/{SECOND.id}").page.select("#verdict")


def test_a_lesson_done_again_is_asked_afresh_and_stays_done(walker):
    walker.finish(FIRST.id)
    again = walker.page.find("form", id="again")
    assert walker.send(again).send(again).step == FIRST.screens[0].id
    assert walker.states()[FIRST.id] == "done"
    assert len(walker.finish(FIRST.id)) == len(FIRST.screens)
    assert len(walker.reviews()) == 2 * len(questions(FIRST))


def test_an_unknown_lesson_or_step_leads_somewhere(walker):
    assert walker.open("/learn/<b>nothing").status == 404
    assert "no lesson called “<b>nothing”" in walker.text
    form = walker.open(f"/learn/{FIRST.id}?step=gone").form
    assert walker.step == FIRST.screens[0].id
    for query in ("step=gone", "step=end", f"step={walker.step}&attempt={'9' * 30}"):
        form["action"] = f"/en/learn/{FIRST.id}?{query}"
        assert walker.send(form).status == 200
    assert walker.states()[FIRST.id] == "started"


def test_with_the_database_down_it_says_so_and_keeps_what_was_typed(walker, monkeypatch):
    def down(database):
        raise StorageError("down")

    lesson = lessons()["what-happened"]
    typed = lesson.screens[-1]
    with monkeypatch.context() as patch:
        patch.setattr(Database, "reading", down)
        assert "not being saved" in walker.open("/learn").text
        assert walker.open(f"/learn/{FIRST.id}").go_on().step == FIRST.screens[1].id
        assert "database is not answering" in walker.text and walker.page.select("#skip")
        walker.open(f"/learn/{lesson.id}?step={typed.id}").answer()
        assert walker.status == 503 and "not saved yet" in walker.text
        kept = walker.page.select_one("input#answer")["value"]
    assert walker.send("question", answer=kept).verdict == "right"
    assert [one["word"] for one in walker.reviews()] == [typed.word]


def test_a_screen_that_a_locked_database_cannot_store_says_so(walker, monkeypatch):
    def locked(database):
        raise StorageError("locked")

    with monkeypatch.context() as patch:
        patch.setattr(Database, "writing", locked)
        assert walker.open(f"/learn/{FIRST.id}").go_on().step == FIRST.screens[1].id
        assert "Your progress is not being saved." in walker.response.text
    assert walker.states()[FIRST.id] == "not-started"


def test_progress_shows_lessons_done_and_leads_on_as_a_summary_does(walker):
    walker.finish(FIRST.id)
    listed = walker.open("/progress").page.select_one("#lessons-done").text
    assert listed == f"{FIRST.title.en} {FIRST.can.en}"
    assert walker.page.select_one("#next-lesson")["href"].endswith(SECOND.id)
    walker.open("/practice?words=king").sit()
    assert walker.page.select_one("#summary #next-lesson")["href"].endswith(SECOND.id)


def test_the_home_page_is_the_same_for_everyone_and_leads_first_to_the_path(walker, client, read):
    before = client.get("/en/").text
    walker.finish(FIRST.id)
    home = client.get("/en/")
    assert home.text == before and "public" in home.headers["Cache-Control"]
    assert "Set-Cookie" not in home.headers and "Cookie" not in home.headers.get("Vary", "")
    links = [link["href"] for link in read("/en/").select("main a")]
    assert links[0] == read("/en/").select_one("nav a")["href"] == "/en/learn"
    assert {"/en/go-fish", "/en/spit", "/en/speed"} <= set(links)
    assert f"/learn/{SECOND.id}" in client.get("/en/today").text

"""Setting work, and what the class's page then says."""

import csv
import io

import pytest

from tests.classroom import Device, Teacher
from tests.editions import reworded
from webapp.features.classes.work import Work, set_work
from webapp.features.learn.lessons.path import lessons
from webapp.questions.syllabus import (
    INTERFACE_TOPIC,
    is_offered,
    items,
    practice_topics,
    topic_title,
    topics,
)
from webapp.texts.card_names import card_name
from webapp.texts.editing.items import message_id

LESSON = next(iter(lessons()))
WORDS = "king,queen,jack"


def marks(teacher, card):
    return [cell["class"][0] for cell in teacher.page.select(f'[data-pupil="{card}"] td[class]')]


def go_through_lesson(pupil, right):
    for _ in range(80):
        if pupil.page.select("#finished"):
            return
        if pupil.form and pupil.form["id"] == "question":
            pupil.answer(right)
        else:
            pupil.send(pupil.page.main.form, skip="1")
    raise AssertionError("the lesson does not end")


@pytest.fixture
def four(app):
    teacher = Teacher(app.test_client()).make(4)
    return teacher, [Device(app.test_client()).sign_in(link) for link in teacher.cards().values()]


def test_a_list_sorts_the_class_into_four(four):
    teacher, (done, stuck, begun, _) = four
    teacher.set(words=WORDS)
    done.open().sit()
    assert done.page.select("#summary") and done.page.select("#task[data-done]")
    stuck.open().sit(lambda asked: items()["queen"].name != asked.solution)
    begun.open().answer()
    assert list(teacher.rows("state").values()) == ["done", "needs-help", "started", "not-started"]
    assert marks(teacher, "2H") == ["right", "wrong", "right"]
    assert marks(teacher, "3H") == ["right", "unseen", "unseen"]
    assert teacher.page.select_one("#needs-help .corner")["aria-label"] == card_name("2H").en
    assert teacher.rows("answers")["2H"] == str(len(stuck.reviews()))
    assert done.open("/classes/me").page.select("#task[data-done]")
    assert stuck.open("/classes/me").page.select_one("#task a")["href"].endswith("words=queen")


def test_one_tap_sets_the_missed_words_and_they_count_from_then(four):
    teacher, (first, second, *_) = four
    first.open("/practice?words=king,queen,jack").answer(False).sit()
    second.open("/practice?words=queen").answer(False).answer(False).sit()
    assert [one["data-word"] for one in teacher.look().page.select(".hardest li")][:1] == ["queen"]
    missed = teacher.page.select_one("#set-missed [name=words]")["value"].split(",")
    teacher.send("set-missed")
    assert [one["data-word"] for one in teacher.page.select("th[data-word]")] == missed
    assert set(teacher.rows("state").values()) == {"not-started"}
    assert teacher.rows("answers")["AH"] == str(len(first.reviews()))
    first.open().answer(False).sit()
    assert teacher.rows("state")["AH"] == "done" and "mended" in marks(teacher, "AH")


@pytest.mark.parametrize(
    ("first", "then", "state"),
    [
        ({"words": "king"}, {"words": "king,queen"}, "started"),
        ({"words": "king,queen"}, {"words": "king"}, "done"),
        ({"topic": "ranks"}, {"topic": "ranks"}, "started"),
        ({"words": "queen"}, {"words": "king,queen"}, "not-started"),
    ],
)
def test_a_word_that_stays_set_keeps_its_count(teacher, tablet, cards, first, then, state):
    teacher.set(**first)
    tablet.sign_in(cards["AH"]).open("/practice?words=king").answer()
    assert teacher.set(**then).rows("state")["AH"] == state


def test_a_lesson_sorts_the_class_into_four(four):
    teacher, (done, stuck, begun, _) = four
    teacher.set(lesson=LESSON)
    for pupil in (done, stuck, begun):
        assert pupil.open("/classes/me").follow("#task a").address == f"/en/learn/{LESSON}"
    go_through_lesson(done, True)
    go_through_lesson(stuck, False)
    begun.send("learn")
    assert list(teacher.rows("state").values()) == ["done", "needs-help", "started", "not-started"]
    assert "Well done" in done.open("/classes/me").text
    assert "ask your teacher for help" in stuck.open("/classes/me").page.select_one("#task").text
    assert stuck.page.select("#task:not([data-done]) a")
    assert len(marks(teacher, "AH")) == len(lessons()[LESSON].words)
    links = [link["href"] for link in teacher.page.select("#to-teach a")]
    assert len(links) > 2 and all(teacher.go(link).status == 200 for link in links)


def test_set_work_comes_first_wherever_a_pupil_starts(teacher, tablet, cards):
    teacher.set(lesson=LESSON)
    assert lessons()[LESSON].title.en in tablet.sign_in(cards["AH"]).page.select_one("#task").text
    for page in ("/learn", "/practice", "/progress", "/classes/turn"):
        assert tablet.open(page).page.select_one("#task a")["href"] == f"/en/learn/{LESSON}"
    assert teacher.set(nothing="1").status == 200
    assert not tablet.open("/classes/me").page.select("#task")


def test_a_topic_is_taught_word_by_word_until_it_is_done(teacher, tablet, cards):
    teacher.set(topic="ranks")
    tablet.sign_in(cards["AH"]).open().sit()
    assert teacher.rows("state")["AH"] == "started"
    for _ in range(4):
        if tablet.open("/classes/me").page.select("#task a"):
            tablet.follow("#task a").sit()
    assert teacher.rows("state")["AH"] == "done"
    assert {one["word"] for one in tablet.reviews()} == {i.id for i in practice_topics()["ranks"]}


def test_the_next_pupil_is_taught_what_the_last_could_type(teacher, tablet, cards):
    teacher.set(words=WORDS)
    asked = tablet.sign_in(cards["AH"]).open().sit()
    assert any(one.control.template == "box" for one in asked)
    tablet.sign_in(cards["2H"]).open()
    assert tablet.form["id"] == "learn" and items()["king"].name.gd in tablet.form.text
    assert tablet.reach_question().question.control.template == "choice"


@pytest.mark.parametrize(
    ("work", "cause"),
    [
        ({}, "No word was chosen"),
        ({"lesson": "<b>"}, "no lesson called “<b>”"),
        ({"topic": "due"}, "do not have the topic"),
        ({"words": "king,nul\0"}, "do not have the word"),
        ({"words": list(items())[:101]}, "100 words at most"),
    ],
)
def test_work_that_cannot_be_set_changes_nothing(teacher, work, cause):
    teacher.set(words="ace").set(**work)
    assert teacher.status == 400 and cause in teacher.text
    assert len(teacher.page.select(":checked")) == {"100 words at most": 101}.get(
        cause, "words" in work
    )
    assert [one["data-word"] for one in teacher.look().page.select("th[data-word]")] == ["ace"]


@pytest.mark.parametrize("work", [Work(lesson="gone"), Work(topic="gone"), Work(words=("gone",))])
def test_work_that_the_content_has_lost_is_no_work(app, teacher, tablet, cards, work):
    set_work(app.extensions["database"], teacher.home.rpartition("/")[2], work)
    assert "No work is set" in teacher.look().text
    assert not tablet.sign_in(cards["AH"]).page.select("#task")


def test_the_sites_own_words_cannot_be_set_but_still_open_if_they_were(app, teacher, tablet, cards):
    offered = [
        one["value"] for one in teacher.look().follow("#set-work").page.select("[name=topic]")
    ]
    assert "ranks" in offered and INTERFACE_TOPIC not in offered
    assert teacher.set(topic=INTERFACE_TOPIC).status == 400
    set_work(
        app.extensions["database"], teacher.home.rpartition("/")[2], Work(topic=INTERFACE_TOPIC)
    )
    tablet.sign_in(cards["AH"]).follow("#task a").answer()
    assert teacher.rows("state")["AH"] == "started"


def test_the_spreadsheet_is_the_grid_in_text(teacher, tablet, cards):
    teacher.set(words=list(items())[:100])
    tablet.sign_in(cards["2H"]).open().answer()
    response = teacher.client.get(teacher.look().page.select_one("#csv")["href"])
    assert response.data.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(response.data.decode("utf-8-sig"))
    headings, *rows = csv.reader(text, quoting=csv.QUOTE_NONNUMERIC)
    assert len(headings) == 104 and [row[0] for row in rows] == [card_name(c).en for c in cards]
    assert rows[1][1:4] == ["", "Started", 1] and rows[1].count("Right every time") == 1


@pytest.mark.parametrize("message", ["Not started", "Pupil", "Answers", "No answer yet"])
def test_a_correction_that_looks_like_a_formula_stays_text(app, teacher, message):
    teacher.set(words="king")
    app.config["EDITION"] = reworded(message_id(message), "=1+1")
    assert '"\'=1+1"' in teacher.client.get(f"/gd{teacher.home[3:]}/results.csv").text


def test_each_group_of_words_to_choose_from_is_named(teacher):
    titles = [topic_title(topic).en for topic in topics() if is_offered(topic)]
    for address in (f"{teacher.home}/work", "/en/practice/list"):
        assert [one.text for one in teacher.go(address).page.select("main summary")] == titles


@pytest.mark.parametrize("lang", ["en", "gd"])
def test_no_browser_is_invited_to_translate_the_gaelic_being_taught(teacher, cards, lang):
    teacher.set(topic="suits")
    pages = [teacher.home + part for part in ("", "/work", "/pupils", "/cards", "/list")]
    for address in (*pages, "/en/teachers/answering", "/en/print/projector", cards["AH"]):
        gaelic = teacher.go(address.replace("/en/", f"/{lang}/")).page.select("main [lang=gd]")
        assert gaelic and all(one.get("translate") == "no" for one in gaelic), address

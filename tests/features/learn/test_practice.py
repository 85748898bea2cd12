from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.editions import edited
from tests.pupil import Pupil, hidden_fields
from tests.released import SAMPLES
from webapp import create_app
from webapp.features.learn.practice.planning import BACKLOG, NEW_A_DAY, NEW_A_SITTING
from webapp.questions.syllabus import course, grammar_topics, items, topics

pytestmark = pytest.mark.slow


@pytest.fixture
def clock(app):
    time = [datetime(2027, 3, 1, 19, tzinfo=UTC)]
    app.config["CLOCK"] = lambda: time[0]
    return time


@pytest.fixture
def pupil(client, clock):
    return Pupil(client).open()


def words_of(questions):
    return {question.item.id for question in questions}


def test_a_newcomer_is_shown_each_word_before_it_is_asked(pupil):
    shown, exercises = set(), []
    for _ in range(20):
        assert pupil.page.progress
        if pupil.form["id"] == "learn":
            shown.add(pupil.page.select_one(".prompt").text)
            pupil.send("learn")
            continue
        assert pupil.question.item.name.gd in shown
        assert pupil.form.find("button", string="I don't know")
        if pupil.question.item.id == "hearts":
            exercises.append(pupil.question.exercise)
        assert pupil.answer().verdict == "right"
    assert exercises == ["pick", "choose-name", "name"]
    assert pupil.page.select_one("#summary dd").text == str(len(pupil.reviews())) == "15"
    assert pupil.open().form


@pytest.mark.parametrize("address", ["", "?words=king,queen", "?topic=colours"])
def test_misses_come_back_but_never_at_once_and_the_sitting_ends(pupil, address):
    asked = [q.item.id for q in pupil.open(f"/practice{address}").sit(lambda question: False)]
    assert all(word != following for word, following in pairwise(asked))
    assert all(asked.count(word) >= 5 for word in asked)
    assert pupil.page.find("a", string="Practise these words")


def test_one_word_alone_is_asked_in_a_new_way_each_time_and_never_under_its_answer(pupil):
    pupil.open("/practice?words=pile").answer(right=False)
    assert (pupil.verdict, pupil.form["id"]) == ("wrong", "learn")
    asked = pupil.sit()
    assert words_of(asked) == {"pile"}
    assert all(one.exercise != following.exercise for one, following in pairwise(asked))


def test_i_do_not_know_is_a_review_and_shows_the_answer(pupil):
    asked = pupil.reach_question().question
    pupil.send("question", skip="1", answer=asked.accepted[0])
    assert f"The answer is: {asked.solution.gd}" in pupil.text
    assert [review["verdict"] for review in pupil.reviews()] == ["wrong"]


def test_a_card_brings_its_suit_and_rank_first(pupil):
    asked = pupil.open("/practice?words=Card-7h").sit()
    assert list(dict.fromkeys(q.item.id for q in asked)) == ["hearts", "seven-card", "card-7H"]


def test_a_teachers_link_is_built_and_followed(pupil):
    pupil.open("/practice/list?words=pile&words=language")
    link = pupil.page.select_one(".shared-link a")["href"].removeprefix("http://localhost/en")
    assert words_of(pupil.open(link).sit()) == {"pile", "language"}


def test_a_list_survives_a_word_that_we_lack(pupil):
    assert "gone" in pupil.open("/practice?words=pile,+gone,").page.select_one(".notice").text
    assert words_of(pupil.sit()) == {"pile"}


def test_the_longest_list_fits_in_a_cookie(pupil, client):
    longest = sorted(items(), key=len)[-101:]
    assert pupil.open(f"/practice?words={','.join(longest)}").status == 400
    pupil.open(f"/practice?words={','.join(longest[1:])}").reach_question()
    pupil.send("question", answer="".join(chr(0x1F300 + 7 * n) for n in range(100)))
    assert len(client.get_cookie("cairtean-sitting").value) < 3500


@pytest.mark.parametrize("query", ["topic=nonsense", "words=nonsense"])
def test_an_unknown_choice_is_named(pupil, query):
    assert pupil.open(f"/practice?{query}").status == 404
    assert "nonsense" in pupil.text


def test_the_allowance_ends_the_day_and_the_learners_own_morning_renews_it(pupil, clock):
    pupil.reach_question().send("question", skip="1", zone="Pacific/Auckland")
    for _ in range(NEW_A_DAY // NEW_A_SITTING):
        pupil.sit(), pupil.open()
    assert "Come back tomorrow" in pupil.text
    assert pupil.page.find("a", string="Learn new words")
    pupil.sit()
    assert len({review["word"] for review in pupil.reviews()}) == NEW_A_DAY
    clock[0] = datetime(2027, 3, 2, 14, 59, tzinfo=UTC)  # 03:59 in Auckland
    assert "Nothing is due today" in pupil.open("/progress").text
    clock[0] += timedelta(minutes=1)
    assert f"You can learn {NEW_A_DAY} new words" in pupil.open("/progress").text


def test_more_new_words_are_there_for_the_asking(pupil):
    for _ in range(5):
        pupil.open("/practice?topic=new").sit()
    assert len({review["word"] for review in pupil.reviews()}) == 25


def test_a_day_spent_on_other_topics_still_leads_on(pupil):
    for _ in range(4):
        pupil.open("/practice?topic=interface").sit()
    assert "Nothing is due today" in pupil.open().text
    assert pupil.question.item.topic == "interface"


def test_a_double_tap_on_the_very_first_answer_is_one_review(pupil, client):
    form, right = pupil.reach_question().form, pupil.question.accepted[0]
    before = client.get_cookie("cairtean-sitting").value
    once = pupil.send(form, answer=right).text
    assert pupil.send(form, answer=right).text == once
    client.set_cookie("cairtean-sitting", before)  # the second tap left before the reply came
    assert pupil.send(form, answer=right).text == once
    assert len(pupil.reviews()) == 1


def test_back_or_a_second_tab_cannot_change_an_answer(pupil, client):
    other_tab = Pupil(client)
    pupil.reach_question(), other_tab.open()
    pupil.answer(right=False).answer()
    assert "The first answer counts" in other_tab.answer().text
    assert [review["verdict"] for review in pupil.reviews()] == ["wrong", "right"]


def test_a_question_left_open_for_days_still_counts(pupil, clock):
    pupil.reach_question()
    clock[0] += timedelta(days=3)
    assert pupil.answer().verdict == "right"
    assert [review["day"] for review in pupil.reviews()] == ["2027-03-04"]


@pytest.fixture
def remove_word(app):
    def remove(word):
        app.config["EDITION"] = edited("content/lexicon/ranks.toml", f"[{word}]", "[another]")

    return remove


def test_a_removed_word_breaks_nothing(pupil, clock, remove_word):
    pupil.open("/practice?words=joker,pile").answer(right=False).answer(right=False)
    remove_word("joker")
    assert pupil.open().form
    clock[0] += timedelta(days=3)
    assert "joker" not in words_of(pupil.open().sit())
    assert items()["joker"].name.gd not in pupil.open("/progress").text
    assert pupil.reviews()[0]["word"] == "joker"


def test_an_overlong_answer_is_handed_back(pupil):
    pupil.reach("name")
    before = len(pupil.reviews())
    assert pupil.send("question", answer="a" * 101).status == 400
    assert pupil.page.find(id="answer")["value"] == "a" * 101
    assert len(pupil.reviews()) == before


@pytest.mark.parametrize("blank", ["", "   ", "\u00a0"])
def test_spaces_are_no_answer(pupil, blank):
    asked, before = pupil.reach("name").question, len(pupil.reviews())
    assert "Give an answer first" in pupil.send("question", answer=blank).text
    assert (pupil.question.item, len(pupil.reviews())) == (asked.item, before)
    assert pupil.answer().verdict == "right"


@pytest.mark.parametrize("count", [10, 30])
def test_a_long_list_says_what_is_left_and_carries_on_to_its_end(pupil, clock, count):
    words = [item.id for item in course() if item.entry][:count]
    for _ in range(2):  # as new words, and again on a later day
        done, address = set(), f"/practice?words={','.join(words)}"
        for _ in range(count):
            asked = words_of(pupil.open(address).sit())
            assert not asked & done
            done |= asked
            if not pupil.page.find(id="left"):
                break
            assert f"{count - len(done)} of {count}" in pupil.text
            assert "finished" not in pupil.text
            address = pupil.page.find("a", string="Carry on")["href"].removeprefix("/en")
        assert done == set(words)
        assert "finished" in pupil.text
        clock[0] += timedelta(days=1)


@pytest.mark.parametrize(
    ("count", "status", "said"),
    [(0, 200, "No word was chosen"), (100, 200, "too long for a QR"), (101, 400, "100 words at")],
)
def test_a_list_that_cannot_be_shared_says_why_and_keeps_its_ticks(pupil, count, status, said):
    pupil.open("/practice/list?make=1&words=" + ",".join(item.id for item in course()[:count]))
    assert pupil.status == status
    assert said in pupil.page.select_one(".notice").text
    assert len(pupil.page.select("[checked]")) == count


@pytest.mark.parametrize("query", ["topic=suits.", "topic=Suits)!", "words=(hearts),spades."])
def test_punctuation_after_a_link_does_not_matter(pupil, query):
    assert pupil.open(f"/practice?{query}").reach_question().question.item.topic == "suits"


def test_a_list_from_a_game_leads_back_to_it(pupil):
    pupil.open("/practice?words=king&back=speed").answer(right=False)
    assert pupil.page.find(id="back")["href"] == "/en/speed/play"
    pupil.sit()
    assert pupil.page.select_one("#summary .primary")["href"] == "/en/speed/play"
    assert "back=speed" in pupil.page.find("a", string="Practise these words")["href"]
    assert not pupil.open("/practice?words=pile&back=//example.com").page.find(id="back")


def test_progress_offers_no_new_words_that_a_sitting_would_withhold(pupil, clock):
    for _ in range(BACKLOG // NEW_A_SITTING + 1):
        pupil.open("/practice?topic=new").sit()
    met = {review["word"] for review in pupil.reviews()}
    clock[0] += timedelta(days=60)
    assert "You can learn" not in pupil.open("/progress").text
    assert "New words wait" in pupil.text
    assert words_of(pupil.open("/practice?topic=due").sit()) <= met


def test_progress_shows_what_was_achieved_on_the_first_day(pupil):
    asked = pupil.sit()
    achieved = pupil.open("/progress").page.find(id="achieved")
    assert {one.dt.text: int(one.dd.text) for one in achieved.select(".tally div")} == {
        "Right answers today": len(asked),
        "Words you have met": NEW_A_SITTING,
        "Words you can type": NEW_A_SITTING,
    }
    words = pupil.page.select(".word-chips b")
    assert {word.text for word in words} == {one.item.name.gd for one in asked}


def test_a_verdict_names_its_own_question_and_the_next_is_set_apart(pupil):
    asked = pupil.reach("choose-name").question
    verdict = pupil.answer().page.select_one("[data-verdict]")
    assert asked.solution.gd in verdict.text and asked.solution.en in verdict.text
    assert "The question before" in verdict.text
    assert pupil.form.select_one(".eyebrow") and not pupil.form.select("[data-verdict]")


@pytest.mark.parametrize("topic", grammar_topics())
def test_a_grammar_note_is_chosen_then_built_then_typed(pupil, topic):
    pupil.open(f"/practice?topic={topic}")
    first = grammar_topics()[topic][0]
    assert pupil.form.select_one(".why").text == first.drill.explanation.en.replace("*", "")
    exercises = [one.exercise for one in pupil.sit() if one.item == first]
    assert exercises[-1] == "sentence-typed" and "tiles" in exercises
    assert {review["verdict"] for review in pupil.reviews()} == {"right"}


@pytest.mark.parametrize(
    ("topic", "exercise"),
    [
        ("questions", "hand"),
        ("questions", "ask-tiles"),
        ("sentences", "tiles"),
        ("replies", "reply"),
    ],
)
def test_a_topic_of_sentences_reaches_its_exercise(pupil, topic, exercise):
    asked = pupil.open(f"/practice?topic={topic}").reach(exercise).question
    met = {review["word"] for review in pupil.reviews()}
    assert asked.item.id in met
    assert pupil.answer().verdict == "right"


def test_new_learners_are_limited_and_old_ones_carry_on(tmp_path):
    app = create_app({"DATA_DIR": tmp_path, "DATABASE_URL": None, "NEW_LEARNERS": 2})
    pupils = [Pupil(app.test_client()).open().answer() for _ in range(3)]
    assert [pupil.status for pupil in pupils] == [200, 200, 429]
    assert "Too many new learners" in pupils[2].text
    assert pupils[0].answer().status == 200


def test_cookies_are_guarded_and_stay_under_the_mount_path(client):
    response = client.get("/en/practice", base_url="https://localhost/cairtean")
    cookies = response.headers.getlist("Set-Cookie")
    assert len(cookies) == 3
    for cookie in cookies:
        assert {"HttpOnly", "SameSite=Lax", "Secure", "Path=/cairtean/"} <= set(cookie.split("; "))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.dictionaries(st.sampled_from(["answer", "to", "zone", "ticket", "learnt"]), st.text()),
    st.sampled_from(["cairtean-sitting", "cairtean-learner", "other"]),
    st.text(st.characters(min_codepoint=33, max_codepoint=255)),
)
def test_no_form_or_cookie_breaks_practice(pupil, client, fields, cookie, value):
    data = hidden_fields(pupil.open().reach_question().form) | fields
    client.set_cookie(cookie, value)
    response = client.post("/en/practice", data=data, follow_redirects=True)
    assert response.status_code in (200, 400)


def test_a_list_asks_every_word_whatever_was_answered_today(pupil):
    pupil.open("/practice?words=ace,king,queen").sit()
    listed = ["ace", "king", "queen", "hearts", "clubs"]
    assert words_of(pupil.open(f"/practice?words={','.join(listed)}").sit()) == set(listed)


def test_a_long_list_is_asked_whole_again_on_the_same_day(pupil):
    words = [item.id for item in course()[:15]]
    for _ in range(2):
        asked = set()
        for _ in words:
            asked |= words_of(pupil.open(f"/practice?words={','.join(words)}").sit())
            if not pupil.page.find(id="left"):
                break
        assert asked == set(words)


def test_a_long_list_keeps_its_place_through_other_sittings_and_days(pupil, clock):
    words = [item.id for item in course()[:15]]
    address = f"/practice?words={','.join(words)}"
    first = words_of(pupil.open(address).sit())
    pupil.open("/practice?topic=colours").sit()
    clock[0] += timedelta(days=3)
    second = words_of(pupil.open(address).sit())
    assert not first & second
    assert f"{15 - len(first | second)} of 15" in pupil.text


def test_a_place_in_a_list_that_was_saved_in_the_first_format_opens(tmp_path):
    client = create_app({"DATA_DIR": tmp_path, "SECRET_KEY": "sample"}).test_client()
    client.set_cookie("cairtean-list", (SAMPLES / "list-cookie.txt").read_text().strip())
    assert words_of(Pupil(client).open("/practice?words=king,queen,jack").sit()) == {"jack"}


def test_the_sites_own_words_are_not_offered_but_their_links_open(pupil):
    links = pupil.open("/practice/topics").page.select(".topic-choices a")
    offered = {link["href"].partition("=")[2] for link in links}
    assert set(topics()) - offered == {"interface"}
    boxes = pupil.open("/practice/list?words=language").page.select("[name=words]")
    assert [b["value"] for b in boxes if items()[b["value"]].topic == "interface"] == ["language"]
    assert (
        pupil.open("/practice?topic=interface").reach_question().question.item.topic == "interface"
    )


def test_a_word_that_a_lesson_only_showed_is_due_the_next_day(pupil, clock):
    pupil.open("/learn/first-question").send("learn")
    clock[0] += timedelta(days=1)
    assert "6 words are due today" in pupil.open("/progress").text
    assert pupil.reviews() == []
    assert {"ace", "six-card"} <= words_of(pupil.open("/practice?topic=due").sit())


@pytest.mark.parametrize(
    ("query", "exercise", "typed"),
    [("words=five", "count", "5 cairtean"), ("topic=questions", "ask-typed", "A bheil 6 agad?")],
)
def test_digits_get_no_verdict_and_the_question_is_asked_again(pupil, query, exercise, typed):
    asked, before = pupil.open(f"/practice?{query}").reach(exercise).question, pupil.reviews()
    pupil.send("question", answer=typed)
    assert pupil.page.find(id="trouble").text == "Write the number in words."
    assert pupil.page.find(id="answer")["value"] == typed
    assert (pupil.question.solution, pupil.reviews()) == (asked.solution, before)
    assert pupil.answer().verdict == "right"


def test_a_scrambled_question_is_charged_to_the_frame(pupil):
    asked = pupil.open("/practice?topic=questions").reach("ask-tiles").question
    before = len(pupil.reviews())
    pupil.send(
        "question", answer=asked.solution.gd.removeprefix("A bheil").rstrip("?") + " a bheil"
    )
    assert [review["word"] for review in pupil.reviews()[before:]] == ["do-you-have"]
    pupil.sit()
    assert pupil.page.find("a", string="Practise these words")["href"].endswith("=do-you-have")

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.editions import reworded
from webapp.features.learn.lessons.teaching import teaching_plans
from webapp.features.paper.worksheet import worksheet
from webapp.gaelic.mutations import lenite
from webapp.gaelic.words import split_words
from webapp.questions.syllabus import (
    is_card_table,
    items,
    practice_course,
    practice_topics,
    topic_title,
    topics,
)
from webapp.texts.sentence import Sentence

pytestmark = pytest.mark.slow

TOPICS = list(filter(is_card_table, topics()))
PLANS = ["words=" + ",".join(plan.worksheet_words) for plan in teaching_plans().values()]
LISTS = ["words=red", "words=red,black", "words=card,one,two,three,four,five,six"]


def of_topic(topic, number):
    return worksheet(practice_topics()[topic], topic_title(topic), number, topic)


def of_list(words, number=1):
    return worksheet([items()[word] for word in words], Sentence("", ""), number)


def spaced(text):
    return f" {' '.join(split_words(text.lower()))} "


@pytest.mark.parametrize("text", ["both", "gd"])
@pytest.mark.parametrize("words", [*(f"topic={topic}" for topic in TOPICS), *PLANS, *LISTS])
def test_no_answer_that_is_to_be_written_is_on_the_pupils_page(read, words, text):
    for number in (*range(1, 31), 9999):
        pupils, teachers = read(f"/gd/print/worksheet?{words}&number={number}&text={text}").select(
            ".worksheet"
        )
        for beside_the_point in pupils.select(".credit, [lang=en]"):
            beside_the_point.extract()
        shown = "".join(map(spaced, pupils.stripped_strings))
        blanks = zip(*(page.select(".drawn .blank") for page in (pupils, teachers)), strict=True)
        wanted = [answer.text for blank, answer in blanks if not blank.text.strip()]
        assert wanted or pupils.select(".match, .gaps")
        for answer in wanted:
            assert spaced(answer) not in shown and spaced(lenite(answer)) not in shown, number


@pytest.mark.parametrize("topic", TOPICS)
def test_a_worksheet_asks_only_for_its_topic_and_each_question_has_one_answer(topic):
    members = practice_topics()[topic]
    for number in range(1, 21):
        work = of_topic(topic, number)
        asked = [*work.matched, *(one.item for one in (*work.written, *work.gaps))]
        assert all(item in members for item in asked)
        matched = {word.name.gd for word in work.matched}
        assert len(matched) == len(work.matched) >= min(8, len(members) / 2)
        assert work.meanings != work.matched and work.written
        assert len(set(map(work.letter_of, work.matched))) == len(work.matched)


@pytest.mark.parametrize("topic", TOPICS)
def test_no_gap_shows_the_answer_to_another_or_speaks_of_the_computer(topic):
    for number in range(1, 41):
        gaps = of_topic(topic, number).gaps
        assert not any("computer" in gap.context.en for gap in gaps)
        for gap, other in permutations(gaps, 2):
            assert spaced(other.solution.gd) not in spaced(gap.context.gd)
            assert spaced(other.item.name.gd) not in spaced(gap.context.gd)


def test_a_large_topic_fills_every_part():
    work = of_topic("table", 1)
    assert (len(work.matched), len(work.written), len(work.gaps)) == (8, 6, 4)


@given(st.lists(st.sampled_from(practice_course()), min_size=1, unique_by=lambda item: item.id))
def test_a_list_uses_only_its_own_words_and_always_asks_something(listed):
    work = of_list([item.id for item in listed])
    taught = [item.name.gd for item in listed]
    if items()["card"] in listed:
        taught += [item.counted.phrase.gd for item in listed if item.counted]
    used = [word.name.gd for word in work.matched] + [one.solution.gd for one in work.written]
    assert used and not work.gaps
    assert set(split_words(" ".join(used))) <= set(split_words(" ".join(taught)))
    assert all(items()[word] in listed for one in work.asked for word in one.tests)


def test_a_list_with_the_question_and_some_ranks_asks_for_cards_in_its_corrected_words():
    with reworded("do-you-have", "an robh … agad?").in_use():
        (asked,) = of_list(["do-you-have", "king"]).asked
    assert asked.solution.gd == "An robh rìgh agad?"
    assert [card[0] for card in asked.picture] == ["K"]


def test_each_row_of_a_class_gets_other_answers():
    sheets = [of_topic("ranks", number) for number in range(1, 11)]
    assert len({tuple(map(work.letter_of, work.matched)) for work in sheets}) == 10


def test_a_number_gives_the_same_worksheet_on_any_python():
    work = of_topic("cards", 7)
    assert " ".join(word.picture[0] for word in work.matched) == "AC 9S JH 3C 6S JS 8D QH"
    assert "".join(map(work.letter_of, work.matched)) == "HCDFEAGB"


@pytest.mark.parametrize(
    ("words", "title"),
    [
        (PLANS[1], "Answer the question"),
        ("words=king,queen", "Ranks"),
        ("words=hearts,king,queen", "Ranks · Suits"),
        ("words=king,hearts,red,pile", "Ranks · Suits · Colours …"),
    ],
)
def test_a_lists_sheets_are_headed_by_its_lesson_or_its_topics(read, words, title):
    assert read(f"/en/print/worksheet?{words}").select_one(".paper h2").text.endswith(f"1: {title}")
    for sheet in ("flashcards", "projector"):
        assert read(f"/en/print/{sheet}?{words}").h1.text == f"Flashcards: {title}"

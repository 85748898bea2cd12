from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.features.paper.worksheet import list_worksheet, topic_worksheet
from webapp.gaelic.words import split_words
from webapp.questions.syllabus import is_card_table, items, practice_course, practice_topics, topics

pytestmark = pytest.mark.slow

TOPICS = list(filter(is_card_table, topics()))


@pytest.mark.parametrize("topic", TOPICS)
def test_a_worksheet_asks_only_for_its_topic_and_each_question_has_one_answer(topic):
    members = practice_topics()[topic]
    answers = {item.name.gd for item in members}
    answers |= {item.counted.phrase.gd for item in members if item.counted}
    for number in range(1, 21):
        work = topic_worksheet(topic, number)
        assert set(map(id, work.words)) <= set(map(id, members))
        matched = {word.name.gd for word in work.words}
        assert len(matched) == len(work.words) >= min(8, len(members) / 2)
        assert work.meanings != work.words
        assert matched.isdisjoint(prompt.answer for prompt in work.written)
        assert len(set(map(work.letter_of, work.words))) == len(work.words)
        assert work.written and {prompt.answer for prompt in work.written} <= answers
        assert {gap.reading.entry.topic for gap in work.gaps} <= {topic}
        assert all(gap.before + gap.form + gap.after == gap.sentence.gd for gap in work.gaps)


@pytest.mark.parametrize("topic", TOPICS)
def test_no_gap_shows_the_answer_to_another_or_speaks_of_the_computer(topic):
    for number in range(1, 41):
        gaps = topic_worksheet(topic, number).gaps
        assert not any("computer" in gap.sentence.en for gap in gaps)
        for gap, other in permutations(gaps, 2):
            shown = f" {' '.join(split_words(gap.sentence.gd.lower()))} "
            assert f" {other.form.lower()} " not in shown
            assert f" {other.reading.entry.gd} " not in shown


def test_a_large_topic_fills_every_part_without_showing_what_is_to_be_written():
    work = topic_worksheet("table", 1)
    assert (len(work.words), len(work.written), len(work.gaps)) == (8, 6, 4)
    assert not {word.name.gd for word in work.words} & {prompt.answer for prompt in work.written}


@given(st.lists(st.sampled_from(practice_course()), min_size=1, unique_by=lambda item: item.id))
def test_a_list_uses_only_its_own_words(listed):
    work = list_worksheet(listed, 1)
    taught = [item.name.gd for item in listed]
    if items()["card"] in listed:
        taught += [item.counted.phrase.gd for item in listed if item.counted]
    used = [word.name.gd for word in work.words] + [one.answer for one in work.written + work.asked]
    assert work.written and not work.gaps
    shown = [word.name.gd for word in work.words]
    assert not any(prompt.answer in shown for prompt in work.written)
    assert set(split_words(" ".join(used))) <= set(split_words(" ".join(taught)))


def test_a_list_with_the_question_and_some_ranks_asks_for_cards():
    question, king = items()["do-you-have"], items()["king"]
    (asked,) = list_worksheet([question, king], 1).asked
    assert asked.answer == question.name.gd.replace("…", king.name.gd)
    assert [card[0] for card in asked.picture] == ["K"]


def test_the_example_question_shows_nothing_that_is_to_be_written():
    listed = [items()[word] for word in ("do-you-have", "ace", "jack", "queen", "king")]
    for number in range(1, 21):
        work = list_worksheet(listed, number)
        example = set(split_words(work.asked[0].answer))
        assert all(example.isdisjoint(split_words(one.answer)) for one in work.written)


def test_each_row_of_a_class_gets_other_answers():
    sheets = [topic_worksheet("ranks", number) for number in range(1, 11)]
    assert len({tuple(map(work.letter_of, work.words)) for work in sheets}) == 10


def test_a_number_gives_the_same_worksheet_on_any_python():
    work = topic_worksheet("cards", 7)
    assert " ".join(word.picture[0] for word in work.words) == "AC 9S JH 3C 6S JS 8D QH"
    assert "".join(map(work.letter_of, work.words)) == "HCDFEAGB"

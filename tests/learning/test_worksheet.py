import pytest

from webapp.exports.worksheet import make_worksheet
from webapp.learning.syllabus import is_card_table, topics

TOPICS = list(filter(is_card_table, topics()))


@pytest.mark.parametrize("topic", TOPICS)
def test_every_worksheet_is_full_and_each_question_has_one_answer(topic):
    for number in range(1, 21):
        work = make_worksheet(topic, number)
        assert len({word.name.gd for word in work.words}) == 8
        assert len({word.name.en for word in work.meanings}) == 8
        assert sorted(map(work.letter_of, work.words)) == list("ABCDEFGH")
        assert len({card[0] for card in work.cards}) == 6
        assert len({card[1] for card in work.cards}) == 4
        assert not {f"card-{card}" for card in work.cards} & {word.id for word in work.words}
        assert len({count.cards for count in work.counts}) == 4
        assert len(set(work.missing_words)) == len({gap.sentence.gd for gap in work.gaps}) == 4
        assert all(gap.before + gap.form + gap.after == gap.sentence.gd for gap in work.gaps)


@pytest.mark.parametrize("topic", TOPICS)
def test_the_words_come_from_the_topic_as_far_as_it_has_them(topic):
    own = [word for word in make_worksheet(topic, 1).words if word.topic == topic]
    assert len(own) == min(8, len(topics()[topic]))


def test_each_row_of_a_class_gets_other_answers():
    sheets = [make_worksheet("suits", number) for number in range(1, 11)]
    assert len({tuple(map(work.letter_of, work.words)) for work in sheets}) == 10
    assert len({tuple(work.cards) for work in sheets}) == 10


def test_a_number_gives_the_same_worksheet_on_any_python():
    work = make_worksheet("cards", 7)
    assert " ".join(word.picture[0] for word in work.words) == "AC 9S JH 3C 6S JS 8D QH"
    assert "".join(map(work.letter_of, work.words)) == "HCDFEAGB"
    assert " ".join(work.cards) == "9D 7H 4C 3S QD 6D"

import pytest

from tests.pupil import Pupil
from webapp.questions.exercises import Ticket, exercises_for
from webapp.questions.syllabus import items
from webapp.texts.card_names import card_name
from webapp.texts.edition import shipped_edition
from webapp.texts.recordings.recording import Recording
from webapp.texts.vocabulary.lexicon import lexicon

LISTENING = {"hear-pick", "hear-type"}


def recorded(*wordings):
    numbered = enumerate(wordings)
    return shipped_edition().with_recordings(tuple(Recording(f"{n:016}", w) for n, w in numbered))


def offered(word):
    return {exercise.name for exercise in exercises_for(items()[word])} & LISTENING


@pytest.fixture
def pupil(app, client):
    """Practises two words that have recordings."""
    app.config["EDITION"] = recorded(lexicon()["king"].gd, lexicon()["queen"].gd)
    with app.config["EDITION"].in_use():
        yield Pupil(client).open("/practice?words=king,queen")


def reach(pupil, exercise):
    """Misses now and then, so that the words go up and down through every level."""
    for turn in range(400):
        if not pupil.form:
            pupil.open("/practice?words=king,queen")
        if pupil.reach_question().question.exercise == exercise:
            return pupil.question
        pupil.answer(right=turn % 3 < 2)
    pytest.fail(f"{exercise} does not come")


def test_listening_is_offered_only_where_a_right_answer_is_said():
    assert not any(map(offered, items()))
    words = lexicon()
    phrase, other_name = f"{words['king'].gd} mòr", words["ace"].alternatives[0]
    with recorded(phrase, other_name, words["pile"].gd, card_name("7H").gd).in_use():
        assert offered("ace") == offered("card-7H") == LISTENING
        assert (offered("king"), offered("card-7S")) == (set(), set())
        assert offered("pile") == {"hear-type"}


def test_typing_what_is_said_is_always_right():
    with recorded(*(item.name.gd for item in items().values())).in_use():
        asked = list(
            filter(None, (Ticket("key", word, "hear-type").question() for word in items()))
        )
        assert len(asked) > len(items()) / 2
        for question in asked:
            assert question.mark(question.sound.says).verdict == "right", question.item.id


@pytest.mark.parametrize("exercise", sorted(LISTENING))
def test_a_question_by_ear_shows_no_answer_and_is_stored(pupil, exercise):
    question = reach(pupil, exercise)
    assert pupil.form.select_one("[data-listen]")["href"] == f"/sound/{question.sound.name}"
    assert question.sound.says not in str(pupil.form)
    assert not pupil.form.select("#prompt .picture")
    assert pupil.answer().verdict == "right"
    assert pupil.page.select_one("#verdict [data-listen]")
    assert pupil.reviews()[-1]["exercise"] == exercise


@pytest.mark.parametrize("exercise", sorted(LISTENING))
def test_one_who_cannot_listen_loses_nothing_and_is_not_asked_again(pupil, exercise):
    heard, answers = reach(pupil, exercise), len(pupil.reviews())
    pupil.send("question", cannot_listen="1")
    assert (pupil.status, pupil.question.item, pupil.question.sound) == (200, heard.item, None)
    assert len(pupil.reviews()) == answers
    assert pupil.answer().verdict == "right"
    for _ in range(6):
        asked = pupil.open("/practice?words=king,queen").sit()
        assert asked and not any(question.sound for question in asked)

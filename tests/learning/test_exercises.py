import re

import pytest
from bs4 import BeautifulSoup

from tests.positions import (
    legal_moves,
)
from webapp.gaelic.spelling import fold
from webapp.learning import instructions
from webapp.learning.exercises import choose_exercise, make_question
from webapp.learning.memory import TOP_LEVEL
from webapp.learning.scopes import Scope
from webapp.learning.sitting import Sitting, Ticket
from webapp.learning.syllabus import course, items, read_counts
from webapp.pages.practice.views import ask


def tickets(members):
    for item in members:
        can_act = instructions.words_needed(item) is not None
        levels = [(level, str(key)) for level in range(TOP_LEVEL + 1) for key in range(12)]
        keys = {choose_exercise(item, level, key, can_act): key for level, key in levels}
        yield from (Ticket(key, item.id, exercise) for exercise, key in keys.items())


def test_every_question_has_exactly_one_right_choice():
    for ticket in tickets(items().values()):
        question = ticket.question()
        assert question.mark(question.accepted[0]).verdict == "right", ticket
        assert question.mark("").verdict == "wrong", ticket
        if question.options:
            verdicts = sorted(question.mark(option.value).verdict for option in question.options)
            assert len({option.value for option in question.options}) == len(verdicts) > 1, ticket
            assert verdicts == ["right"] + ["wrong"] * (len(verdicts) - 1), ticket


def test_no_typed_question_shows_its_answer(app):
    for ticket in tickets(course()):
        question = ticket.question()
        if question.options or question.instruction or ticket.word == "spit":  # Spit in both
            continue
        with app.test_request_context("/gd/practice"):
            page = ask(ticket, sitting=Sitting("id", Scope()))
        form = BeautifulSoup(page, "html.parser").find(id="question")
        labels = [element["aria-label"] for element in form.select("[role=img]")]
        shown = fold(" ".join([form.find(id="prompt").text, *labels]))
        assert not re.search(rf"\b{re.escape(fold(question.accepted[0]))}\b", shown), ticket


@pytest.mark.parametrize(
    ("word", "typed", "verdict"),
    [
        ("one", "aon chairt", "right"),
        ("two", "Dà chairt", "right"),
        ("two", "dà cairt", "nearly"),
        ("two", "dà cairtean", "wrong"),
        ("three", "trì cairtean", "right"),
        ("three", "trì cairt", "wrong"),
    ],
)
def test_counting(word, typed, verdict):
    question = make_question(word, "count", "key")
    assert len(question.picture) == ["one", "two", "three"].index(word) + 1
    assert question.mark(typed).verdict == verdict


def test_each_count_belongs_to_a_number_in_the_lexicon():
    assert {items()[word].kind for word in read_counts()} == {"number"}


def test_a_gap_wants_the_form_that_the_rule_has():
    questions = (make_question("card", "gap", str(key)) for key in range(200))
    by_form = {question.gap.form: question for question in questions}
    assert by_form["chairt"].mark("cairt").reasons == ("missing-lenition",)
    assert by_form["cairtean"].mark("cairt").other_form


def test_an_instruction_is_a_legal_move_and_no_other_move_will_do():
    for item in Scope("instructions").members():
        question = make_question(item.id, "instruction", "key")
        asked = question.instruction
        assert asked.move in legal_moves(asked.position)
        tries = [f"{card} {place}" for card in asked.cards() for place in asked.places()]
        right = [answer for answer in tries if question.mark(answer).verdict == "right"]
        if asked.move.action == "play":
            assert right == [f"{asked.move.source} {asked.move.target}"]
        assert len(right) < len(tries) or not tries


def test_a_wrong_picture_is_told_which_half_was_right():
    question = make_question("card-7H", "pick", "key")
    halves = {question.mark(option.value).half for option in question.options}
    assert halves == {"", "rank", "suit", "neither"}

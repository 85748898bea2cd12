import re

import pytest
from bs4 import BeautifulSoup
from flask import render_template_string

from tests.editions import edited
from webapp.features.learn.practice.scopes import Scope
from webapp.gaelic.marking import tidy
from webapp.gaelic.spelling import fold
from webapp.games import GAMES
from webapp.questions.asking import QuestionForm
from webapp.questions.exercises import EXERCISES, Feedback, Ticket, choose_exercise, exercises_for
from webapp.questions.memory import TOP_LEVEL, TYPING_LEVEL, level_after
from webapp.questions.question import Box, Choice, Tiles
from webapp.questions.syllabus import course, items, read_counts
from webapp.questions.tiles import words_of

RELEASED = "pick choose-name name choose-english choose-gaelic gaelic english choose-count count"


def questions(members, control, keys="ab"):
    """Every exercise that can be asked of each item, as a lesson may ask it."""
    tickets = (Ticket(key, item.id, name) for item in members for name in EXERCISES for key in keys)
    return [q for ticket in tickets if (q := ticket.question()) and isinstance(q.control, control)]


def drawn(app, call, **values):
    with app.test_request_context("/gd/practice"):
        source = '{% import "questions/forms.html" as forms %}{{ forms.' + call + " }}"
        return BeautifulSoup(render_template_string(source, **values), "html.parser")


def test_the_names_that_were_stored_are_still_exercises():
    assert {*RELEASED.split(), "choose-gap", "gap", "instruction"} <= set(EXERCISES)
    assert all(re.fullmatch("[a-z-]{1,20}", name) for name in EXERCISES)


def test_every_item_has_a_question_at_every_level_and_can_become_known():
    for item in items().values():
        for level in range(TOP_LEVEL + 1):
            chosen = choose_exercise(item, level, "key")
            assert Ticket("key", item.id, chosen).question(), (item.id, level)
            assert choose_exercise(item, level, "key", avoid=chosen) != chosen
        at_typing = [one for one in exercises_for(item) if TYPING_LEVEL in one.levels[item.kind]]
        assert {level_after(TYPING_LEVEL, "right", one.name) for one in at_typing} == {3}, item.id


def test_every_choice_has_exactly_one_right_option():
    for question in questions(items().values(), Choice):
        values = [option.value for option in question.control.options]
        verdicts = sorted(question.mark(value).verdict for value in values)
        assert len(set(values)) == len(values) > 1, values
        assert verdicts == ["right"] + ["wrong"] * (len(values) - 1), values
        # Nor would a wrong option have been right had it been typed.
        assert sum(question.marker(value).verdict == "right" for value in values) <= 1, values


def test_tiles_hold_their_sentence_out_of_order_with_no_capital_to_start_it():
    asked = questions(items().values(), Tiles)
    assert {question.exercise for question in asked} == {"tiles", "ask-tiles"}
    for question in asked:
        words, tiles = words_of(question.accepted[0]), list(question.control.tiles)
        assert all(tiles.count(word) >= words.count(word) for word in words), tiles
        assert question.mark(" ".join(words)).verdict == "right", words
        assert question.mark(" ".join(tiles)).verdict == "wrong", tiles
        assert question.mark(" ".join(words[:-1])).verdict == "wrong", words


@pytest.mark.slow
def test_no_typed_question_shows_its_answer(app):
    for question in questions(course(), Box, keys="a"):
        if fold(question.item.name.gd) == fold(question.item.name.en):
            continue
        form = drawn(app, 'question_form(posed, "/")', posed=QuestionForm(question, ""))
        labels = [element["aria-label"] for element in form.select("[role=img]")]
        shown = fold(" ".join([form.find(id="prompt").text, *labels]))
        assert not re.search(rf"\b{re.escape(fold(question.accepted[0]))}\b", shown), shown


def test_a_verdict_recalls_its_question_and_keeps_the_answer_as_text(app):
    question = Ticket("key", "king", "hand").question()
    feedback = Feedback(question, question.mark("<i>x</i>"))
    verdict = drawn(app, "last_answer(feedback)", feedback=feedback).select_one("[data-verdict]")
    assert question.context.gd in verdict.text
    assert len(verdict.select(".card")) == len(question.picture)
    assert "<i>x</i>" in verdict.text
    assert all(gaelic.get("translate") == "no" for gaelic in verdict.select("[lang=gd]"))


def test_each_count_belongs_to_a_number_and_is_pictured():
    for word, count in read_counts().items():
        question = Ticket("key", word, "count").question()
        assert len(question.picture) == count.cards
        assert question.mark(items()[word].name.gd).reasons == ("noun-missing",)


def test_a_gap_wants_the_form_that_the_rule_has():
    card = items()["card"].entry
    asked = [Ticket(str(key), "card", "gap").question() for key in range(100)]
    plural = next(one for one in asked if one.accepted[0] == card.forms["plural"])
    assert plural.mark(card.gd).other_form


def test_an_instruction_is_a_legal_move_and_no_other_move_will_do():
    for item in Scope("instructions").members():
        question = Ticket("key", item.id, "instruction").question()
        asked = question.control.instruction
        assert asked.move in GAMES[asked.seen.options.game].legal_moves(asked.seen)
        assert question.mark(asked.answer).verdict == "right"
        tries = [f"{card} {place}" for card in asked.cards() for place in asked.places()]
        right = [answer for answer in tries if question.mark(answer).verdict == "right"]
        if asked.move.action == "play":
            assert right == [f"{asked.move.source} {asked.move.target}"]
        assert len(right) < len(tries) or not tries


def test_a_wrong_picture_is_told_which_half_was_right():
    question = Ticket("key", "card-7H", "pick").question()
    halves = {question.mark(option.value).half for option in question.control.options}
    assert halves == {"", "rank", "suit", "neither"}


def test_a_hand_is_answered_by_what_is_in_it():
    yes, no = "Tha.", "Chan eil."
    asked = [Ticket(str(key), "king", "hand").question() for key in range(20)]
    for question in asked:
        has_king = any(card[0] == "K" for card in question.picture)
        assert question.accepted == ((yes,) if has_king else (no,))
        assert items()["king"].name.gd in question.lines[0].text
    assert {question.accepted for question in asked} == {(yes,), (no,)}


def test_a_question_for_another_rank_is_wrong():
    king, queen = (Ticket("key", rank, "ask-typed").question() for rank in ("king", "queen"))
    marking = king.mark(queen.accepted[0])
    assert marking.verdict == "wrong"
    marked = " ".join(piece.text for piece in marking.answer if piece.marked)
    assert tidy(marked) == tidy(items()["king"].name.gd)


def test_a_sentence_whose_gap_was_corrected_away_is_built_instead():
    changed = edited("content/drills.toml", '\ngap = "', '\ngap = "gone')
    with changed.in_use():
        first = next(item for item in items().values() if item.drill)
        assert choose_exercise(first, 0, "key") == "tiles"


def test_only_a_single_words_english_is_typed():
    typed = {q.item.id for q in questions(items().values(), Box, keys="a") if q.lang == "en"}
    assert {"king", "pile"} <= typed
    assert typed.isdisjoint({"your-turn", "i-have-a-pair", "yes-tha", "do-you-have"})


@pytest.mark.parametrize(
    ("word", "exercise", "keys"),
    [
        ("three-card", "pick", "wxyz"),
        ("three-card", "choose-name", "wxyz"),
        ("card-7H", "pick", "wxyz"),
        ("three", "choose-english", "wxyz"),
        ("three", "choose-count", "wxyz"),
        ("hearts", "pick", "1234"),
    ],
)
def test_no_option_with_a_number_has_a_digit_for_its_key(app, word, exercise, keys):
    question = Ticket("key", word, exercise).question()
    buttons = drawn(app, 'answer_control(question, "")', question=question).select("button")
    assert "".join(button["aria-keyshortcuts"] for button in buttons) == keys


def test_a_question_keeps_to_the_words_that_it_is_given():
    among = ("ace", "two-card", "three-card", "hearts", "clubs", "yes-tha", "no-chan-eil")
    for key in "abcdef":
        pick, card, hand, tiles = (
            Ticket(key, word, exercise, among, saying).question()
            for word, exercise, saying in [
                ("ace", "pick", ""),
                ("card-2H", "pick", ""),
                ("ace", "hand", "no-chan-eil"),
                ("ace", "ask-tiles", ""),
            ]
        )
        assert {option.value[0] for option in pick.control.options} == set("A23")
        assert all(re.fullmatch("[A23][HC]", option.value) for option in card.control.options)
        assert [held[0] for held in hand.picture] == ["2", "3"]
        assert set(tiles.control.tiles) <= {"a", "bheil", "agad", "aon", "h-aon", "dhà", "trì"}

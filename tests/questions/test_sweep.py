"""Over the whole lexicon: whatever the site teaches or lists is right wherever it is asked for."""

import re

import pytest

from webapp.gaelic.spelling import fold
from webapp.questions.drills import drills
from webapp.questions.exercises import EXERCISES, Ticket
from webapp.questions.marking import mark_word
from webapp.questions.question import Box
from webapp.questions.syllabus import grammar_topics, items
from webapp.texts.card_names import accepted_names, card_names
from webapp.texts.notes import grammar_notes
from webapp.texts.vocabulary.lexicon import lexicon


def assert_right(word, exercise, answers):
    question = Ticket("key", word, exercise).question()
    for answer in answers if question else ():
        for typed in (answer, f" {answer.upper().replace(chr(39), '’')}. "):
            assert question.mark(typed).verdict == "right", (word, exercise, typed)


def test_every_typed_question_takes_its_own_answers():
    for item in items().values():
        for name in EXERCISES:
            question = Ticket("key", item.id, name).question()
            if question and isinstance(question.control, Box):
                assert_right(item.id, name, question.accepted)


@pytest.mark.parametrize("exercise", ["gaelic", "name", "sentence-typed", "tiles"])
def test_every_listed_gaelic_is_right(exercise):
    for entry in lexicon():
        assert_right(entry.id, exercise, (entry.gd, *entry.alternatives))


def test_every_meaning_is_right_alone_and_without_its_brackets():
    for entry in lexicon():
        for listed in (entry.en, *entry.also_en):
            bare = re.sub(r" ?\(.*?\)", "", listed) or listed
            plain = bare.replace("'", "").replace("-", " ")
            assert_right(entry.id, "english", [listed, bare, plain, *bare.split(", ")])


def test_two_words_with_one_prompt_are_each_right_for_the_other():
    for entry in lexicon():
        twins = [other for other in lexicon() if (other.en, other.pos) == (entry.en, entry.pos)]
        assert_right(entry.id, "gaelic", [other.gd for other in twins])


def test_a_ranks_alternatives_hold_in_its_cards_and_its_question():
    frame = lexicon()["do-you-have"].gd
    for rank, entry in card_names().ranks.items():
        assert_right(f"card-{rank}S", "name", accepted_names(f"{rank}S"))
        assert_right(entry.id, "ask-typed", [frame.replace("…", one) for one in entry.answers])
        assert_right("do-you-have", "gaelic", [frame.replace("…", entry.gd)])


@pytest.mark.slow
def test_no_word_of_ours_passes_for_a_slip():
    words = [entry for entry in lexicon() if lexicon().topics[entry.topic].card_table]
    for entry in words:
        for other in words:
            if fold(other.gd) not in map(fold, entry.answers):
                assert "slip" not in mark_word(other.gd, entry).reasons, (entry.id, other.id)


def test_every_grammar_note_has_exercises_and_each_finds_its_rule():
    assert set(grammar_topics()) == {f"grammar-{note}" for note in grammar_notes()}
    assert all(len(members) >= 4 for members in grammar_topics().values())
    assert [drill.id for drill in drills() if drill.rule not in drill.explanation.en] == []


def test_no_decoy_makes_a_right_sentence():
    for item in items().values():
        if item.drill and item.drill.around_gap:
            typed = Ticket("key", item.id, "sentence-typed").question()
            for decoy in item.drill.decoys:
                assert typed.mark(decoy.join(item.drill.around_gap)).verdict != "right", item.id

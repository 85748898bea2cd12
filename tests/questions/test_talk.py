"""What an answer counts for, and the ladder that follows from it."""

from datetime import UTC, datetime
from random import Random

import msgspec
import pytest

from tests.pupil import replay
from webapp.cards.wording import OneOfRank, Phrase
from webapp.features.learn.progress.backup import read_backup, write_backup
from webapp.features.learn.progress.restoring import back_up, restore
from webapp.questions.exercises import Ticket, exercises_for
from webapp.questions.ladder import rung_to_name, rung_to_say
from webapp.questions.learners import Learner
from webapp.questions.memory import IN_GAME, Review
from webapp.questions.syllabus import items
from webapp.questions.talk import ask_to_name, ask_to_say
from webapp.web.tokens import new_token

NOW = datetime(2027, 3, 1, 19, tzinfo=UTC)
DRILL, PLAYED = "sentence-have-you-a-king", "sentence-i-played"
SIX, KING = (Phrase("do-you-have", (OneOfRank(rank),)) for rank in "6K")


@pytest.mark.parametrize(
    ("word", "exercise", "answer", "charged"),
    [
        ("six-card", "ask-tiles", "a bheil sia agad", {"six-card", "do-you-have"}),
        ("six-card", "ask-tiles", "sia agad a bheil", {"do-you-have"}),
        ("six-card", "ask-tiles", "a bheil trì agad", {"six-card"}),
        ("three-card", "ask-typed", "a bheil tri agad", {"three-card"}),
        ("six-card", "ask-typed", "", {"six-card", "do-you-have"}),
        ("six-card", "hand", "Chan eil.", {"no-chan-eil", "six-card", "do-you-have"}),
        ("six-card", "hand", "Tha.", {"no-chan-eil"}),
        (DRILL, "tiles", "a bheil rìgh agad", {DRILL, "king", "do-you-have"}),
        (DRILL, "tiles", "rìgh agad a bheil", {DRILL, "do-you-have"}),
        ("yes-tha", "hand", "Chan eil.", {"yes-tha"}),
        ("five", "count", "còig cairtean", {"five", "card"}),
        ("five", "count", "còig cairt", {"card"}),
        ("five", "count", "sia cairtean", {"five"}),
        ("sentence-one-card", "choose-form", "chairt", {"sentence-one-card", "card"}),
        (PLAYED, "sentence-typed", "Chluich mi cairt", {PLAYED, "play", "card"}),
    ],
)
def test_a_right_answer_counts_for_all_it_used_and_a_miss_for_what_was_missed(
    word, exercise, answer, charged
):
    question = Ticket("key", word, exercise, saying="no-chan-eil").question()
    assert set(question.charged(question.mark(answer))) == charged


def test_a_cards_name_is_charged_by_its_halves():
    question = Ticket("key", "card-7H", "name").question()
    answers = (Ticket("key", card, "name").question() for card in ("card-7H", "card-7S", "card-8H"))
    assert [set(question.charged(question.mark(one.accepted[0]))) for one in answers] == [
        {"card-7H", "seven-card", "hearts"},
        {"card-7H", "hearts"},
        {"card-7H", "seven-card"},
    ]


def test_an_instruction_counts_for_its_words_and_a_miss_for_the_one_not_followed():
    question = Ticket("key", "slap", "instruction").question()
    side = "left" if "chlì" in question.solution.gd else "right"
    other = next(p for p in question.control.instruction.places() if p != question.accepted[0])
    assert {"slap", "pile", side} <= set(question.charged(question.mark(question.accepted[0])))
    assert question.charged(question.mark(other)) == (side,)


def test_no_answer_counts_for_more_words_than_a_backup_holds():
    for item in items().values():
        for exercise in exercises_for(item) if item.kind in ("card", "sentence") else ():
            word, *also = Ticket("key", item.id, exercise.name).question().tests
            review = Review("k", word, exercise.name, "right", NOW, NOW.date(), " ".join(also))
            assert msgspec.json.decode(msgspec.json.encode(review), type=Review) == review


def rungs_climbed(rung_for, ask, answers):
    """The rung of each question in a game. An answer is None for the right one."""
    reviews, rungs = [], []
    for answer in answers:
        rungs.append(rung_for(replay(reviews)))
        question = ask(rungs[-1])
        marking = question.mark(answer or question.accepted[0])
        word, *also = question.charged(marking)
        exercise = IN_GAME + question.exercise
        reviews.append(
            Review("k", word, exercise, marking.verdict, NOW, NOW.date(), " ".join(also))
        )
    return " ".join(rungs)


def test_a_sentence_is_chosen_built_and_typed_and_a_miss_steps_down():
    rungs = rungs_climbed(
        lambda memories: rung_to_say(SIX, memories),
        lambda rung: ask_to_say(SIX, [KING], rung, Random(0)),
        [None, None, None, "xyz", None, None],
    )
    assert rungs == "choose build type type build type"


def test_a_card_is_named_by_its_rank_before_it_is_named_whole():
    rungs = rungs_climbed(
        lambda memories: rung_to_name("7H", memories),
        lambda rung: ask_to_name("7H", rung, Random(0)),
        [None] * 4,
    )
    assert rungs == "choose choose build type"


def test_an_answer_for_three_words_is_one_answer_here_and_after_a_restore(database, learner):
    learner.record("a", "six-card", "hand", "right", NOW, also=["yes-tha", "do-you-have"])
    learner.record("b", "do-you-have", "ask-tiles", "wrong", NOW)
    known = learner.knowledge()
    counts = {word: (memory.answers, memory.misses) for word, memory in known.memories.items()}
    assert counts == {"six-card": (1, 0), "yes-tha": (1, 0), "do-you-have": (2, 1)}
    assert known.answers == learner.verdicts_since(NOW.date()).total() == 2
    other = Learner(database, new_token())
    assert restore(other, read_backup(write_backup(back_up(learner)))).answers == 2
    assert other.knowledge() == known

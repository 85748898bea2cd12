import pytest

from webapp.features.learn.puzzle import asking
from webapp.features.learn.puzzle.clues import CLUES, WITH_SE, WITH_THA
from webapp.features.learn.puzzle.puzzle import MOST_QUESTIONS
from webapp.features.learn.puzzle.tables import PUZZLES
from webapp.questions.marking import mark_word
from webapp.questions.marking.sentences import wordings_of
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import translate

ONE_OF_EACH = {(clue.way, clue.kind): clue for clue in CLUES.values()}.values()


@pytest.mark.slow
def test_every_question_is_understood_as_itself():
    for clue in CLUES.values():
        found, marking = asking.understood(translate(clue.phrase).gd)
        assert (found.code, marking.verdict) == (clue.code, "right")


@pytest.mark.parametrize(
    ("typed", "code", "verdict"),
    [
        ("a bheil a’ chairt dubh", "black", "right"),
        ("An e cairt dhearg a th' innte?", "is-red", "right"),
        ("an e cairt dubh a tha agad", "is-black", "nearly"),
        ("A bheil cairt dhearg agad?", "has-red", "right"),
        ("A bheil dealbh agad?", "has-picture", "right"),
        ("A bheil dealbh air a' chairt agad?", "picture", "right"),
        ("A bheil cridheachan oirre?", "on-suit-H", "right"),
        ("An e cairt nas àirde na sia a th' ann?", "is-higher-6", "right"),
        ("A bheil cairt nas ìsle na a h-ochd agad?", "has-lower-8", "right"),
        ("An e rìgh?", "rank-K", "right"),
        ("An e rìgh nan cridheachan?", "card-KH", "right"),
        ("An e sin rìgh nan cridheachan?", "card-KH", "right"),
        ("An e rìgh nan cridheachan a' chairt agad?", "card-KH", "right"),
        ("A Chaluim, a bheil dealbh oirre?", "picture", "right"),
        ("An e spaid a th' ann?", "suit-S", "right"),
        ("An e speur a tha innte, mas e do thoil e?", "suit-S", "right"),
        ("An e a' bhanrigh a th' innte?", "rank-Q", "right"),
        ("An e aon a th' innte?", "rank-A", "right"),
        ("A bheil i nas ìsle na a h-ochd?", "lower-8", "right"),
        ("An e rìgh nan cridheachan a th' innte?", "card-KH", "right"),
        ("a bheil i nas airde na sia", "higher-6", "nearly"),
        ("a bheil i nas isle na an righ", "lower-K", "nearly"),
        ("an e an righ a th' innte?", "rank-K", "nearly"),
        ("an e an righ nan spaidean a th' ann?", "card-KS", "nearly"),
        ("An e a’ bhanrigh nan spaidean a th’ ann?", "card-QS", "nearly"),
        ("A bheil rìgh agad?", "has-rank-K", "right"),
        ("a bheil cridhe agaibh", "has-suit-H", "right"),
        ("a bheil i derg", "red", "nearly"),
    ],
)
def test_other_wordings_and_slips_are_understood(typed, code, verdict):
    clue, marking = asking.understood(typed)
    assert (clue.code, marking.verdict) == (code, verdict)


@pytest.mark.slow
@pytest.mark.parametrize("clue", ONE_OF_EACH, ids=lambda clue: clue.code)
def test_every_wording_is_answered_with_its_own_verb_even_with_a_slip(clue):
    for wording in wordings_of(clue.phrase):
        verb = WITH_SE if wording.startswith("an e ") else WITH_THA
        for typed in (wording, wording.replace("ea", "e", 1), wording.replace("'", "")):
            found, _ = asking.understood(typed)
            assert (found.cards, found.replies) == (clue.cards, verb), typed


def test_e_for_the_card_is_told_its_gender():
    assert asking.understood("A bheil e dearg?")[1].reasons == ("feminine-pronoun",)


@pytest.mark.parametrize(
    ("typed", "word", "verdict"),
    [
        ("An e cairt dhearg a th' innte?", "is-it-red", "right"),
        ("An e rìgh a tha innte?", "is-it-a", "right"),
        ("An e rìgh a bha dearg?", "is-it-a", "wrong"),
    ],
)
def test_practice_takes_either_verb_but_no_shortened_frame(typed, word, verdict):
    assert mark_word(typed, lexicon()[word]).verdict == verdict


def test_the_longest_questions_fit_their_column():
    assert len(" ".join([max(CLUES, key=len)] * MOST_QUESTIONS)) <= PUZZLES.c.asked.type.length

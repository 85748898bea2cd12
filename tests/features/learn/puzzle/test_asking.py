import pytest

from tests.editions import edited, reworded
from tests.features.learn.puzzle.patterns import some_questions
from webapp.features.learn.puzzle import hearing
from webapp.features.learn.puzzle.clues import CLUES, WITH_SE, WITH_THA
from webapp.features.learn.puzzle.puzzle import MOST_QUESTIONS
from webapp.features.learn.puzzle.tables import PUZZLES
from webapp.features.studio.validation import serving_faults
from webapp.questions.marking import mark_word
from webapp.questions.marking.sentences import wordings_of
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import translate

ONE_OF_EACH = {(clue.way, clue.kind): clue for clue in CLUES.values()}.values()
WITH_SANN = ("yes-sann", "no-chan-ann")
REPLIES = {"a bheil": WITH_THA, "nach eil": WITH_THA, "an e": WITH_SE, "nach e": WITH_SE}
REPLIES["an ann"] = WITH_SANN


@pytest.mark.slow
def test_every_question_is_understood_as_itself():
    for clue in CLUES.values():
        found, marking, _ = hearing.understood(translate(clue.phrase).gd)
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
        ("Nach eil i dubh?", "black", "right"),
        ("Nach e cridhe a th' innte?", "suit-H", "right"),
        ("Tha i dearg, nach eil?", "red", "right"),
        ("Chan e spaid a th' ann, an e?", "suit-S", "right"),
        ("An ann dearg a tha i?", "ann-red", "right"),
        ("An ann nas àirde na sia a tha a' chairt agad?", "ann-higher-6", "right"),
        ("An ann de na spaidean a tha i?", "ann-suit-S", "right"),
        ("An i banrigh nan cridheachan a th' innte?", "card-QH", "right"),
        ("A bheil i na h-ochd?", "has-rank-8", "right"),
        ("A bheil i os cionn seachd?", "higher-7", "right"),
        ("A bheil i fo shia?", "lower-6", "right"),
        ("A bheil i fon bhanrigh?", "lower-Q", "right"),
        ("A bheil seachd nas àirde na a' chairt agad?", "lower-7", "right"),
        ("A bheil luach na cairte nas motha na deich, ma-thà?", "higher-T", "right"),
        ("An e dearg an dath a th' oirre?", "is-red", "right"),
        ("An e aon de na cridheachan a th' innte?", "suit-H", "right"),
        ("An e an t-aon de na cridheachan a th' innte?", "card-AH", "right"),
        ("An e an t-seachd de chridheachan a th' ann?", "card-7H", "right"),
        ("Saoil an e club a th' agad nad làimh?", "suit-C", "right"),
        ("An do thagh thu cairt dhubh?", "has-black", "right"),
        ("Madainn mhath! Ceist eile: a bheil banrigh agad, a ghràidh?", "has-rank-Q", "right"),
        ("ane ochd ath'agad", "rank-8", "right"),
    ],
)
def test_other_wordings_and_slips_are_understood(typed, code, verdict):
    clue, marking, _ = hearing.understood(typed)
    assert (clue.code, marking.verdict) == (code, verdict)


@pytest.mark.parametrize(
    ("typed", "shown", "missed"),
    [
        ("A bheil i fo sia?", "A bheil i fo shia?", ("six-card",)),
        ("A bheil i nas àirde seachd?", "A bheil i nas àirde na seachd?", ("is-it-higher",)),
        ("A bheil dealbh air?", "A bheil dealbh oirre?", ("is-it-a-picture",)),
        ("A bheil dubh?", "A bheil i dubh?", ("is-it-black",)),
        ("an e spaid ann", "An e spaid a th' ann?", ("is-it-a",)),
        ("An e rìgh a th' seo?", "An e rìgh a tha seo?", ("is-it-a",)),
        ("An e balach nan daoimean?", "An e balach nan daoimeanan?", ("diamonds",)),
        ("An e rìgh cridheachan?", "An e rìgh nan cridheachan?", ("is-it-the",)),
        ("an e sia nan cridhechan", "An e sia nan cridheachan?", ("hearts",)),
        ("a bheil i dubh a Calum", "A bheil i dubh, a Chaluim?", ("calum",)),
    ],
)
def test_a_slip_is_put_right_and_charged_to_what_was_missed(typed, shown, missed):
    marking = hearing.understood(typed).marking
    answer = "".join(piece.text for piece in marking.answer)
    assert (marking.verdict, answer, marking.missed) == ("nearly", shown, missed)


@pytest.mark.parametrize(
    "typed",
    [
        "A bheil sin agad?",
        "An e dia a th' innte?",  # as near to dhà as to sia
        "A bheil i nas àirde na aon deug?",
        "A bheil i nas àirde na seachd, no co-ionann?",
        "A bheil i gun dealbh?",
        "A bheil an càr agad dearg?",
        "Càite a bheil a' bhanrigh agad?",
        "'S e spaid a th' ann.",
        "An e rìgh dubh a th' ann?",
        "Dearg?",
    ],
)
def test_no_question_is_spent_on_a_guess_at_the_meaning(typed):
    assert hearing.understood(typed) is None


def test_whatever_the_patterns_make_is_right_and_gets_its_own_verb():
    for wording in some_questions(200):
        clue, marking, _ = hearing.understood(wording)
        assert marking.verdict == "right", wording
        verb = REPLIES.get(" ".join(wording.split()[:2]), clue.replies)
        is_other_use = wording.startswith(
            ("a bheil e fìor", "nach eil e fìor", "a bheil mi", "an e gu")
        )
        assert is_other_use or clue.replies in (verb, WITH_SE if verb == WITH_SANN else verb), (
            wording
        )


def test_a_frame_that_was_not_used_gets_no_credit():
    assert hearing.understood("A bheil rìgh agad?").question("type").tests == (
        "king",
        "do-you-have",
    )
    assert hearing.understood("A bheil i na rìgh?").question("type").tests == ("king",)


@pytest.mark.slow
@pytest.mark.parametrize("clue", ONE_OF_EACH, ids=lambda clue: clue.code)
def test_every_wording_is_answered_with_its_own_verb_even_with_a_slip(clue):
    for wording in wordings_of(clue.phrase):
        verb = REPLIES[" ".join(wording.split()[:2])]
        for typed in (wording, wording.replace("ea", "e", 1), wording.replace("'", "")):
            found = hearing.understood(typed).clue
            assert (found.cards, found.replies) == (clue.cards, verb), typed


def test_e_for_the_card_is_told_its_gender():
    assert hearing.understood("A bheil e dearg?")[1].reasons == ("feminine-pronoun",)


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


@pytest.mark.parametrize(
    ("word", "gaelic", "typed", "code"),
    [
        ("do-you-have", "an robh … agad?", "an robh sia agaibh", "has-rank-6"),
        (
            "is-it-higher",
            "#a bheil {i} > nas treasa na …?",
            "a bheil i nas treasa na sia",
            "higher-6",
        ),
        ("jack", "gille", "nach eil i fon ghille", "lower-J"),
    ],
)
def test_a_speakers_correction_is_understood(word, gaelic, typed, code):
    with reworded(word, gaelic).in_use():
        clue, marking, _ = hearing.understood(typed)
    assert (clue.code, marking.verdict) == (code, "right")


@pytest.mark.parametrize(
    ("rule", "fault"), [("{pink}", "pink: broken reference"), ("{quality}", "cannot use itself")]
)
def test_a_broken_pattern_is_told_before_it_is_served(rule, fault):
    broken = edited("content/card-questions.toml", '"{red} #red"', f'"{rule} #red"')
    assert fault in "".join(map(str, serving_faults(broken)))

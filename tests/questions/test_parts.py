"""A sentence is marked by its parts. The Gaelic here is written out, apart from the lexicon."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.editions import edited
from webapp.cards.wording import Counted, OneOfRank, Phrase
from webapp.questions.marking import (
    mark_card,
    mark_count,
    mark_meaning,
    mark_phrase,
    mark_sentence,
    mark_word,
)
from webapp.texts.vocabulary.lexicon import lexicon
from webapp.texts.wording import translate

RANKS = {"A": "a h-aon", "2": "a dhà", "3": "trì", "6": "sia", "8": "ochd", "K": "rìgh"}
NAMES = {"calum": "a Chaluim", "morag": "a Mhòrag", "seumas": "a Sheumais"}


def asking(rank, **parts):
    return Phrase("do-you-have", (OneOfRank(rank),), **parts)


def text(pieces):
    return "".join(piece.text for piece in pieces)


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.data(), st.sampled_from(sorted(RANKS)), st.sampled_from(["", *NAMES]), st.booleans())
def test_every_order_of_the_parts_is_right_and_another_rank_or_a_scramble_is_not(
    data, rank, name, is_polite
):
    you, please = ("agaibh", "mas e ur toil e") if is_polite else ("agad", "mas e do thoil e")
    parts = [NAMES.get(name), data.draw(st.sampled_from([None, please])), "{}"]
    shape = data.draw(st.sampled_from([", ", " ", " - "])).join(
        filter(None, data.draw(st.permutations(parts)))
    )
    wanted = asking(rank, to=name)
    written = [translate(wanted).gd]

    right = shape.format(f"a bheil {RANKS[rank]} {you}")
    assert mark_phrase(right, wanted).verdict == mark_sentence(right, written).verdict == "right"

    other = data.draw(st.sampled_from([one for one in RANKS if one != rank]))
    marking = mark_phrase(shape.format(f"a bheil {RANKS[other]} {you}"), wanted)
    assert (marking.verdict, marking.reasons) == ("wrong", ("filling",))
    assert [lexicon()[one].topic for one in marking.missed] == ["ranks"]

    words = ["a bheil", RANKS[rank], you]
    scrambled = data.draw(st.permutations(words).filter(lambda order: order != words))
    marking = mark_phrase(shape.format(" ".join(scrambled)), wanted)
    assert (marking.verdict, marking.missed) == ("wrong", ("do-you-have",))
    assert marking.reasons == ("word-order",)


@pytest.mark.parametrize(
    ("typed", "phrase"),
    [
        ("A bheil trì agad, a Chaluim, mas e do thoil e?", asking("3")),
        ("Mas e do thoil e, a bheil trì agad?", asking("3")),
        ("A Chaluim - a bheil trì agad?", asking("3")),
        ("A bheil rìgh agaibh?", asking("K")),
        ("A Dhòmhnaill, a bheil trì agad?", asking("3")),
        ("a bheil trì agaibh, a ghranaidh, mas e ur toil e", asking("3")),
        ("Anna, a bheil trì agad?", asking("3")),
        ("Am bheil trì agad, le do thoil?", asking("3")),
        ("Tapadh leat, Sophie!", Phrase("thank-you")),
        ("'S e an turas agadsa a th' ann", Phrase("your-turn")),
        ("A bheil aon agad?", asking("A")),
        ("A bheil dhà agadsa?", asking("2")),
        ("tapadh leibh", Phrase("thank-you")),
        ("Tapadh leat ❤️", Phrase("thank-you")),
        ("Tapadh leat👍🏽", Phrase("thank-you")),
        ("ciamar a tha sibh", Phrase("how-are-you")),
        ("beannachd leibh, a Mhàiri", Phrase("goodbye")),
        ("Tarraingibh cairt, mas e ur toil e", Phrase("go-fish-call")),
        ("an turas agad", Phrase("your-turn")),
        ("mo chuairt-sa", Phrase("my-turn")),
    ],
)
def test_right_gaelic_is_right_however_it_is_asked_for(typed, phrase):
    assert mark_phrase(typed, phrase).verdict == "right"
    if phrase.fillings:
        assert mark_sentence(typed, [translate(phrase).gd]).verdict == "right"
    assert mark_word(typed, lexicon()[phrase.id]).verdict == "right"


@pytest.mark.parametrize(
    ("typed", "to", "verdict", "reasons", "missed"),
    [
        ("A bheil trì agad, Calum?", "", "nearly", "name-changes", "calum"),
        ("A Calum, a bheil trì agad?", "calum", "nearly", "name-changes", "calum"),
        ("A Mhorag, a bheil trì agad?", "morag", "nearly", "missing-accent", "morag"),
        ("A Beathag, a bheil trì agad?", "", "nearly", "name-changes", "?"),
        ("A Anna, a bheil trì agad?", "", "nearly", "name-changes", "?"),
        ("Anna, a bheil trì agad?", "calum", "wrong", "other-name", "calum"),
        ("Please, a bheil trì agad?", "", "wrong", "extra-words", "do-you-have"),
        ("A bheil trì agad?", "calum", "nearly", "name-missing", "calum"),
        ("A Mhàiri, a bheil trì agad?", "calum", "wrong", "other-name", "calum"),
        ("A bheil tri agad?", "", "nearly", "missing-accent", "three-card"),
        ("A beil trì agad?", "", "nearly", "missing-lenition", "do-you-have"),
        ("A bheil trì agam?", "", "wrong", "other-words", "do-you-have"),
        ("Tha sia agad", "", "wrong", "other-words", "do-you-have three-card"),
        ("trì", "", "wrong", "missing-words", "do-you-have"),
        ("A bheil trì agad agad", "", "wrong", "extra-words", "do-you-have"),
    ],
)
def test_a_miss_has_its_reason_and_is_charged_to_its_part(typed, to, verdict, reasons, missed):
    marking = mark_phrase(typed, asking("3", to=to))
    assert (marking.verdict, marking.reasons) == (verdict, (reasons,))
    assert marking.missed == tuple(missed.split())


def test_the_answer_is_shown_with_the_parts_where_the_learner_put_them():
    marking = mark_phrase("mas e do thoil e a bheil tri agad calum", asking("3"))
    assert text(marking.answer) == "Mas e do thoil e, a bheil trì agad, a Chaluim?"


def test_only_the_listener_may_be_called():
    assert mark_phrase("A bheil trì agad", asking("3"), "calum").verdict == "right"
    assert mark_phrase("A Mhòrag, a bheil trì agad", asking("3"), "calum").verdict == "wrong"


def test_please_goes_only_with_a_request_and_your_own_name_does_not_change():
    assert mark_phrase("Bhuannaich mi, mas e do thoil e", Phrase("i-won")).verdict == "wrong"
    assert mark_sentence("Is mise Calum", ["Is mise Calum."]).verdict == "right"
    assert mark_sentence("Is mise a Chaluim", ["Is mise Calum."]).verdict == "wrong"


def test_a_small_number_in_digits_gets_no_verdict():
    markings = [
        mark_phrase("A bheil 6 agad?", asking("6")),
        mark_sentence("A bheil 6 agad?", ["A bheil sia agad?"]),
        mark_count("5 cairtean", "còig cairtean", lexicon()["five"], 5),
        mark_card("7 nan cridheachan", "7H"),
        mark_word("20", lexicon()["twenty"]),
    ]
    assert [(one.counts, list(one.answer), one.missed) for one in markings] == [(False, [], ())] * 5


@pytest.mark.parametrize(
    ("typed", "written", "verdict"),
    [
        ("Tha 20 cairt agam", "Tha fichead cairt agam.", "right"),
        ("Tha 15 cairtean agam", "Tha còig cairtean deug agam.", "right"),
        ("Tha dà phuing dheug agam", "Tha 12 phuing agam.", "right"),
        ("Tha 30 cairt agam", "Tha fichead cairt agam.", "wrong"),
    ],
)
def test_above_ten_digits_and_words_are_the_same(typed, written, verdict):
    marking = mark_sentence(typed, [written])
    assert (marking.verdict, marking.counts) == (verdict, True)


@pytest.mark.parametrize("typed", ["xyz", "cairt", "a b c", "?", "sia nan trofannan", "rìghrean"])
def test_every_wrong_has_a_reason(typed):
    king = lexicon()["king"]
    for marking in (
        mark_word(typed, king),
        mark_word(typed, lexicon()["thank-you"]),
        mark_meaning(typed, king),
        mark_card(typed, "KS"),
        mark_count(typed, "aon chairt", lexicon()["one"], 1),
        mark_phrase(typed, asking("K")),
    ):
        assert marking.verdict == "wrong"
        assert marking.reasons or marking.instead or marking.other_form or marking.half


@pytest.fixture
def two_gaps():
    frame = """[claim]
    gd = "seo …. 'S e … a th' anns gach tè"
    en = "here are …. Each is …"
    ending = "."
    pos = "phrase"
    evidence = "coined"
    word_by_word = true
    """
    with edited("content/lexicon/table-talk.toml", "[i-got]", f"{frame}\n[i-got]").in_use():
        yield lambda count, rank: Phrase("claim", (Counted("card", count), OneOfRank(rank)))


def test_a_frame_may_have_two_gaps_and_count_a_noun(two_gaps):
    claim = two_gaps(2, "K")
    assert translate(claim).gd == "Seo dà chairt. 'S e rìgh a th' anns gach tè."
    assert translate(claim).en == "Here are 2 cards. Each is a king."
    assert mark_phrase(translate(claim).gd, claim).verdict == "right"
    assert mark_phrase(translate(two_gaps(2, "6")).gd, claim).missed == ("king",)
    assert mark_phrase(translate(two_gaps(3, "K")).gd, claim).missed == ("two",)


@pytest.mark.parametrize(
    ("num", "gaelic"),
    [(1, "aon chairt"), (3, "trì cairtean"), (12, "12 chairt"), (19, "19 cairtean")],
)
def test_a_counted_noun_takes_its_form(num, gaelic):
    assert translate(Counted("card", num)).gd == gaelic

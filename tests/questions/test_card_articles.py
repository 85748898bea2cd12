import pytest

from webapp.cards.names import here_is
from webapp.cards.pack import RANKS
from webapp.cards.wording import OneOfRank, Phrase
from webapp.questions.marking import mark_card, mark_phrase
from webapp.questions.marking.wordings import definite_forms
from webapp.texts.card_names import card_name, rank_of
from webapp.texts.wording import translate


def shown(marking):
    return "".join(piece.text for piece in marking.answer)


@pytest.mark.parametrize("card", [rank + "C" for rank in RANKS])
def test_an_article_before_any_cards_name_is_nearly_right(card):
    rank, name = rank_of(card), card_name(card).gd
    for form in definite_forms(rank):
        typed = name.replace(rank.gd, form, 1)
        for marking in (mark_card(typed, card), mark_phrase(f"Seo {typed}", here_is(card))):
            assert (marking.verdict, marking.reasons) == ("nearly", ("article-before-name",))
            assert name in shown(marking) and marking.missed == (rank.id,)


def test_the_king_is_no_slip_for_the_queen():
    asking = Phrase("do-you-have", (OneOfRank("Q"),))
    assert mark_phrase("a bheil an righ agad", asking).verdict == "wrong"
    assert mark_phrase("seo an righ nan spaidean", here_is("QS")).verdict == "wrong"
    assert mark_card("an righ nan spaidean", "QS").verdict == "wrong"


@pytest.mark.parametrize("typed", ["", "chan eil fios"])
@pytest.mark.parametrize("phrase", [here_is("9C"), Phrase("do-you-have", (OneOfRank("2"),))])
def test_the_answer_that_is_shown_after_a_miss_is_the_one_that_we_teach(typed, phrase):
    assert shown(mark_phrase(typed, phrase)) == translate(phrase).gd

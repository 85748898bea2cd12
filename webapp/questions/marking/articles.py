"""English says "the king of hearts", so learners put an article where a card's name has none."""

import re
from collections.abc import Callable

from webapp.cards.pack import Card
from webapp.cards.wording import CardName, Phrase
from webapp.gaelic.spelling import plain_marks, strip_accents
from webapp.questions.marking.verdicts import Marking, marking_of
from webapp.questions.marking.wordings import definite_forms
from webapp.texts.card_names import card_name, card_names, rank_of
from webapp.texts.edition import derived


@derived()
def _bare_ranks() -> dict[str, str]:
    """By their forms with the article. A missing accent stays missing."""
    forms = {form: rank.gd for rank in card_names().ranks.values() for form in definite_forms(rank)}
    return {strip_accents(form): strip_accents(rank) for form, rank in forms.items()} | forms


def without_rank_articles(typed: str) -> str:
    typed = plain_marks(typed)
    for form, rank in _bare_ranks().items():
        typed = re.sub(rf"(?i)(?<!\S){re.escape(form)}\b", rank, typed)
    return typed


def excusing_an_article(typed: str, card: Card, mark: Callable[[str], Marking]) -> Marking:
    """Marks something that names the card. With an article before the name it is nearly right."""
    bare, ours = without_rank_articles(typed), card_name(card).gd
    has_one_too_many = bare != plain_marks(typed) and without_rank_articles(ours) == ours
    if not has_one_too_many or (rest := mark(bare)).verdict == "wrong":
        return mark(typed)
    answer = "".join(piece.text for piece in rest.answer)
    marking = marking_of(typed, "nearly", answer, ("article-before-name", *rest.reasons))
    return marking._replace(missed=tuple(dict.fromkeys((rank_of(card).id, *rest.missed))))


def excusing_an_article_in(typed: str, phrase: Phrase, mark: Callable[[str], Marking]) -> Marking:
    """The same, for a phrase that may name a card."""
    named = next((one for one in phrase.fillings if isinstance(one, CardName)), None)
    return excusing_an_article(typed, named.card, mark) if named else mark(typed)

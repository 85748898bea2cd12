"""Answering Calum's questions. The address holds all that has been said, so Back takes a step."""

from typing import Any, NamedTuple

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from webapp.cards.pack import Card
from webapp.features.learn.puzzle import address, asking, calum
from webapp.features.learn.puzzle.clues import Exchange, cards_left, is_found
from webapp.features.learn.puzzle.puzzle import MOST_QUESTIONS, card_for
from webapp.features.rules.deals import random_deal
from webapp.questions.answers import record_in_game
from webapp.questions.marking import Marking, mark_phrase
from webapp.questions.question import Question
from webapp.texts.wording import translate
from webapp.web.language import gettext, localised
from webapp.web.page_kinds import learners_page
from webapp.web.visitor import token

blueprint = localised("turned")

LETTERS = "tcsn"  # for each of the replies, in `said`


class Round(NamedTuple):
    seed: int
    has_own_card: bool  # from a real pack
    letters: str
    said: list[Exchange]

    @property
    def card(self) -> Card | None:
        return None if self.has_own_card else card_for(str(self.seed))

    @property
    def which(self) -> dict[str, Any]:
        return {"practice": self.seed, "card": "own" if self.has_own_card else None}

    @property
    def is_over(self) -> bool:
        return is_found(self.said) or not cards_left(self.said)

    def marked(self) -> tuple[Question, Marking]:
        """The last answer."""
        question = asking.to_answer(self.said[-1])
        return question, question.mark(
            translate(asking.REPLIES[LETTERS.index(self.letters[-1])]).gd
        )

    def answered(self, letter: str) -> "Round":
        if self.is_over:
            return self
        one = Exchange(calum.next_clue(self.said, self.seed), LETTERS.index(letter) % 2 == 0)
        return self._replace(letters=self.letters + letter, said=[*self.said, one])


def _read_round() -> Round:
    seed = address.read_practice() or random_deal()
    so_far = Round(seed, request.args.get("card") == "own", "", [])
    for letter in request.args.get("said", "")[:MOST_QUESTIONS]:
        so_far = so_far.answered(letter) if letter in LETTERS else so_far
    return so_far


def _show(so_far: Round, trouble: str = "") -> str:
    manner, said, card = address.read_manner(), so_far.said, so_far.card
    return render_template(
        "learn/puzzle/turned.html",
        manner=manner,
        so_far=so_far,
        said=said,
        card=card,
        untrue=[one for one in said if card and not one.is_true_of(card)],
        left=cards_left(said),
        left_before=cards_left(said[:-1]),
        clue=None if so_far.is_over else calum.next_clue(said, so_far.seed),
        is_found=is_found(said),
        contradiction=calum.contradiction(said),
        replies=asking.REPLIES,
        marking=so_far.marked()[1]._replace(instead=None) if said else None,
        verb_rule=asking.rule_for_answering(said[-1].clue) if said else None,
        trouble=trouble,
    )


@blueprint.get("/puzzle/turned")
@learners_page
def page() -> ResponseReturnValue:
    token()
    so_far = _read_round()
    if "practice" not in request.args:  # so that a reload keeps the card
        return redirect(address.read_manner().url("turned.page", **so_far.which))
    return _show(so_far)


@blueprint.post("/puzzle/turned")
@learners_page
def answer() -> ResponseReturnValue:
    so_far, manner = _read_round(), address.read_manner()
    given = request.form.get("answer", "")
    verdicts = [mark_phrase(given, reply).verdict for reply in asking.REPLIES]
    best = next((one for one in ("right", "nearly") if one in verdicts), None)
    if best is None:
        return _show(so_far, gettext("Give an answer first.")), 400
    so_far = so_far.answered(LETTERS[verdicts.index(best)])
    if manner.level != "aloud":
        record_in_game(f"turned {so_far.seed} {len(so_far.said)}", *so_far.marked())
    return redirect(manner.url("turned.page", **so_far.which, said=so_far.letters), 303)

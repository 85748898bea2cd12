"""Finding Calum's card."""

from datetime import date, timedelta
from typing import Any, NamedTuple

import msgspec
from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from webapp.features.learn.puzzle import address, asking, hearing, log
from webapp.features.learn.puzzle.address import Manner
from webapp.features.learn.puzzle.clues import CLUES, Clue, cards_left
from webapp.features.learn.puzzle.puzzle import MOST_QUESTIONS, Puzzle
from webapp.features.rules.deals import random_deal
from webapp.questions.answers import record_in_game
from webapp.questions.asking import given_answer
from webapp.questions.current_learner import learner
from webapp.questions.days import study_day
from webapp.questions.marking import LONGEST_ANSWER, Marking, is_blank
from webapp.storage.database import StorageError
from webapp.web.cookies import Cookie
from webapp.web.language import gettext, localised
from webapp.web.page_kinds import learners_page
from webapp.web.sharing import shared_url
from webapp.web.storage import now, refusal_for

blueprint = localised("puzzle")

LAST_SAID = Cookie("cairtean-puzzle", "learner", timedelta(hours=1))


class LastSaid(msgspec.Struct, array_like=True):
    """So that its verdict outlives the redirect. The database keeps nothing that was typed."""

    key: str
    asked: str
    given: str
    is_meaning: bool


class Opened(NamedTuple):
    puzzle: Puzzle
    manner: Manner
    day: date | None  # none for a card to practise on
    today: date

    @property
    def which(self) -> dict[str, Any]:
        """A form names its day, since the day may change while the page is open."""
        return {"day" if self.day else "practice": self.puzzle.key}

    def url(self, **more: Any) -> str:
        return self.manner.url(**({} if self.day == self.today else self.which), **more)


def _open() -> Opened:
    manner, number, me = address.read_manner(), address.read_practice(), learner()
    today = study_day(now(), me.knowledge().time_zone)
    day = None if number else address.read_day() or today
    key = str(number or day)
    stored = log.puzzles_of(me, key).get(key)
    if day and day > today and not stored:  # one may have been begun in another time zone
        address.refuse_early()
    return Opened(stored or Puzzle(key, "", now()), manner, day, today)


def _verdict(puzzle: Puzzle) -> tuple[Marking | None, bool]:
    """On what was last said, and whether Calum put that in other words."""
    said = LAST_SAID.read_sealed(LastSaid)
    if not said or (said.key, said.asked) != (puzzle.key, puzzle.asked):
        return None, False
    if said.is_meaning:
        return asking.to_understand(puzzle.exchanges[-1]).mark(said.given), False
    found = hearing.understood(said.given)
    return (found.marking, found.is_reworded) if found else (None, False)


def _show(opened: Opened, trouble: str = "", kept: str = "", meant: Clue | None = None) -> str:
    puzzle, manner, day, _ = opened
    said, rung = puzzle.exchanges, manner.rung()
    known = said[:-1] if puzzle.awaits_meaning else said
    clues = asking.worth_asking(cards_left(known), len(said) + 1 == MOST_QUESTIONS)
    marking, is_reworded = (None, False) if trouble else _verdict(puzzle)
    return render_template(
        "learn/puzzle/page.html",
        opened=opened,
        puzzle=puzzle,
        manner=manner,
        action=manner.url(**opened.which),
        said=said,
        most=MOST_QUESTIONS,
        left=cards_left(known),
        left_before=cards_left(known if puzzle.awaits_meaning else known[:-1]),
        rung=rung,
        clues=clues,
        examples=[CLUES[code] for code in ("red", "picture", "higher-7", "suit-H", "card-QS")],
        tiles=asking.tiles_for_all(clues) if rung == "build" else [],
        meaning=asking.to_understand(said[-1]) if puzzle.awaits_meaning else None,
        marking=marking,
        is_reworded=is_reworded,
        trouble=trouble,
        kept=kept,
        meant=meant,
        rule=meant and asking.rule_for_asking(kept, meant),
        another=random_deal(),
        day_before=day and day > address.FIRST_DAY and day - timedelta(days=1),
        link=shared_url("puzzle.page", **opened.which),
    )


@blueprint.get("/puzzle")
@learners_page
def page() -> str:
    return _show(_open())


def _say_meaning(opened: Opened, given: str) -> None:
    puzzle = opened.puzzle
    if not puzzle.awaits_meaning or request.form["meaning"] != puzzle.exchanges[-1].clue.code:
        return

    def heard(stored: Puzzle) -> Puzzle:
        return replace(stored, awaits_meaning=False) if stored.asked == puzzle.asked else stored

    log.change(learner(), puzzle, heard, request.form.get("zone", ""))
    LAST_SAID.drop()
    if "auto" not in request.form and not is_blank(given):
        question = asking.to_understand(puzzle.exchanges[-1])
        record_in_game(f"puzzle {puzzle.key} {puzzle.asked} meant", question, question.mark(given))
        LAST_SAID.write_sealed(LastSaid(puzzle.key, puzzle.asked, given, is_meaning=True))


def _ask(opened: Opened, found: hearing.Understood, given: str) -> None:
    rung, clue, marking = opened.manner.rung(), found.clue, found.marking

    def asked(stored: Puzzle) -> Puzzle:
        if stored.result or clue.code in stored.asked.split():
            return stored
        more = Puzzle(stored.key, f"{stored.asked} {clue.code}".strip(), now())
        return replace(more, awaits_meaning=rung != "choose" and not more.result)

    puzzle = log.change(learner(), opened.puzzle, asked, request.form.get("zone", ""))
    if puzzle.exchanges[-1].clue != clue or (rung == "choose" and marking.verdict == "right"):
        return  # to choose what to ask is no test of knowing how
    record_in_game(f"puzzle {puzzle.key} {clue.code}", found.question(rung), marking)
    LAST_SAID.write_sealed(LastSaid(puzzle.key, puzzle.asked, given, is_meaning=False))


def _take_question(opened: Opened, given: str) -> ResponseReturnValue | None:
    """Gives a page if it cannot be asked."""
    if is_blank(given):
        return _show(opened, gettext("Ask Calum a question.")), 400
    if len(given) > LONGEST_ANSWER:
        return _show(opened, gettext("An answer can have 100 letters at most."), given[:200]), 400
    found = hearing.understood(given)
    if found is None and hearing.asks_several_things(given):
        trouble = gettext("Ask about one thing only. You have not lost a question.")
        return _show(opened, trouble, given)
    if found is None:
        trouble = gettext("Calum did not understand that. You have not lost a question.")
        return _show(opened, trouble, given, hearing.perhaps_meant(given))
    if not found.marking.counts:
        return _show(opened, gettext("Write the number in words."), given)
    if found.clue.code in opened.puzzle.asked.split()[:-1]:  # the last one again is a second tap
        return _show(opened, gettext("You have asked that already."))
    _ask(opened, found, given)
    return None


@blueprint.post("/puzzle")
@learners_page
def say() -> ResponseReturnValue:
    opened, given = _open(), given_answer()
    try:
        if "meaning" in request.form:
            _say_meaning(opened, given[:LONGEST_ANSWER])
        elif not opened.puzzle.result and (refused := _take_question(opened, given)):
            return refused
    except StorageError as error:
        return _show(opened, str(refusal_for(error).description), given), 503
    return redirect(opened.url(), 303)

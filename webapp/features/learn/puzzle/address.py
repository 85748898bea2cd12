"""Which puzzle an address asks for, and how it is to be shown."""

from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from flask import request, url_for

from webapp.cards.options import LAST_DEAL
from webapp.features.learn.puzzle.asking import usual_rung
from webapp.features.play.asking import RUNGS
from webapp.features.play.settings import SETTINGS
from webapp.features.rules.address import DISPLAY_CHOICES, read_choices
from webapp.questions.ladder import Rung
from webapp.web.language import current, gettext, usual_text
from webapp.web.problems import Link, number_in, quoted, refuse

CHOICES = {"level": SETTINGS["level"], **{name: DISPLAY_CHOICES[name] for name in ("size", "text")}}
FIRST_DAY = date(2000, 1, 1)


class Manner(NamedTuple):
    """`chosen` is what the address gave, which every link keeps."""

    chosen: dict[str, Any]

    @property
    def level(self) -> str:
        return str(self.chosen.get("level", "aloud" if current() == "gd" else "auto"))

    @property
    def text(self) -> str:
        return str(self.chosen.get("text", usual_text()))

    @property
    def is_large(self) -> bool:
        return self.chosen.get("size") == "large"

    def rung(self) -> Rung:
        """A class at a projector is not at its teacher's level."""
        if self.level == "auto" and not self.is_large:
            return usual_rung()
        return next((rung for level, rung in RUNGS.items() if level == self.level), "choose")

    def url(self, endpoint: str = "puzzle.page", **more: Any) -> str:
        return url_for(endpoint, **self.chosen | more)


def _to_today() -> Link:
    return Link(gettext("Today's card"), url_for("puzzle.page"))


def read_manner() -> Manner:
    return Manner(read_choices(CHOICES, _to_today()))


def read_practice() -> int | None:
    if "practice" not in request.args:
        return None
    given = request.args["practice"]
    message = gettext("There is no game or page called “%(name)s”.", name=quoted(given))
    return number_in(given, 1, LAST_DEAL) or refuse(400, message, _to_today())


def read_day() -> date | None:
    if not (given := request.args.get("day", "").strip()):
        return None
    day = date.min
    with suppress(ValueError):
        day = date.fromisoformat(given)
    message = gettext(
        "There is no day “%(day)s”. Write it like this: 2026-12-01.", day=quoted(given)
    )
    return day if day >= FIRST_DAY else refuse(400, message, _to_today())


def refuse_early() -> None:
    early = gettext("That day has not come yet.")
    why = gettext("A new day starts at four in the morning.")
    refuse(404, f"{early} {why}", _to_today())

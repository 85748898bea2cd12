"""What a view is to whoever has the device. A pupil's turn goes by these marks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from flask import current_app, request

View = TypeVar("View", bound=Callable[..., Any])


@dataclass(frozen=True)
class PageKind:
    is_for_pupils: bool = True
    shows_set_work: bool = False
    # Whether the page has nothing of its own to go on with, so that set work may take its place.
    is_idle: Callable[[], bool] = lambda: False

    def __call__(self, view: View) -> View:
        view.__dict__["page_kind"] = self
        return view


# Shows or stores a learner's work, so a pupil sees whose turn it is, and is asked after a pause.
learners_page = PageKind()
# One of those, where a learner chooses what to do next.
learners_overview = PageKind(shows_set_work=True)
# Moves, replaces or deletes progress as a whole, which a pupil may not do.
owners_page = PageKind(is_for_pupils=False)


def page_kind() -> PageKind | None:
    return getattr(current_app.view_functions.get(request.endpoint or ""), "page_kind", None)

"""The way from a lesson into its game, which never loses a match without a warning."""

from typing import Any

from flask import url_for

from webapp.features.learn.lessons.path import has_played_enough
from webapp.features.learn.lessons.screens import Lesson, Play
from webapp.features.play.match import Match
from webapp.features.play.saved import saved_match
from webapp.games import GAMES


def match_under_way(screen: Play) -> Match | None:
    """One that a lesson told the learner to leave is no loss."""
    saved = saved_match(GAMES[screen.game])
    if not (saved and saved.is_under_way):
        return None
    return None if has_played_enough(saved.lesson, saved.position.deal, saved.turn) else saved


def game_url(lesson: Lesson, screen: Play, resume: bool, warned_of: str) -> str:
    """`warned_of` is the stamp of the match that the learner agreed to lose. The play page asks
    about any other, such as one that was begun in another tab."""
    saved = saved_match(GAMES[screen.game])
    if saved and resume:
        return url_for("play.table", game=screen.game, lesson=lesson.id)
    may_go = saved and (saved.stamp == warned_of or not match_under_way(screen))
    starting = {"new": saved.id} if saved and may_go else {"fresh": "1"}
    arguments: dict[str, Any] = {"lesson": lesson.id, **screen.arguments, **starting}
    return url_for("play.table", game=screen.game, **arguments)

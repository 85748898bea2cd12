"""The way from a lesson into its game, which never loses a match without a warning."""

from typing import Any

from flask import url_for

from webapp.games import GAMES
from webapp.learning.lessons.screens import Lesson, Play
from webapp.pages.play.saved import saved_match
from webapp.playing.match import Match


def match_under_way(screen: Play) -> Match | None:
    saved = saved_match(GAMES[screen.game])
    return saved if saved and saved.is_under_way else None


def game_url(lesson: Lesson, screen: Play, resume: bool, warned_of: str) -> str:
    """`warned_of` is the stamp of the match that the learner agreed to lose. The play page asks
    about any other, such as one that was begun in another tab."""
    saved = match_under_way(screen)
    if saved and resume:
        return url_for("play.table", game=screen.game, lesson=lesson.id)
    starting = {"new": saved.id} if saved and saved.stamp == warned_of else {"fresh": "1"}
    arguments: dict[str, Any] = {"lesson": lesson.id, **screen.arguments, **starting}
    return url_for("play.table", game=screen.game, **arguments)

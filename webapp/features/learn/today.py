"""What someone who has been here can do today. The home page is the same for everyone, so its
script asks for this."""

from collections.abc import Iterator
from datetime import timedelta

from flask import render_template

from webapp.features.learn.lessons.journey import Journey
from webapp.features.learn.lessons.log import passed_by
from webapp.features.learn.practice.planning import outlook
from webapp.features.learn.practice.schedule import schedule_of
from webapp.features.learn.puzzle.log import puzzles_of
from webapp.features.play.saved import saved_match
from webapp.features.rooms.kept import kept
from webapp.features.rooms.room import Room
from webapp.features.rooms.visit import store, who_in
from webapp.games import GAMES
from webapp.questions.learners import Learner
from webapp.web.cookies import LONGEST, Cookie
from webapp.web.language import localised
from webapp.web.storage import database, now
from webapp.web.visitor import current_turn, is_waiting, known_token

blueprint = localised("today")

# It tells the script to hold the newcomer's welcome back while it asks.
HAS_BEEN_HERE = Cookie("cairtean-lesson", "passing", LONGEST, for_script=True)
ROOM_IS_OPEN_FOR = timedelta(days=7)


def _open_games() -> list[str]:
    """A lesson leads back to its own game."""
    saved = (one.seated for game in GAMES.values() if (one := saved_match(game)))
    return [
        one.match.game.id for one in saved if one.match.is_under_way and not one.teaching.lesson
    ]


def _open_rooms(token: str) -> Iterator[Room]:
    for room in filter(None, map(store().find, kept().room_ids)):
        if room.seat_of(who_in(room.id, token)) and now() - room.last.made_at < ROOM_IS_OPEN_FOR:
            yield room


def _panel(token: str) -> str:
    me = Learner(database(), token)
    known, memories, today = schedule_of(me)
    games, rooms = _open_games(), list(_open_rooms(token))
    if not (known.is_stored or games or rooms):
        return ""
    return render_template(
        "learn/today.html",
        so_far=Journey(passed_by(me)),
        ahead=outlook(memories, today),
        has_words=bool(memories),
        puzzle=puzzles_of(me, str(today)).get(str(today)),
        open_games=games,
        open_rooms=rooms,
    )


@blueprint.get("/today")
def panel() -> tuple[str, int]:
    """Nothing for a newcomer, nor on a tablet that pupils share."""
    token = "" if current_turn() or is_waiting() else known_token()
    if page := token and _panel(token):
        HAS_BEEN_HERE.write("yes")
        return page, 200
    HAS_BEEN_HERE.drop()
    return "", 204

"""Which match an address asks for, and with what settings."""

import re
from urllib.parse import urlencode

from flask import request
from msgspec.structs import replace

from webapp.cards.demonstration import Demonstration
from webapp.cards.game import Game
from webapp.cards.options import Options
from webapp.features.play.saved import Saved
from webapp.features.play.settings import SETTINGS, read_settings, with_settings
from webapp.features.play.solo import new_match
from webapp.features.play.tasks import progress_of
from webapp.features.play.teaching import FromLesson, Seated
from webapp.features.rules import address
from webapp.features.rules.deals import demonstration, random_deal
from webapp.features.rules.watching import Watching
from webapp.web.language import gettext, usual_text
from webapp.web.problems import quoted, refuse

STARTERS = ("deal", "step", "new")  # these and the game's options ask for a game of their own
ARGUMENTS = ("text", "fresh", "lesson", "replacing", *SETTINGS, *STARTERS)
LESSON_ID = re.compile(r"[A-Za-z0-9-]{1,60}")


def _lesson(game: Game) -> str:
    lesson = request.args.get("lesson", "")
    if lesson and not LESSON_ID.fullmatch(lesson):
        message = gettext("There is no game or page called “%(name)s”.", name=quoted(lesson))
        refuse(400, message, address.to_the_rules(game))
    return lesson


def _origin(game: Game) -> str:
    asked = [name for name in (*game.choices, *STARTERS) if name in request.args]
    if asked and _lesson(game):
        asked.append("lesson")
    return urlencode({name: request.args[name][:20] for name in asked})


def _taken_over(seated: Seated, played: Demonstration, at: int) -> Seated:
    """A step that leaves nothing to play gives way to the last one that does."""
    for number in range(at, 0, -1):
        match = seated.match.taken_over(played.step(number))
        if not match.is_over:
            return replace(seated, match=match)
    return seated


def _started(game: Game, options: Options, earlier: Seated | None, lesson: str) -> Seated:
    if request.args.get("deal", "").strip():
        deal = address.read_deal(game, request.args["deal"], status=400)
    else:
        deal = random_deal()
    seated = new_match(game.start(options, deal).position, earlier, lesson)
    if "step" not in request.args:
        return seated
    at = Watching(options, deal, address.Display(usual_text())).read_step(request.args["step"])
    return _taken_over(seated, demonstration(options, deal), at)


def _is_resumed(saved: Saved, origin: str) -> bool:
    """Asking twice for the same game is only a reload."""
    is_reload = origin == saved.origin and not saved.seated.match.is_over
    return (not origin or is_reload) and "fresh" not in request.args


def _sent_by(seated: Seated, lesson_id: str) -> Seated:
    lesson = seated.teaching.lesson
    if not lesson_id or (lesson and lesson.id == lesson_id):
        return seated
    usual = lesson.usual if lesson else None
    return seated.with_teaching(lesson=FromLesson(lesson_id, usual=usual))


def wanted_match(game: Game, options: Options, saved: Saved | None) -> Saved:
    """The saved match, unless the address asks for another."""
    origin, lesson = _origin(game), _lesson(game)
    if saved and _is_resumed(saved, origin):
        seated, origin = _sent_by(saved.seated, lesson), saved.origin
    else:
        seated = _started(game, options, saved.seated if saved else None, lesson)
    return Saved(with_settings(seated, read_settings(game, game.coach.settings)), origin)


def would_lose(saved: Seated, wanted: Seated) -> bool:
    """`replacing` agrees to lose the match as it stood when the person was asked. A lesson's own
    deal is no loss once its task is done."""
    match, lesson, progress = saved.match, saved.teaching.lesson, progress_of(saved)
    is_spent = lesson and lesson.usual is not None and progress and progress.is_done
    is_agreed = request.args.get("replacing") == match.stamp
    return wanted.match.id != match.id and match.is_under_way and not (is_spent or is_agreed)

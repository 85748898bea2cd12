"""One person against the computer: what each new game keeps from the one before."""

import secrets

from msgspec.structs import replace

from webapp.cards.options import LAST_DEAL
from webapp.cards.position import Position
from webapp.features.play.match import Match
from webapp.features.play.settings import settings_of, with_settings
from webapp.features.play.teaching import COACHED_MOVES, FromLesson, Seated, Settings, Teaching
from webapp.features.rules.deals import random_deal
from webapp.games import GAMES


def new_match(position: Position, earlier: Seated | None, lesson: str = "") -> Seated:
    """It keeps the person's own settings, and what they have been taught. A lesson counts on the
    gentlest game, so for that the settings are put aside."""
    coach = GAMES[position.options.game].coach
    seat, *others = position.seats
    gentlest = next(iter(coach.computers), "")
    match = Match(position, computers=dict.fromkeys(others, gentlest), id=secrets.token_hex(4))
    teaching = Teaching(says_moves="say" not in coach.settings, coached=COACHED_MOVES)
    seated = Seated(match.dealt(position), seat, teaching)
    if earlier:
        taught = earlier.teaching
        usual = (taught.lesson and taught.lesson.usual) or {}
        seated = seated.with_teaching(coached=taught.coached, missed=taught.missed)
        seated = with_settings(seated, settings_of(earlier) | usual)
    if not lesson:
        return seated
    gentle: Settings = {"computer": gentlest, "level": "pick"}
    seated = seated.with_teaching(lesson=FromLesson(lesson, usual=settings_of(seated)))
    return with_settings(seated, {name: gentle[name] for name in gentle if name in coach.settings})


def standard_match(earlier: Seated) -> Seated:
    game = earlier.match.game
    seated = new_match(game.start(game.options(), random_deal()).position, earlier)
    return seated.with_teaching(has_new_rules=earlier.match.since.options != game.options())


def next_game(seated: Seated) -> Seated:
    """After a lesson's own deal comes an ordinary game. The way back to the lesson stays."""
    match, lesson = seated.match, seated.teaching.lesson
    if lesson and lesson.usual is not None:
        seated = standard_match(seated)
    else:
        seated = replace(seated, match=match.next_game(match.position.deal % LAST_DEAL + 1))
    return seated.with_teaching(lesson=lesson and FromLesson(lesson.id, has_finished_a_game=True))

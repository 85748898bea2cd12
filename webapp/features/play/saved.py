"""Keeps a solo match in a signed cookie, so that any worker can take a move, database or no."""

from datetime import timedelta
from typing import Any

import msgspec

from webapp.cards.game import Game
from webapp.cards.position import SEATS, Position
from webapp.features.play.match import Match
from webapp.features.play.teaching import Seated
from webapp.games import GAMES
from webapp.questions.syllabus import card_id
from webapp.texts.card_names import card_names
from webapp.web.cookies import Cookie

KEPT_FOR = timedelta(days=365)
COOKIES = {
    name: Cookie(f"cairtean-{name}", "learner", KEPT_FOR, purpose=f"play {name}") for name in GAMES
}
# Each is under 1 KB, and nginx refuses every request from a device with over 8 KB of cookies.
MOST_KEPT = 7
VERSION = 3
FIRST_OPTIONS = ("game", "stocks", "pile", "side", "colours")


class Saved(msgspec.Struct, frozen=True):
    seated: Seated
    origin: str = ""  # the query that started the game
    version: int = VERSION


def _from_first_version(saved: dict[str, Any], game: Game) -> dict[str, Any]:
    """That had no version, one list of options for every game, and a field for one note."""
    listed, deal, table, phase, round_number, shuffles, lone_pile, winner = saved["before"]
    named = dict(zip(FIRST_OPTIONS, listed, strict=True))
    options = {"game": game.id, "values": [(name, named[name]) for name in game.choices]}
    notes = {"lone_pile": lone_pile} if lone_pile else {}
    before = [options, deal, table, phase, round_number, shuffles, None, notes, winner]
    return {**saved, "before": before, "version": 2}


def _from_second_version(saved: dict[str, Any], game: Game) -> dict[str, Any]:
    """That was one flat list of fields, with the person at the first seat, one card to a move, and
    cards or ranks for what was missed."""
    others = msgspec.convert(saved["before"], Position).seats[1:]
    computer = saved.get("computer") or next(iter(game.coach.computers), "")
    match = {
        **saved,
        "moves": [[*m[:4], [m[4]] if m[4] else [], *m[5:]] for m in saved.get("moves", ())],
        "computers": dict.fromkeys(others, computer),
        "passed": others if saved.get("passed") else (),
    }
    teaching = {
        "says_moves": saved.get("say_it", "say" not in game.coach.settings),
        "level": saved.get("level", ""),
        "coached": saved.get("coached", 0),
        "missed": [
            card_id(name) if name[1:] else card_names().ranks[name].id
            for name in saved.get("missed", ())
        ],
    }
    if saved.get("hinted") or saved.get("just_missed"):
        teaching["helped_in"] = saved.get("turn", 0)
    if "lesson" in saved:
        teaching["lesson"] = {"id": saved["lesson"], "usual": {"level": ""}}
    seated = {"match": match, "seat": SEATS[0], "teaching": teaching}
    return {"seated": seated, "origin": saved.get("origin", "")}


def saved_match(game: Game) -> Saved | None:
    saved = COOKIES[game.id].read_sealed(dict[str, Any])
    if saved is None or saved.get("version", 1) > VERSION:
        return None
    if "version" not in saved:
        saved = _from_first_version(saved, game)
    if saved["version"] == 2:
        saved = _from_second_version(saved, game)
    return msgspec.convert(saved, Saved)


def save_match(saved: Saved) -> None:
    COOKIES[saved.seated.match.game.id].write_sealed(saved)


def in_the_way_of(game: Game) -> Match | None:
    """What must go before this game can be kept too, where a pupil shares the owner's device.
    It is a match that would be no loss, if there is one."""
    if COOKIES[game.id].read() or sum(map(Cookie.copies, COOKIES.values())) < MOST_KEPT:
        return None
    own = (saved.seated.match for other in GAMES.values() if (saved := saved_match(other)))
    return min(own, key=lambda match: match.is_under_way, default=None)


def drop_match(match: Match) -> None:
    COOKIES[match.game.id].drop()

"""Keeps a match in a signed cookie, so that any worker can take the next move, database or no."""

from datetime import timedelta
from typing import Any

import msgspec
from flask import request

from webapp.cards.game import Game
from webapp.features.play.match import Match
from webapp.web.cookies import seal, set_cookie, unseal
from webapp.web.pupil_turn import own_cookie

KEPT_FOR = timedelta(days=365)
VERSION = 2
FIRST_OPTIONS = ("game", "stocks", "pile", "side", "colours")


def _from_first_version(saved: dict[str, Any], game: Game) -> dict[str, Any]:
    """That had no version, one list of options for every game, and a field for one note."""
    listed, deal, table, phase, round_number, shuffles, lone_pile, winner = saved["before"]
    named = dict(zip(FIRST_OPTIONS, listed, strict=True))
    options = {"game": game.id, "values": [(name, named[name]) for name in game.choices]}
    notes = {"lone_pile": lone_pile} if lone_pile else {}
    before = [options, deal, table, phase, round_number, shuffles, None, notes, winner]
    return {**saved, "before": before}


def _cookie(game: Game) -> str:
    return own_cookie(f"cairtean-{game.id}")


def saved_match(game: Game) -> Match | None:
    cookie = request.cookies.get(_cookie(game), "")
    saved = unseal(cookie, dict[str, Any], f"play {game.id}")
    if saved is None or saved.get("version", 1) > VERSION:
        return None
    return msgspec.convert(saved if "version" in saved else _from_first_version(saved, game), Match)


def save_match(match: Match) -> None:
    saved = {"version": VERSION, **msgspec.to_builtins(match, enc_hook=dict)}
    set_cookie(_cookie(match.game), seal(saved, f"play {match.game.id}"), KEPT_FOR)

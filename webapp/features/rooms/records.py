"""A room's finished games. Until a game ends, nothing here knows of it."""

import msgspec
from flask import Blueprint, Response, abort

from webapp.features.rooms.room import Room
from webapp.features.rooms.store import replay_key
from webapp.features.rooms.visit import find_room, store
from webapp.features.rules.address import Display
from webapp.features.rules.record import game_record
from webapp.features.rules.watching import Replay, Watching
from webapp.web.problems import number_in

blueprint = Blueprint("room_records", __name__)


def _replay(room: Room, number: int) -> Replay:
    return Replay(f"{replay_key(room.id)}.{number}", room.finished[number - 1])


def find_replay(key: str) -> Replay:
    rooms_key, _, number = key.partition(".")
    room = store().find_by_replay_key(rooms_key) or abort(404)
    return _replay(room, number_in(number, 1, len(room.finished)) or abort(404))


def last_replay_url(room: Room, text: str) -> str:
    if not room.finished:
        return ""
    replay = _replay(room, len(room.finished))
    return Watching(replay.played.options, replay.played.deal, Display(text), replay).url(0)


@blueprint.get("/api/rooms/<room_id>")
def record(room_id: str) -> Response:
    played = (find_room(room_id).finished or abort(404))[-1]
    body = msgspec.json.encode(game_record(played.game, played.steps()))
    return Response(body, mimetype="application/json")

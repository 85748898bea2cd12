"""Making a room, coming to it, and all that is done there."""

from collections.abc import Callable

from flask import Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from webapp.features.play.replies import is_from_script
from webapp.features.play.settings import read_settings, teaching_with
from webapp.features.play.teaching import Teaching
from webapp.features.rooms import moves, presence, seating, talk
from webapp.features.rooms.kept import KeptSeat, keep, kept
from webapp.features.rooms.log import LogEntry, Sat
from webapp.features.rooms.looks import free_looks, written_names
from webapp.features.rooms.screens import OWN_SETTINGS, room_url, show
from webapp.features.rooms.store import new_room_id, replay_key
from webapp.features.rooms.upkeep import admit_room
from webapp.features.rooms.visit import (
    NotNowError,
    Visit,
    find_room,
    in_turn,
    store,
    visit_to,
    who_in,
)
from webapp.features.rules import address
from webapp.questions.answers import record_in_game
from webapp.storage.database import StorageError
from webapp.web.language import localised
from webapp.web.page_kinds import learners_page
from webapp.web.serving.waiting import TICKET
from webapp.web.storage import explain_fault, now
from webapp.web.visitor import token

blueprint = localised("rooms")

RETRY_SECONDS = 5
ACTIONS: dict[str, Callable[[Visit, seating.PostedForm], LogEntry | None]] = {
    "join": seating.join,
    "leave": seating.leave,
    "replace": seating.replace_player,
    "ask": seating.ask,
    "answer": seating.answer,
    "choose": seating.choose,
    "start": seating.start,
    "say": talk.say,
}


@blueprint.errorhandler(StorageError)
def explain_and_try_again(error: StorageError) -> Response:
    response = explain_fault(error)
    if request.method == "GET":
        response.headers["Refresh"] = str(RETRY_SECONDS)
    return response


def _arrive(room_id: str) -> Visit:
    return visit_to(room_id).staying(
        presence.WHILE_WAITING if is_from_script() else presence.AFTER_A_PAGE
    )


def _keep_teaching(visit: Visit, teaching: Teaching) -> None:
    keep(kept().with_seat(KeptSeat(visit.room.id, visit.room.game.id, teaching)))


def _shown_again(visit: Visit) -> ResponseReturnValue:
    """Without script, a redirect makes a reload safe."""
    if is_from_script():
        return show(visit)
    return redirect(room_url(visit.room.id, address.read_text(visit.room.game)), 303)


@blueprint.get("/<game>/together")
@learners_page
def together(game: str) -> str:
    options = address.read_options(address.read_game(game), address.DISPLAY_CHOICES)
    token()
    looks = free_looks({}, kept().looks, [])
    return render_template(
        "rooms/together.html", options=options, names=written_names(), looks=looks
    )


@blueprint.post("/<game>/together")
@learners_page
def make_room(game: str) -> ResponseReturnValue:
    chose, room_id = seating.chosen_game(game, request.form, 1), new_room_id()
    text = address.read_text(address.read_game(game))
    looks = free_looks(request.form, kept().looks, [])
    admit_room()
    store().create(room_id, chose, Sat("a", who_in(room_id, token()), *looks), now())
    keep(replace(kept(), looks=looks))
    return redirect(room_url(room_id, text), 303)


@blueprint.get("/rooms/back")
@learners_page
def back() -> ResponseReturnValue:
    """From a finished game's steps, for a device that has been in its room."""
    key = request.args.get("played", "").partition(".")[0]
    found = find_room(next((id for id in kept().room_ids if replay_key(id) == key), ""))
    return redirect(room_url(found.id, address.read_text(found.game)))


@blueprint.get("/rooms/<room_id>")
@learners_page
def room(room_id: str) -> ResponseReturnValue:
    """Looking takes no seat, so nor does a link's preview."""
    visit = _arrive(room_id)
    token()
    keep(kept().with_room(room_id))
    game = visit.room.game
    chosen = read_settings(game, [name for name in OWN_SETTINGS if name in game.coach.settings])
    if chosen:
        _keep_teaching(visit, teaching_with(kept().teaching(room_id, game), chosen))
    return show(visit)


@blueprint.get("/rooms/<room_id>/news")
def news(room_id: str) -> Response:
    """It changes nothing on the device, and is no sign that a pupil is still there."""
    visit = _arrive(room_id)
    return Response(status=204) if str(visit.ticket) == request.args.get(TICKET) else show(visit)


@blueprint.post("/rooms/<room_id>")
@learners_page
@in_turn
def move(room_id: str) -> ResponseReturnValue:
    before = _arrive(room_id)
    try:
        outcome, entry = moves.decide(before, request.form)
    except NotNowError as refusal:
        return show(before, problem=str(refusal))
    visit = before.adding(entry)
    _keep_teaching(visit, outcome.seated.teaching)
    if (marked := outcome.to_record) and before.room.match:
        key = f"{before.room.match.stamp}.{marked.question.item.id}"
        record_in_game(key, *marked)
    return _shown_again(visit) if outcome.is_plain else show(visit, outcome)


@blueprint.post("/rooms/<room_id>/<action>")
@learners_page
@in_turn
def do(room_id: str, action: str) -> ResponseReturnValue:
    decide = ACTIONS.get(action) or abort(404)
    token()
    visit = _arrive(room_id)
    try:
        visit = visit.adding(decide(visit, request.form))
    except NotNowError as refusal:
        return show(visit, problem=str(refusal))
    if action == "join" and visit.seat and visit.room.match is None:
        keep(replace(kept(), looks=visit.room.looks[visit.seat]))
    return _shown_again(visit)

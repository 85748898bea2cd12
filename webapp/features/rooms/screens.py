"""What a visitor is sent of a room: the lobby before a game, and then the table."""

from functools import partial
from typing import Any, NamedTuple

from flask import (
    Response,
    get_template_attribute,
    jsonify,
    make_response,
    render_template,
    request,
    url_for,
)
from markupsafe import Markup

from webapp.cards.wording import Phrase, Speech
from webapp.features.play.company import Company
from webapp.features.play.outcome import Outcome
from webapp.features.play.parts import Extras, parts_of
from webapp.features.play.replies import for_script, is_from_script
from webapp.features.play.results import store_result
from webapp.features.play.scene import scene
from webapp.features.play.settings import settings_of
from webapp.features.rooms import talk
from webapp.features.rooms.looks import written_names
from webapp.features.rooms.moves import seated_at
from webapp.features.rooms.records import last_replay_url
from webapp.features.rooms.seating import looks_for
from webapp.features.rooms.visit import Visit
from webapp.features.rules import address
from webapp.web.language import text_argument
from webapp.web.sharing import shared_url

OWN_SETTINGS = ("level", "say")  # the rest belong to a solo match


def room_url(room_id: str, text: str, endpoint: str = "room", **more: Any) -> str:
    return url_for(f"rooms.{endpoint}", room_id=room_id, text=text_argument(text), **more)


class RoomScreen(NamedTuple):
    visit: Visit
    text: str
    problem: str = ""

    def url(self, endpoint: str = "room", **more: Any) -> str:
        return room_url(self.visit.room.id, self.text, endpoint, **more)

    @property
    def state(self) -> dict[str, Any]:
        """For the script. A page with another `frame` cannot be patched into this one."""
        room = self.visit.room
        seats = len(room.seats) if room.match else "lobby"
        frame = f"{room.game.id} {room.game.variations(room.options)} {seats} {self.visit.seat}"
        return {"frame": frame, "turn": room.length, "ticket": str(self.visit.ticket)}

    def parts(self, *names: str) -> dict[str, Markup]:
        """By the id of the element that holds each, which is the name of its macro."""
        return {
            name: Markup(get_template_attribute("rooms/parts.html", name)(self)) for name in names
        }

    @property
    def chat(self) -> list[Speech]:
        return talk.chat(self.visit.room)

    @property
    def phrases(self) -> list[Phrase]:
        return talk.phrases(self.visit.room)

    def page(self, template: str, **values: Any) -> Response:
        invitation = shared_url("rooms.room", room_id=self.visit.room.id)
        here = partial(room_url, self.visit.room.id, text=self.text)
        return make_response(
            render_template(
                template, screen=self, text=self.text, here=here, invitation=invitation, **values
            )
        )


def _lobby(screen: RoomScreen) -> Response:
    parts = screen.parts("seats", "phrases")
    if is_from_script():
        return jsonify(parts=parts, **screen.state)
    looks = looks_for(screen.visit, {})
    return screen.page("rooms/lobby.html", parts=parts, names=written_names(), looks=looks)


def _company(visit: Visit) -> Company:
    room = visit.room
    faces = {seat: looks.face for seat, looks in room.looks.items()}
    return Company(
        str(room.length),
        faces,
        visit.away,
        room.awaited,
        talk.chat(room),
        room.wins,
        list(room.computers),
    )


def _table(screen: RoomScreen, outcome: Outcome) -> Response:
    # What is in the drawers is nearly half of the work, and they are seldom open.
    with_drawers = not is_from_script() or "drawers" in request.args
    shown, room = scene(outcome, _company(screen.visit), with_drawers), screen.visit.room
    store_result(outcome.seated)
    replay = last_replay_url(room, screen.text) if shown.offer.stage == "over" else ""
    parts = parts_of(shown, Extras(screen.text, screen.problem, replay=replay), with_drawers)
    parts |= screen.parts("phrases", "sign", *(["people"] if with_drawers else []))
    if is_from_script():
        can_ask = shown.offer.stage in ("cards", "reply") and not shown.is_waiting
        return for_script(shown, parts, can_ask=can_ask, **screen.state)
    settings = settings_of(outcome.seated)
    return screen.page(
        "rooms/table.html",
        scene=shown,
        parts=parts,
        settings={name: settings[name] for name in OWN_SETTINGS if name in settings},
        level=outcome.seated.teaching.level_now,
    )


def show(visit: Visit, outcome: Outcome | None = None, problem: str = "") -> Response:
    """`outcome` has what is said once, to this visitor. The table is always the room's own."""
    screen = RoomScreen(visit, address.read_text(visit.room.game), problem)
    if visit.room.match is None:
        response = _lobby(screen)
    else:
        seated = seated_at(visit)
        response = _table(screen, outcome._replace(seated=seated) if outcome else Outcome(seated))
    return make_response(response, 409 if problem else 200)

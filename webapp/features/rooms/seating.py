"""Who may sit where, and when a game starts. Each function answers one form with an entry for the
log, or with None if that is done already."""

from collections.abc import Mapping
from datetime import timedelta
from typing import TypeAlias

from werkzeug.datastructures import MultiDict

from webapp.cards.position import Seat
from webapp.features.play.turn import RefereedTurn
from webapp.features.rooms.kept import kept
from webapp.features.rooms.log import Asked, Chose, Dealt, Left, Sat
from webapp.features.rooms.looks import Looks, free_looks
from webapp.features.rooms.room import Room, seats_of
from webapp.features.rooms.visit import NotNowError, Visit
from webapp.features.rules import address
from webapp.features.rules.deals import random_deal
from webapp.web.language import gettext
from webapp.web.storage import now

PostedForm: TypeAlias = MultiDict[str, str]

# Someone may keep the table waiting for this long, with the page open.
PATIENCE = timedelta(minutes=1)


def own_seat(visit: Visit) -> Seat:
    if visit.seat is None:
        raise NotNowError(gettext("You do not have a seat in this room."))
    return visit.seat


def _named_seat(room: Room, form: PostedForm) -> Seat:
    if form.get("seat") not in room.seats:
        raise NotNowError(gettext("You cannot do that just now."))
    return form["seat"]


def _sat_as_before(room: Room, seat: Seat, who: str) -> Sat:
    """A seat keeps its name and face, whoever takes it over."""
    return Sat(seat, who, *room.looks[seat])


def looks_for(visit: Visit, form: Mapping[str, str]) -> Looks:
    """Those that the form asks for, or else the visitor's usual, if nobody else has them."""
    room, own = visit.room, visit.seat
    others = [room.looks[other] for other in room.people if other != own]
    return free_looks(form, room.looks[own] if own else kept().looks, others)


def join(visit: Visit, form: PostedForm) -> Sat | None:
    """Also to change seat, name or face before a game, and to come back during one."""
    room, own = visit.room, visit.room.seat_of(visit.who)
    if room.match and own:
        return None if visit.seat else _sat_as_before(room, own, visit.who)
    seat = own or next(iter(room.free_seats), None)
    if form.get("seat") in room.free_seats:
        seat = form["seat"]
    if seat is None:
        raise NotNowError(gettext("There is no empty seat. You can watch."))
    if room.match:
        return _sat_as_before(room, seat, visit.who)
    looks = looks_for(visit, form)
    return None if own == seat and looks == room.looks[seat] else Sat(seat, visit.who, *looks)


def leave(visit: Visit, form: PostedForm) -> Left | None:
    return Left(visit.seat) if visit.seat else None


def _is_holding_up(room: Room, seat: Seat) -> bool:
    return seat in room.awaited and now() - room.waiting_since > PATIENCE


def _still_here(room: Room, seat: Seat) -> NotNowError:
    return NotNowError(gettext("%(name)s is still here. Wait a minute.", name=room.looks[seat].gd))


def replace_player(visit: Visit, form: PostedForm) -> Left | None:
    """Hands another's seat to the computer. They can take it back."""
    room, own = visit.room, own_seat(visit)
    seat = _named_seat(room, form)
    if seat not in room.playing:
        return None
    if not (seat == own or seat in visit.away or _is_holding_up(room, seat)):
        raise _still_here(room, seat)
    return Left(seat)


def ask(visit: Visit, form: PostedForm) -> Asked | None:
    """One request at a time, for each seat and for each watcher."""
    room, seat = visit.room, _named_seat(visit.room, form)
    if room.seat_of(visit.who) or visit.who in (one.who for one in room.requests.values()):
        return None
    if seat in room.free_seats or seat in visit.requests:
        raise NotNowError(gettext("You cannot do that just now."))
    return Asked(seat, visit.who)


def answer(visit: Visit, form: PostedForm) -> Sat | Asked | None:
    """Nobody can give away the seat, and so the hand, of another who is at the table."""
    room, own = visit.room, own_seat(visit)
    seat = _named_seat(room, form)
    request = room.requests.get(seat)
    if request is None or str(request.number) != form.get("request"):
        return None
    if "no" in form:
        return Asked(seat)
    if seat in room.playing and seat != own and seat not in visit.away:
        raise _still_here(room, seat)
    return _sat_as_before(room, seat, request.who)


def chosen_game(name: str, form: PostedForm, people: int) -> Chose:
    """With no variation named, it is the first way of playing that seats everyone."""
    game = address.read_game(name)
    chosen = address.read_choices(game.choices, address.to_the_rules(game), form)
    ways = [game.options(**chosen)] if chosen else game.every_option_set()
    options = next((way for way in ways if len(seats_of(way)) >= people), None)
    if options is None:
        raise NotNowError(gettext("That game does not have a seat for everyone."))
    return Chose(game.id, dict(options.values))


def choose(visit: Visit, form: PostedForm) -> Chose | None:
    room = visit.room
    own_seat(visit)
    if room.match and not room.match.is_over:
        raise NotNowError(gettext("You have not finished your game."))
    chose = chosen_game(form.get("game", room.game.id), form, len(room.playing))
    is_same = chose == Chose(room.game.id, dict(room.options.values))
    return None if is_same and room.match is None else chose


def deal(room: Room) -> Dealt:
    """No deal's number tells anything of the next."""
    number = random_deal()
    turn = RefereedTurn(room.game.start(room.options, number).position, room.computers)
    names = tuple(room.looks[seat].name for seat in room.seats)
    return Dealt(number, names, tuple(step.move for step in turn.steps))


def start(visit: Visit, form: PostedForm) -> Dealt | None:
    own_seat(visit)
    return None if visit.room.match else deal(visit.room)

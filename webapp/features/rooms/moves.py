"""A move in a room. It is the same `act` as against the computer, and then an entry in the log."""

from werkzeug.datastructures import MultiDict

from webapp.features.play.actions import act
from webapp.features.play.outcome import Outcome
from webapp.features.play.replies import in_this_language
from webapp.features.play.teaching import Seated
from webapp.features.rooms.kept import kept
from webapp.features.rooms.log import Agreed, Dealt, LogEntry, Played
from webapp.features.rooms.seating import deal, own_seat
from webapp.features.rooms.visit import NotNowError, Visit
from webapp.web.language import gettext
from webapp.web.problems import number_in


def seated_at(visit: Visit) -> Seated:
    room = visit.room
    assert room.match
    return in_this_language(Seated(room.match, visit.seat, kept().teaching(room.id, room.game)))


def _again(visit: Visit, seated: Seated) -> tuple[Outcome, Agreed | Dealt | None]:
    """The result stays on every screen until everyone has asked for another game."""
    seat, awaited = own_seat(visit), visit.room.awaited
    # These go by the turn, which starts again.
    outcome = Outcome(seated.with_teaching(helped_in=None, answered=None))
    if awaited == [seat]:
        return outcome, deal(visit.room)
    return outcome, Agreed(seat) if seat in awaited else None


def decide(visit: Visit, form: MultiDict[str, str]) -> tuple[Outcome, LogEntry | None]:
    """`turn` is the length of the log that the page showed. Others may have moved since, and the
    move is still made if it is legal. If this seat has moved since, it is a repeat."""
    room, seat = visit.room, own_seat(visit)
    shown = number_in(form.get("turn", ""), 0, room.length) or 0
    if room.match is None or shown < max(room.dealt_in, room.people[seat].last_played):
        raise NotNowError(
            gettext("That move came from an old page. Here is the game as it is now.")
        )
    seated = seated_at(visit)
    if room.match.is_over:
        if shown < room.moved_in or not ("auto" in form or form.get("do") == "go"):
            raise NotNowError(gettext("The game is over."))
        return _again(visit, seated)
    if room.match.is_waiting(seat):
        raise NotNowError(gettext("It is not your turn."))
    outcome = act(seated, form)
    if outcome is None:
        message = gettext("The site did not understand that move. The game has not changed.")
        raise NotNowError(message)
    after = outcome.seated.match
    if after == room.match:
        return outcome, None
    return outcome, Played(seat, after.moves if after.turn != room.match.turn else (), after.passed)

"""Table talk: the only way to chat in a room is in Gaelic."""

from datetime import timedelta

from webapp.cards.position import Seat
from webapp.cards.wording import Phrase, Speech, Term
from webapp.features.rooms.log import Said
from webapp.features.rooms.room import Remark, Room
from webapp.features.rooms.seating import PostedForm, own_seat
from webapp.features.rooms.visit import NotNowError, Visit
from webapp.web.language import gettext
from webapp.web.storage import now

# Ids of the lexicon.
GREETINGS = ("hello", "how-are-you", "i-am-well", "are-you-ready", "i-am-ready", "shall-we-play")
IN_PLAY = (
    *("well-done", "very-good", "thank-you", "you-are-welcome", "your-turn", "hurry-up", "wait"),
    *("good-luck", "sorry", "say-that-again", "slowly", "i-do-not-understand", "all-right"),
    *("congratulations", "goodbye"),
)
MOST_IN_A_MINUTE = 12
DOUBLE_TAP = timedelta(seconds=2)
HEARD_FOR, HEARD_OVER_A_MOVE = timedelta(seconds=30), timedelta(seconds=4)


def say(visit: Visit, form: PostedForm) -> Said | None:
    """Where there is only one other person, it is said to them by name."""
    room, seat, moment = visit.room, own_seat(visit), now()
    if form.get("phrase") not in (*GREETINGS, *IN_PLAY):
        raise NotNowError(gettext("You cannot do that just now."))
    others = [other for other in room.playing if other != seat]
    to = others[0] if len(others) == 1 else None
    said = Said(seat, form["phrase"], to)
    own = [remark for remark in room.remarks if remark.said.seat == seat]
    if own and own[-1].said == said and moment - own[-1].made_at < DOUBLE_TAP:
        return None
    if sum(moment - remark.made_at < timedelta(minutes=1) for remark in own) >= MOST_IN_A_MINUTE:
        raise NotNowError(gettext("You have said a lot. Wait a minute."))
    return said


def phrases(room: Room) -> list[Phrase]:
    """What can be said, in the form that this company calls for."""
    ids = (*GREETINGS, *IN_PLAY) if room.match is None else (*IN_PLAY, *GREETINGS)
    return [Phrase(one, polite=len(room.playing) > 2) for one in ids]


def _speech(room: Room, seat: Seat, phrase: str, to: Seat | None) -> Speech:
    """What is said to several people at once takes sibh."""
    words = Phrase(phrase, polite=len(room.playing) > 2)
    if to:
        words = Phrase(phrase, to=room.looks[to].name, name_last=True)
    return Speech(seat, Term(room.looks[seat].name), (words,))


def _is_fresh(room: Room, remark: Remark) -> bool:
    """Until its speaker's next move. A moment after another's, it goes too."""
    number, made_at, said = remark
    if not {said.seat, said.to} <= {*room.playing, None}:
        return False
    is_since = number > room.moved_in
    has_moved_on = room.people[said.seat].last_played > number
    return not has_moved_on and now() - made_at < (HEARD_FOR if is_since else HEARD_OVER_A_MOVE)


def chat(room: Room) -> list[Speech]:
    """Each person's latest words. Asking for another game stays in view."""
    latest = {seat: Said(seat, "again-question") for seat in room.agreed}
    latest |= {one.said.seat: one.said for one in room.remarks if _is_fresh(room, one)}
    return [_speech(room, seat, said.phrase, said.to) for seat, said in latest.items()]

"""The keys of the classes that a teacher's device holds, and the links that pass one on."""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from flask import current_app, url_for

from webapp.features.classes.classrooms import Classroom, cover, links_used, opened_by, use_link
from webapp.features.classes.upkeep import keep_alive, today
from webapp.web.cookies import LONGEST, Cookie
from webapp.web.keys import key_in
from webapp.web.language import gettext
from webapp.web.problems import Link, refuse
from webapp.web.sharing import shared_url
from webapp.web.storage import database
from webapp.web.tokens import TOKEN_LENGTH, is_token
from webapp.web.visitor import end_turn

KEYS = Cookie("cairtean-teacher", "teacher", LONGEST)
MOST_CLASSES = 60  # half of what a cookie can hold
ID_LENGTH = 12


def to_classes() -> Link:
    return Link(gettext("Classes"), url_for("classes.index"))


def held_keys() -> list[str]:
    return list(filter(is_token, KEYS.read().split(".")))


def held_classes() -> list[Classroom]:
    return opened_by(database(), held_keys(), today())


def held_class(class_id: str) -> Classroom | None:
    return next((one for one in held_classes() if one.id == class_id), None)


def own_class(class_id: str) -> Classroom:
    """Says the same of another's class as of one that does not exist."""
    found = held_class(class_id)
    if found is None:
        message = gettext("This page is for the teacher. Open the class with its key.")
        refuse(403, message, to_classes())
    keep_alive(found.id, found.used_on)
    return found


def make_room() -> None:
    """For one more key. Only those that open nothing give way, since a key may be the last copy."""
    if len(held_keys()) < MOST_CLASSES:
        return
    working = [one.key for one in held_classes()]
    if len(working) >= MOST_CLASSES:
        message = gettext("This device is full of classes. Delete one, or use another device.")
        refuse(409, message, to_classes())
    KEYS.write(".".join(working))


def keep_key(key: str) -> None:
    """Signs a pupil out, and renews the cookie."""
    end_turn()
    if key not in held_keys():
        make_room()
    KEYS.write(".".join(dict.fromkeys([*held_keys(), key])))


def drop_key(key: str) -> None:
    KEYS.write(".".join(held for held in held_keys() if held != key))


def _for_link(key: str, class_id: str, used: int) -> str:
    """Its own undoing, until the class's count of used links moves on."""
    secret = f"{current_app.config['SECRET_KEY']} {class_id} {used}"
    return urlsafe_b64encode(cover(urlsafe_b64decode(key), secret)).decode()


def one_time_link(classroom: Classroom) -> str:
    covered = _for_link(classroom.key, classroom.id, classroom.links_used)
    return shared_url("classes.link", key=classroom.id + covered)


def class_key_in(text: str) -> str:
    """A class's key, or what a one-time link carries."""
    return key_in(text) or key_in(text, ID_LENGTH + TOKEN_LENGTH)


def _opened_by(key: str) -> Classroom | None:
    return next(iter(opened_by(database(), [key], today())), None)


def open_class(offered: str) -> Classroom | None:
    """Keeps the key of the class that `offered` opens. A one-time link is spent even by a device
    that has the key, since it is then in that device's history."""
    if not offered or is_token(offered):
        found = _opened_by(offered)
    else:
        class_id, covered = offered[:ID_LENGTH], offered[ID_LENGTH:]
        used = links_used(database(), class_id)
        found = _opened_by(_for_link(covered, class_id, used))
        if not (found and use_link(database(), class_id, used)):
            found = held_class(class_id)  # for a second tap
    if found:
        keep_key(found.key)
    return found

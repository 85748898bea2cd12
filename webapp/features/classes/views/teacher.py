"""Making, opening, leaving and deleting a class."""

import re
from datetime import timedelta

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.features.classes import keys
from webapp.features.classes.badges import badge_of
from webapp.features.classes.classrooms import (
    Classroom,
    delete_class,
    exists,
    opened_by,
    replace_key,
)
from webapp.features.classes.codes import plain_digits
from webapp.features.classes.pupils import CARDS, make_class
from webapp.features.classes.upkeep import admit_class, today
from webapp.gaelic.spelling import fold
from webapp.questions.days import DEFAULT_ZONE
from webapp.web.cookies import Cookie, seal, unseal
from webapp.web.keys import take_key
from webapp.web.language import gettext, localised, ngettext, written_date
from webapp.web.news import tell
from webapp.web.problems import number_in
from webapp.web.storage import database
from webapp.web.tokens import new_token
from webapp.web.visitor import teacher_leaves

OFFER = Cookie("cairtean-class-link", "passing", timedelta(minutes=10))
# So that no other page under /classes is taken for a class.
CLASS = f"/classes/<string(length={keys.ID_LENGTH}):class_id>"

blueprint = localised("classes")


def class_url(class_id: str) -> str:
    return url_for("class_report.overview", class_id=class_id)


@blueprint.app_template_global()
def class_facts(classroom: Classroom) -> str:
    size = ngettext("%(num)s pupil", "%(num)s pupils", classroom.size)
    return f"{size} · {written_date(classroom.made_on)}"


@blueprint.app_template_global()
def next_key(class_id: str) -> str:
    """It is in the form, so that a second tap or a lost reply cannot lock the teacher out."""
    return seal(new_token(), f"key of {class_id}")


def _show(trouble: str = "") -> str:
    classes = sorted(keys.held_classes(), key=lambda one: fold(str(badge_of(one.id))))
    return render_template("classes/index.html", classes=classes, most=len(CARDS), trouble=trouble)


@blueprint.get("/classes")
def index() -> str:
    return _show()


@blueprint.post("/classes")
def make() -> ResponseReturnValue:
    size = number_in(plain_digits(request.form.get("pupils", "")).strip(), 1, len(CARDS))
    if size is None:
        return _show(gettext("A class can have from 1 to 52 pupils.")), 400
    keys.make_room()
    admit_class()
    beside = [one.id for one in keys.held_classes()]
    made = make_class(database(), new_token(), size, today(), DEFAULT_ZONE, beside)
    keys.keep_key(made.key)
    return redirect(class_url(made.id), 303)


def _open(offered: str) -> ResponseReturnValue:
    found = keys.open_class(offered)
    if found is None:
        trouble = gettext("No class was found. Check the key. A link works only once.")
        return _show(trouble), 404
    OFFER.drop()
    return redirect(class_url(found.id), 303)


@blueprint.get("/classes/link")
def link() -> ResponseReturnValue:
    """A program that looks over the links in a mail keeps no cookie, and so spends none."""
    return _open(take_key(OFFER, find=keys.class_key_in))


@blueprint.post("/classes/link")
def paste() -> ResponseReturnValue:
    return _open(keys.class_key_in(request.form.get("key", "")))


@blueprint.post(f"{CLASS}/link")
def replace_link(class_id: str) -> ResponseReturnValue:
    key = unseal(request.form.get("next_key", ""), str, f"key of {class_id}") or new_token()
    if not opened_by(database(), [key], today()):
        classroom = keys.own_class(class_id)
        replace_key(database(), classroom, key)
        keys.drop_key(classroom.key)
    keys.keep_key(key)
    message = gettext("The class has a new key. The old key and the old links do not work now.")
    return tell(message, url_for("class_report.overview", class_id=class_id, link="new"))


@blueprint.post(f"{CLASS}/delete")
def delete(class_id: str) -> ResponseReturnValue:
    """A second tap finds the class gone, and is told what the first was."""
    if not re.fullmatch("[0-9a-f]+", class_id) or exists(database(), class_id):
        classroom = keys.own_class(class_id)
        delete_class(database(), class_id)
        database().scrub()
        keys.drop_key(classroom.key)
    message = gettext("This class was deleted: %(badge)s.", badge=badge_of(class_id))
    return tell(message, url_for(".index"))


@blueprint.post("/classes/leave")
def leave() -> ResponseReturnValue:
    teacher_leaves()
    return tell(gettext("You have left this device."), url_for(".index"))

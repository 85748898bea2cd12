"""Making a class, and the private link that opens it."""

from datetime import timedelta

from babel.dates import format_date
from flask import g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.features.classes.classrooms import Classroom, delete_class, opened_by, replace_key
from webapp.features.classes.pupils import CARDS, make_class
from webapp.features.classes.upkeep import admit_class, keep_alive, today
from webapp.questions.days import DEFAULT_ZONE
from webapp.web import visitor
from webapp.web.cookies import LONGEST, Cookie, seal, unseal
from webapp.web.keys import take_key
from webapp.web.language import gettext, localised, ngettext
from webapp.web.news import tell
from webapp.web.problems import Link, number_in, refuse
from webapp.web.storage import database
from webapp.web.tokens import is_token, new_token

KEYS = Cookie("cairtean-teacher", "teacher", LONGEST)
OFFER = Cookie("cairtean-class-link", "passing", timedelta(minutes=10))
# So that no other page under /classes is taken for a class.
CLASS = "/classes/<string(length=12):class_id>"

blueprint = localised("classes")


def to_classes() -> Link:
    return Link(gettext("Classes"), url_for("classes.index"))


def _opened_by(keys: list[str]) -> list[Classroom]:
    return opened_by(database(), keys, today()) if keys else []


def _find(class_id: str, keys: list[str]) -> Classroom | None:
    return next((one for one in _opened_by(keys) if one.id == class_id), None)


def own_class(class_id: str) -> Classroom:
    """Says the same of another's class as of one that does not exist."""
    found = _find(class_id, teachers_keys())
    if found is None:
        refuse(403, gettext("This page is for the teacher. Open the class's link."), to_classes())
    keep_alive(found.id, found.used_on)
    return found


def teachers_keys() -> list[str]:
    return list(filter(is_token, KEYS.read().split(".")))


def keep_key(key: str) -> None:
    visitor.end_turn()
    KEYS.write(".".join([*(old for old in teachers_keys() if old != key), key]))


def class_url(class_id: str) -> str:
    return url_for("class_report.overview", class_id=class_id)


@blueprint.app_template_global()
def class_title(classroom: Classroom) -> str:
    """Its size and its first day stand for a name, so that nobody can type a child's."""
    size = ngettext("%(num)s pupil", "%(num)s pupils", classroom.size)
    made = format_date(classroom.made_on, "d MMM y", locale="en_GB" if g.lang == "en" else g.lang)
    return f"{size} · {made}"


@blueprint.app_template_global()
def next_key(class_id: str) -> str:
    """It is in the form, so that a second tap or a lost reply cannot lock the teacher out."""
    return seal(new_token(), f"key of {class_id}")


def _show(trouble: str = "") -> str:
    classes = _opened_by(teachers_keys())
    return render_template("classes/index.html", classes=classes, most=len(CARDS), trouble=trouble)


@blueprint.get("/classes")
def index() -> str:
    return _show()


@blueprint.post("/classes")
def make() -> ResponseReturnValue:
    size = number_in(request.form.get("pupils", "").strip(), 1, len(CARDS))
    if size is None:
        return _show(gettext("A class can have from 1 to 52 pupils.")), 400
    admit_class()
    made = make_class(database(), new_token(), size, today(), DEFAULT_ZONE)
    keep_key(made.key)
    return redirect(class_url(made.id), 303)


@blueprint.get("/classes/link")
def link() -> ResponseReturnValue:
    offered = take_key(OFFER)
    opened = _opened_by([offered])
    if not opened:
        message = gettext("No class was found. Check the link, or ask for the new one.")
        refuse(404, message, to_classes())
    OFFER.drop()
    keep_key(offered)
    return redirect(class_url(opened[0].id), 303)


@blueprint.post(f"{CLASS}/link")
def replace_link(class_id: str) -> ResponseReturnValue:
    key = unseal(request.form.get("next_key", ""), str, f"key of {class_id}") or new_token()
    if not _find(class_id, [key]):
        replace_key(database(), own_class(class_id), key)
    keep_key(key)
    message = gettext("The class has a new link. The old one does not work now.")
    return tell(message, url_for("class_report.overview", class_id=class_id, link="new"))


@blueprint.post(f"{CLASS}/delete")
def delete(class_id: str) -> ResponseReturnValue:
    classroom = own_class(class_id)
    delete_class(database(), classroom.id)
    KEYS.write(".".join(key for key in teachers_keys() if key != classroom.key))
    return tell(gettext("Everything was deleted."), url_for(".index"))


@blueprint.post("/classes/leave")
def leave() -> ResponseReturnValue:
    visitor.teacher_leaves()
    return tell(gettext("You have left this device."), url_for(".index"))

"""A class's pupils: their login cards, the list, and adding, replacing and clearing."""

from flask import abort, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from webapp.cards.drawing import pack_svg
from webapp.cards.pack import Card
from webapp.features.classes.classrooms import Classroom
from webapp.features.classes.codes import as_printed
from webapp.features.classes.keys import own_class
from webapp.features.classes.pupils import CARDS, add_pupil, clear_pupil, codes_of, replace_card
from webapp.features.classes.views.teacher import CLASS, class_url
from webapp.questions.days import DEFAULT_ZONE
from webapp.texts.card_names import card_name
from webapp.web.language import gettext, localised
from webapp.web.news import tell
from webapp.web.problems import Link, refuse
from webapp.web.storage import database
from webapp.web.tokens import hash_of, new_token

blueprint = localised("class_roll")


def _cards(classroom: Classroom) -> tuple[Card, ...]:
    return CARDS[: classroom.size]


def _named(classroom: Classroom, card: str) -> Card:
    return card if card in _cards(classroom) else abort(404)


def _sheet(name: str, **values: object) -> str:
    return render_template(f"classes/{name}.html", drawings=Markup(pack_svg()), **values)


def _to_new_card(classroom: Classroom, card: Card, message: str) -> ResponseReturnValue:
    return tell(message, url_for(".cards", class_id=classroom.id, pupil=card))


@blueprint.get(f"{CLASS}/cards")
def cards(class_id: str) -> str:
    classroom = own_class(class_id)
    codes = codes_of(database(), classroom)
    if "pupil" in request.args:
        only = _named(classroom, request.args["pupil"])
        codes = {only: codes[only]}
    return _sheet("cards", class_id=class_id, codes=codes, as_printed=as_printed)


@blueprint.get(f"{CLASS}/list")
def class_list(class_id: str) -> str:
    classroom = own_class(class_id)
    return _sheet("list", classroom=classroom, cards=_cards(classroom))


@blueprint.get(f"{CLASS}/pupils")
def pupils(class_id: str) -> str:
    cards = _cards(own_class(class_id))
    return render_template(
        "classes/pupils.html", class_id=class_id, cards=cards, most=len(CARDS), form=new_token()
    )


@blueprint.post(f"{CLASS}/pupils")
def add(class_id: str) -> ResponseReturnValue:
    classroom, form = own_class(class_id), hash_of(request.form.get("form") or new_token())
    card = add_pupil(database(), classroom, DEFAULT_ZONE, form)
    if card is None:
        link = Link(gettext("Back to the class"), class_url(class_id))
        refuse(400, gettext("A class can have from 1 to 52 pupils."), link)
    return _to_new_card(classroom, card, gettext("Here is the new pupil's card."))


@blueprint.post(f"{CLASS}/pupils/<card>/replace")
def replace(class_id: str, card: str) -> ResponseReturnValue:
    classroom = own_class(class_id)
    replace_card(database(), classroom, _named(classroom, card))
    message = gettext("Here is the new card. The old one does not work now.")
    return _to_new_card(classroom, card, message)


@blueprint.post(f"{CLASS}/pupils/<card>/clear")
def clear(class_id: str, card: str) -> ResponseReturnValue:
    classroom = own_class(class_id)
    clear_pupil(database(), classroom, _named(classroom, card))
    message = gettext("This pupil's work was deleted: %(card)s.", card=card_name(card)[g.lang])
    return tell(message, url_for(".pupils", class_id=class_id))

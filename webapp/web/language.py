"""Chooses the reader's language, and keeps it in every address."""

import html
from datetime import date
from typing import Any
from urllib.parse import quote

from babel.dates import format_date
from flask import Blueprint, Flask, g, request, url_for
from markupsafe import Markup

from webapp.texts.catalogue import catalogue, say, say_count
from webapp.texts.edition import derived
from webapp.texts.sentence import LANGUAGES


def localised(name: str) -> Blueprint:
    """A blueprint under /gd and /en. Its views find the language in `g.lang`."""
    blueprint = Blueprint(name, __name__, url_prefix="/<any(gd, en):lang>")

    @blueprint.url_value_preprocessor
    def take_language(endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.lang = (values or {}).pop("lang")

    @blueprint.url_defaults
    def keep_language(endpoint: str, values: dict[str, Any]) -> None:
        if "lang" not in values:
            values["lang"] = current()

    return blueprint


def preferred() -> str:
    """Werkzeug's best_match answers "gd-GB,en;q=0.8" with English, so compare languages alone."""
    wanted = (tag.lower().split("-")[0] for tag, weight in request.accept_languages if weight)
    return next((lang for lang in wanted if lang in LANGUAGES), "en")


def current() -> str:
    try:
        lang: str = g.lang
    except AttributeError:
        first = request.path.split("/")[1]
        lang = g.lang = first if first in LANGUAGES else preferred()
    return lang


def other() -> str:
    return "en" if current() == "gd" else "gd"


def usual_text(lang: str | None = None) -> str:
    """The Gaelic site is in Gaelic alone until the reader asks for more."""
    return "gd" if (lang or current()) == "gd" else "both"


def text_argument(text: str) -> str | None:
    """What a link must say, to be shown in this text."""
    return None if text == usual_text() else text


def same_page_in(lang: str) -> str:
    first, _, rest = request.path[1:].partition("/")
    home = url_for("home.index", lang=lang)
    if first not in LANGUAGES:
        return home
    query = quote(request.query_string, safe="%&+,=")
    return home + quote(rest) + (f"?{query}" if query else "")


def written_date(day: date, pattern: str = "d MMM y") -> str:
    return format_date(day, pattern, locale="en_GB" if current() == "en" else current())


def _look_up(message: str) -> str:
    return catalogue().translations[current()].gettext(message)


def _look_up_count(singular: str, plural: str, num: int) -> str:
    return catalogue().translations[current()].ngettext(singular, plural, num)


def gettext(message: str, /, **values: object) -> str:
    return _look_up(message) % values


def ngettext(singular: str, plural: str, num: int, /, **values: object) -> str:
    return _look_up_count(singular, plural, num) % {"num": num, **values}


def _as_html(text: str) -> str:
    """A translation's markup is made text. Attributes are in double
    quotes, which lets Gaelic's many apostrophes stay as they are."""
    return html.escape(text, quote=False).replace('"', "&#34;")


@derived()
def _message_as_html(lang: str, message: str) -> Markup:
    return Markup(_as_html(catalogue().translations[lang].gettext(message)))


def _html_gettext(message: str, /, **values: object) -> Markup:
    found = _message_as_html(current(), message)
    return found % values if "%" in found else found


def _html_ngettext(singular: str, plural: str, num: int, /, **values: object) -> Markup:
    return Markup(_as_html(_look_up_count(singular, plural, num))) % {"num": num, **values}


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        _=_html_gettext,
        ngettext=_html_ngettext,
        page_language=current,
        say=say,
        say_count=say_count,
        other_language=other,
        same_page_in=same_page_in,
        text_argument=text_argument,
        usual_text=usual_text,
    )
    app.add_template_filter(written_date)
    app.context_processor(lambda: {"lang": current()})

"""Error pages: each names the fault in the reader's language and offers a way on."""

import re
from typing import NamedTuple, NoReturn

from flask import Flask, Response, abort, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from webapp.web.language import gettext

MAX_QUERY_BYTES = 4096
MAX_QUOTED = 40


class Link(NamedTuple):
    label: str
    url: str


class Refusal(HTTPException):
    def __init__(self, status: int, message: str, link: Link | None) -> None:
        super().__init__(message)
        self.code, self.link = status, link


def refuse(status: int, message: str, link: Link | None = None) -> NoReturn:
    """Ends the request with an error page. `message` is already in the reader's language."""
    raise Refusal(status, message, link)


def is_api() -> bool:
    """A program gets exactly what it asks for. A person gets what they meant."""
    return request.path.startswith("/api/")


def quoted(text: str) -> str:
    """A reader's own input, made fit to show back in a message."""
    shown = "".join(
        letter if letter.isprintable() else "\N{REPLACEMENT CHARACTER}" for letter in text
    )
    return shown if len(shown) <= MAX_QUOTED else shown[:MAX_QUOTED] + "…"


def refuse_unreadable_query() -> None:
    if len(request.query_string) > MAX_QUERY_BYTES:
        refuse(414, gettext("This address is too long."))
    try:
        request.query_string.decode()
    except UnicodeDecodeError:
        abort(400)


def _message(error: HTTPException) -> str:
    if isinstance(error, Refusal):
        return str(error.description)
    if isinstance(error, CSRFError):
        return gettext("This form is too old, or cookies are off. Open the page again.")
    if error.code == 404:
        return gettext("There is no page at “%(address)s”.", address=quoted(request.path))
    if error.code == 413:
        return gettext("That is too big to send.")
    if error.code == 500:
        return gettext("Something went wrong on the site. Try again.")
    return gettext("The site did not understand that request.")


def explain(error: HTTPException) -> Response:
    if is_api():
        response = jsonify(error=_message(error))
    else:
        link = error.link if isinstance(error, Refusal) else None
        page = render_template(
            "problem.html", status=error.code, message=_message(error), link=link
        )
        response = make_response(page)
    response.status_code = error.code or 500
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def install(app: Flask) -> None:
    app.before_request(refuse_unreadable_query)
    app.register_error_handler(HTTPException, explain)


def number_in(text: str, first: int, last: int) -> int | None:
    is_number = re.fullmatch(r"[0-9]{1,12}", text)
    return int(text) if is_number and first <= int(text) <= last else None

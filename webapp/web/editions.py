"""Answers each request from one edition of the content, from start to finish."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from webapp.texts.editing.checked import checked_note, checked_statement
from webapp.texts.edition import shipped_edition


def install(app: Flask) -> None:
    app.config.setdefault("EDITION", shipped_edition())
    app.add_template_global(checked_statement, "checked_statement")
    app.add_template_global(checked_note)
    site = app.wsgi_app

    def in_edition(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with app.config["EDITION"].in_use():
            return site(environ, start_response)

    app.wsgi_app = in_edition  # type: ignore[method-assign]

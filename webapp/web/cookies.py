"""Cookies that scripts cannot read and that stay under the site's own path."""

from datetime import timedelta

from flask import Response, after_this_request, request


def set_cookie(name: str, value: str, lasts: timedelta) -> None:
    @after_this_request
    def send(response: Response) -> Response:
        response.set_cookie(
            name,
            value,
            max_age=lasts,
            path=request.script_root + "/",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response


def drop_cookie(name: str) -> None:
    set_cookie(name, "", timedelta())

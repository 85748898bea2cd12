"""Cookies that stay under the site's own path, and their seal."""

from datetime import timedelta
from typing import TypeVar

import msgspec
from flask import Response, after_this_request, current_app, request
from itsdangerous import BadData, URLSafeSerializer

Shape = TypeVar("Shape")


def _signer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=purpose)


def seal(value: object, purpose: str) -> str:
    """Text for a cookie or a form, which its holder can read but not alter."""
    return _signer(purpose).dumps(msgspec.to_builtins(value, enc_hook=dict))


def unseal(text: str, shape: type[Shape], purpose: str) -> Shape | None:
    """None for what is altered, was sealed for another purpose, or has another shape."""
    try:
        return msgspec.convert(_signer(purpose).loads(text), shape)
    except (BadData, msgspec.ValidationError):
        return None


def set_cookie(name: str, value: str, lasts: timedelta, for_script: bool = False) -> None:
    """Scripts can read only a cookie that is `for_script`, which must grant nothing."""

    @after_this_request
    def send(response: Response) -> Response:
        response.set_cookie(
            name,
            value,
            max_age=lasts,
            path=request.script_root + "/",
            secure=request.is_secure,
            httponly=not for_script,
            samesite="Lax",
        )
        return response


def drop_cookie(name: str) -> None:
    set_cookie(name, "", timedelta())

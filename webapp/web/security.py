"""Protective headers, cookie flags and CSRF protection."""

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import CSRFProtect

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class MountedSessions(SecureCookieSessionInterface):
    """The scheme and the mount path are known only from each request."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Most readers have no cookie, so there is no signature to set up for."""
        return super().open_session(app, request) if request.cookies else self.session_class()

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root + "/"

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def _protect(response: Response) -> Response:
    response.headers.extend(HEADERS)
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response


def install(app: Flask) -> None:
    app.session_interface = MountedSessions()
    app.after_request(_protect)
    CSRFProtect(app)

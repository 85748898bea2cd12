"""Protective headers, cookie flags and CSRF protection."""

from contextlib import suppress

from flask import Blueprint, Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import CSRFProtect
from itsdangerous import BadData
from werkzeug.exceptions import BadHost

from webapp.web import uploads, visitor
from webapp.web.delivery import PRIVATE, policy_for

CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data:; media-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'"
)
PERMISSIONS = "camera=(), geolocation=(), microphone=({})"
FOR_PUBLIC = {
    "Content-Security-Policy": CONTENT_POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# A public page shows and changes nothing of the reader's, so only the rest refuse to be framed.
FOR_PRIVATE = FOR_PUBLIC | {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "X-Frame-Options": "DENY",
}
LONGEST_HOST = 260  # a domain name and a port


class MountedSessions(SecureCookieSessionInterface):
    """The scheme and the mount path are known only from each request."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Flask would check the cookie's age, and so drop it when the clock is set back."""
        sent = request.cookies.get(self.get_cookie_name(app))
        if sent and (signer := self.get_signing_serializer(app)):
            with suppress(BadData):
                return self.session_class(signer.loads(sent))
        return self.session_class()

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root + "/"

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def allow_microphone(blueprint: Blueprint) -> None:
    """Lets the blueprint's pages ask for the microphone."""

    @blueprint.after_request
    def permit(response: Response) -> Response:
        response.headers["Permissions-Policy"] = PERMISSIONS.format("self")
        return response


def _refuse_bad_host() -> Response | None:
    """In plain text, since the links of an error page would be made from the host."""
    if len(request.host) > LONGEST_HOST or isinstance(request.routing_exception, BadHost):
        return Response("The Host header is not a host name.\n", 400, mimetype="text/plain")
    return None


def _protect(response: Response) -> Response:
    response.headers.extend(FOR_PRIVATE if policy_for(response) is PRIVATE else FOR_PUBLIC)
    response.headers.setdefault("Permissions-Policy", PERMISSIONS.format(""))
    return response


def install(app: Flask) -> None:
    app.session_interface = MountedSessions()
    app.before_request(_refuse_bad_host)
    app.before_request(visitor.recognise)
    app.before_request(uploads.admit_body)  # before the CSRF check, which reads the form
    app.after_request(_protect)
    CSRFProtect(app)

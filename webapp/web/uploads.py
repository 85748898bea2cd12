"""How large a body each view takes, and what a reader is told when one did not arrive whole."""

from collections.abc import Callable

from flask import current_app, request
from werkzeug.exceptions import RequestEntityTooLarge

from webapp.web.delivery import View
from webapp.web.language import gettext
from webapp.web.problems import refuse

FORM_BYTES = 64 * 1024
# Where, in the ASGI scope's state, the front leaves the status for a body that it gave up on.
LOST_BODY = "cairtean.lost_body"


def takes_upload(most_bytes: int) -> Callable[[View], View]:
    """Lets a view take a file of this size beside its form."""

    def mark(view: View) -> View:
        view.__dict__["upload_bytes"] = most_bytes
        return view

    return mark


def body_limit(view: object) -> int:
    return FORM_BYTES + getattr(view, "upload_bytes", 0)


def admit_body() -> None:
    request.max_content_length = body_limit(current_app.view_functions.get(request.endpoint or ""))
    if (request.content_length or 0) > request.max_content_length:
        raise RequestEntityTooLarge
    status = request.environ.get("asgi.scope", {}).get("state", {}).get(LOST_BODY)
    if status == 503:
        refuse(status, gettext("The site is busy. Try again in a moment."))
    if status:
        refuse(status, gettext("The connection to the site was lost. Try again."))

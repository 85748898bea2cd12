"""News of what a form did, for the page that it leads to. `parts/news.html` shows it."""

from flask import flash, get_flashed_messages, redirect
from werkzeug import Response


def tell(message: str, address: str) -> Response:
    get_flashed_messages()  # a second tap must not leave the news there twice
    flash(message)
    return redirect(address, 303)

"""Taking in a key that arrives in a link, or is pasted."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from flask import abort, redirect, request, url_for

from webapp.web.cookies import Cookie
from webapp.web.tokens import TOKEN_LENGTH


def key_in(text: str, length: int = TOKEN_LENGTH) -> str:
    """A link may come with words or a full stop around it, and a key may come alone."""
    found = re.search(rf"(?:key=|^)([\w-]{{{length}}})(?![\w-])", unquote(text).strip(), re.ASCII)
    return found[1] if found else ""


def take_key(offer: Cookie, name: str = "key", find: Callable[[str], str] = key_in) -> str:
    """The key that this page was opened with, or "".

    It moves from the address into `offer` before anything can fail, so no page ever has it to pass
    on.
    """
    if name in request.args:
        offer.write(find(request.args[name]) or "unreadable")
        abort(redirect(url_for(request.endpoint or "", **request.view_args or {}), 303))
    return find(offer.read())

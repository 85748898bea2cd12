"""Cairtean: Scottish Gaelic through card games."""

from webapp.site import create_app

__all__ = ["create_app"]

"""Keeps whole pieces of pages, so that what many pages share is rendered once."""

from collections.abc import Callable, Hashable

from flask import Flask, request

from webapp.texts.edition import derived
from webapp.web.language import current

KEPT = 4096


@derived(most=KEPT)
def _rendered(macro: Callable[..., str], lang: str, mount: str, *arguments: Hashable) -> str:
    return macro(*arguments)


def cached_fragment(macro: Callable[..., str], *arguments: Hashable) -> str:
    """`macro|cached_fragment(a, b)` is `macro(a, b)`. What it renders may depend on its arguments,
    the edition, the page's language and the mount, and on nothing else."""
    return _rendered(macro, current(), request.script_root, *arguments)


def install(app: Flask) -> None:
    app.add_template_filter(cached_fragment)

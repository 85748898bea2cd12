"""Keeps pieces of pages, so that what many pages share is rendered once."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, cast

from flask import Flask, request

from webapp.texts.edition import Function, derived
from webapp.web.language import current

_PAGE = "cairtean.language_and_mount"


def _language_and_mount() -> tuple[str, str]:
    """A page asks a hundred times, and each of Flask's proxies is slow."""
    environ = request._get_current_object().environ  # type: ignore[attr-defined]
    if _PAGE not in environ:
        environ[_PAGE] = current(), request.root_path
    return cast("tuple[str, str]", environ[_PAGE])


def derived_for_page(most: int) -> Callable[[Function], Function]:
    """`derived`, for a result that also depends on the page's language and on the path under which
    the site is mounted, as anything with a label or a link does."""

    def decorate(work_out: Function) -> Function:
        @derived(most)
        def kept(_page: tuple[str, str], *arguments: Hashable) -> Any:
            return work_out(*arguments)

        @wraps(work_out)
        def for_this_page(*arguments: Hashable) -> Any:
            return kept(_language_and_mount(), *arguments)

        return cast(Function, for_this_page)

    return decorate


@derived_for_page(most=4096)
def cached_fragment(macro: Callable[..., str], *arguments: Hashable) -> str:
    """`macro|cached_fragment(a, b)` is `macro(a, b)`. What it renders may depend on its arguments,
    the edition, the page's language and the mount, and on nothing else."""
    return macro(*arguments)


def install(app: Flask) -> None:
    app.add_template_filter(cached_fragment)

"""The site's Jinja environment."""

import re
from collections.abc import MutableMapping
from typing import Any

import markupsafe
from flask.templating import Environment
from jinja2.compiler import CodeGenerator

_SPECIAL = re.compile(r"[&<>'\"]")


def escape(value: object) -> str:
    """For what a template prints. MarkupSafe would copy even what it has no need to change."""
    if type(value) is markupsafe.Markup or (type(value) is str and not _SPECIAL.search(value)):
        return value
    return markupsafe.escape(value)


class _Compiler(CodeGenerator):
    def visit_Template(self, *arguments: Any) -> None:
        super().visit_Template(*arguments)
        self.writeline(f"from {__name__} import escape")


class SiteEnvironment(Environment):
    code_generator_class = _Compiler

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja would chain an empty map in front, and walk the chain in Python at each import of
        a macro. That was a tenth of a page's time."""
        return super().make_globals(d) if d else self.globals

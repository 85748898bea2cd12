"""The site's Jinja environment."""

from collections.abc import MutableMapping
from typing import Any

import markupsafe
from flask.templating import Environment
from jinja2.compiler import CodeGenerator


def escape(value: object) -> markupsafe.Markup:
    """MarkupSafe would copy what is markup already, and most of a page is kept pieces of it."""
    return value if type(value) is markupsafe.Markup else markupsafe.escape(value)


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

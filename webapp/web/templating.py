"""The site's Jinja environment."""

from collections.abc import MutableMapping
from typing import Any

from flask.templating import Environment


class SiteEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja would chain an empty map in front, and walk the chain in Python at each import of
        a macro. That was a tenth of a page's time."""
        return super().make_globals(d) if d else self.globals

"""One button, and one way for a script to change a page."""

import re

from webapp.web.assets import PACKAGE


def holding(suffix, pattern):
    paths = PACKAGE.glob(f"**/static/**/*{suffix}")
    return {path.name for path in paths if re.search(pattern, path.read_text("utf-8"))}


def test_one_sheet_styles_the_button():
    assert holding(".css", r"\.button(?![\w-])") == {"02-button.css"}


def test_one_script_parses_html():
    assert holding(".js", r"DOMParser|innerHTML|outerHTML|insertAdjacentHTML") == {"patch.js"}


def test_one_script_of_the_pages_fetches():
    assert holding(".js", r"\bfetch\(") == {"patch.js", "worker.js"}

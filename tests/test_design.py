"""What import-linter cannot hold: the size of folders, and what shared code may know."""

import re
from collections import Counter
from pathlib import Path

import webapp
from webapp.games import GAMES

PACKAGE = Path(webapp.__file__).parent
SOURCES = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".html", ".js", ".css")]


def test_no_folder_is_crowded():
    modules = Counter(path.parent for path in PACKAGE.rglob("[!_]*.py"))
    assert {str(folder): count for folder, count in modules.items() if count > 17} == {}


def test_shared_code_knows_no_game():
    ids = "|".join(GAMES)
    telltale = re.compile(rf"""["']({ids})["'-]|\.({ids})\b|centre[12]|\b[ab]\.stock|Calum""")
    shared = [path for path in SOURCES if PACKAGE / "games" not in path.parents]
    found = {str(path): telltale.search(path.read_text("utf-8")) for path in shared}
    assert {path: match[0] for path, match in found.items() if match} == {}


def test_the_commonest_names_have_one_meaning_each():
    source = "\n".join(path.read_text("utf-8") for path in SOURCES if path.suffix == ".py")
    names = ("Step", "Word", "Passage", "Reason", "Game", "Seat")
    defined = re.findall(rf"^(?:class )?({'|'.join(names)})(?:[(:]| =)", source, re.MULTILINE)
    assert sorted(defined) == sorted(names)

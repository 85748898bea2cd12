"""The docs name everything that the product offers."""

import json
import re
from pathlib import Path, PurePosixPath

from webapp.cli import main
from webapp.features.play.settings import SETTINGS
from webapp.features.rules.address import DISPLAY_CHOICES
from webapp.games import GAMES

ROOT = Path(__file__).parent.parent
ADDRESSES = (ROOT / "docs/addresses.md").read_text("utf-8")


def test_every_route_is_listed(app):
    for rule in app.url_map.iter_rules():
        route = rule.rule.replace("any(gd, en):", "").replace("path:", "")
        folders = [f"`{folder}/…`" for folder in PurePosixPath(route).parents]
        assert any(listed in ADDRESSES for listed in (f"`{route}`", *folders)), route


def test_every_argument_of_a_game_is_listed():
    for name in {
        *(name for game in GAMES.values() for name in game.choices),
        *DISPLAY_CHOICES,
        *SETTINGS,
    }:
        assert f"| `{name}` |" in ADDRESSES


def test_every_command_and_flag_is_listed():
    docs = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    for name, command in main.commands.items():
        assert f"`cairtean {name}" in docs
        flags = [flag for option in command.params for flag in option.opts if flag[0] == "-"]
        assert all(f"`{flag}`" in docs for flag in flags)


def test_the_sample_record_is_real(client):
    (sample,) = json.loads(re.search(r"```json(.*?)```", ADDRESSES, re.DOTALL)[1])["steps"]
    real = client.get("/api/spit/402").json["steps"][2]
    assert sample["table"].items() <= real["table"].items()
    assert (sample["rules"], sample["say"].keys()) == (real["rules"], real["say"].keys())


def test_every_link_between_the_docs_leads_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"

"""The settings that an address can change: some are the match's, and some the person's."""

from collections.abc import Collection
from typing import get_args

from msgspec.structs import replace

from webapp.cards.game import Game
from webapp.features.play.match import Pace
from webapp.features.play.teaching import Level, Seated, Settings, Teaching
from webapp.features.rules import address

SETTINGS: dict[str, tuple[int | str, ...]] = {
    "pace": get_args(Pace),
    "say": ("off", "on"),
    "target": tuple(range(1, 26)),
    "computer": (),  # each game has its own
    "level": get_args(Level),
}


def settings_of(seated: Seated) -> Settings:
    """Those that its game offers."""
    match, teaching = seated.match, seated.teaching
    every: Settings = {
        "pace": match.pace,
        "say": "on" if teaching.says_moves else "off",
        "target": match.target,
        "computer": next(iter(match.computers.values()), ""),
        "level": teaching.level,
    }
    return {name: every[name] for name in match.game.coach.settings}


def read_settings(game: Game, names: Collection[str]) -> Settings:
    """Those of `names` that the address gives. A race has no levels, but it can be just played."""
    offered = {name: SETTINGS[name] or tuple(game.coach.computers) for name in (*names, "level")}
    chosen = address.read_choices(offered, address.to_the_rules(game))
    if "level" not in names and chosen.pop("level", "") == "aloud":
        chosen["say"] = "off"
    return chosen


def teaching_with(teaching: Teaching, chosen: Settings) -> Teaching:
    if "say" in chosen:
        teaching = replace(teaching, says_moves=chosen["say"] == "on")
    return replace(teaching, level=chosen.get("level", teaching.level))


def with_settings(seated: Seated, chosen: Settings) -> Seated:
    match = replace(
        seated.match, **{name: chosen[name] for name in ("pace", "target") if name in chosen}
    )
    if "computer" in chosen:
        match = replace(match, computers=dict.fromkeys(match.computers, chosen["computer"]))
    return replace(seated, match=match, teaching=teaching_with(seated.teaching, chosen))

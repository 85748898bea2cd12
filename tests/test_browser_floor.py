"""Holds the style sheets and scripts to the oldest browsers that must work, by MDN's data."""

import json
import re
from pathlib import Path

import pytest

from tests.needs import lacking

FLOOR = {"safari": 15.6, "safari_ios": 15.6, "firefox": 110, "chrome": 109}
ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "webapp"
SOURCES = sorted(path for path in PACKAGE.rglob("*") if path.suffix in (".css", ".js"))
DATA = ROOT / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"

# A browser that lacks one of these loses a nicety and nothing else.
HARMLESS = {
    *("accent-color", "cursor", "resize", "scrollbar-gutter", "text-wrap", "user-select", "zoom"),
    *("overscroll-behavior", "overflow-anchor", "forced-color-adjust", "print-color-adjust"),
    *("break-after", "break-before", "orphans", "widows", "hyphens", "size", "page", "@page"),
    *("forced-colors", "scripting", "outline", "::marker", "::selection"),
}
# Methods of ours that share a name with something new.
OUR_OWN = {"draw", "level"}
# What the data lists under a name that cannot be told from the source, or has only in a note.
KNOWN_FAULTS = {
    r"@media[^{]*[<>]": "a range in a media query",
    r"\dcq[iwbh]": "container units",
    r"text-decoration: \w+ ": "the text-decoration shorthand",
    r"new FormData\([^)]*,": "FormData's submitter",
    r"\(\?<[=!]": "lookbehind",
    r"AbortSignal\.": "AbortSignal's statics",
    r"\.aria[A-Z]": "ARIA reflection",
    r":popover-open|:has\(": "a selector that throws in a script, or voids a rule",
}


@pytest.fixture(scope="module")
def data():
    return json.loads(DATA.read_bytes()) if DATA.exists() else lacking("MDN's data: run `npm ci`")


def is_lacking(feature):
    def has(support, floor):
        for entry in support if isinstance(support, list) else [support]:
            added = str(entry["version_added"]).lstrip("≤")
            plain = not {"prefix", "flags", "alternative_name"} & set(entry)
            if plain and added[0].isdigit() and float(".".join(added.split(".")[:2])) <= floor:
                return True
        return False

    support = feature.get("__compat", {}).get("support", {})
    return not all(has(support[name], FLOOR[name]) for name in FLOOR if name in support)


def without_guarded_parts(source):
    """Comments, and the blocks that a browser enters only if it has what they use."""
    source = re.sub(r"(?s)/\*.*?\*/|(?<!:)//[^\n]*", "", source)
    return re.sub(r"(?ms)^( *)@supports .*?^\1}", "", source)


def css_faults(source, css):
    for block in re.findall(r"{([^{}]*)}", source):
        earlier = set()
        for name, value in re.findall(r"([\w-]+):\s([^;]*);", block):
            feature = css["properties"].get(name, {})
            used = {name: feature}
            used |= {word: feature.get(word, {}) for word in re.findall(r"[a-z-]+", value)}
            for function in re.findall(r"([a-z-]+)\(", value):
                used[function] = css["types"].get(function) or css["types"]["color"].get(
                    function, {}
                )
            # A second declaration of a property falls back on the first.
            if name not in earlier and name not in HARMLESS:
                yield from (f"{name}: {word}" for word in used if is_lacking(used[word]))
            earlier.add(name)
    for prelude in re.findall(r"([^{};]*){", source):
        for sign, name in re.findall(r"(@|::?)([a-z][a-z-]*)", prelude):
            feature = css["at-rules" if sign == "@" else "selectors"].get(name, {})
            if sign + name not in HARMLESS and is_lacking(feature):
                yield sign + name


def script_faults(source, data):
    """A member counts as lacking if it is in every interface that has one of its name."""
    owners = [*data["javascript"]["builtins"].values(), *data["api"].values()]
    # Calls only: one written with ?. asks for the member, and does not rely on it.
    for name in set(re.findall(r"\.([a-z]\w+)\(", source)) - OUR_OWN:
        members = [one[key] for one in owners for key in (name, f"{name}_static") if key in one]
        if members and all(map(is_lacking, members)):
            yield name


def faults(source, suffix, data):
    source = without_guarded_parts(source)
    found = css_faults(source, data["css"]) if suffix == ".css" else script_faults(source, data)
    return {*found, *(what for pattern, what in KNOWN_FAULTS.items() if re.search(pattern, source))}


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_nothing_needs_a_newer_browser(data, path):
    assert not faults(path.read_text("utf-8"), path.suffix, data)


@pytest.mark.parametrize(
    ("source", "suffix"),
    [
        ("a { container-type: inline-size; }", ".css"),
        ("a { color: color-mix(in srgb, red, blue); }", ".css"),
        ("a { grid-template-columns: subgrid; }", ".css"),
        ("@container (width: 1px) { a { color: red; } }", ".css"),
        ("form.requestSubmit();", ".js"),
        ("box.showPopover();", ".js"),
        ("cards.toSorted();", ".js"),
    ],
)
def test_a_newer_feature_is_noticed(data, source, suffix):
    assert faults(source, suffix, data)

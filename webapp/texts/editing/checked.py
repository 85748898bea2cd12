"""How much of the Gaelic has been checked, and by whom."""

import re
from collections.abc import Iterable

from webapp.texts.catalogue import say
from webapp.texts.editing.items import text_items
from webapp.texts.edition import Checks, derived, edition
from webapp.texts.sentence import LANGUAGES, Sentence

UNNAMED = "a fluent speaker"  # as `checked_by` has a speaker who chose not to be named


def as_checked_by(names: Iterable[str]) -> str:
    """Semicolons part the names, so one within a name gets a backslash."""
    return "; ".join(re.sub(r"[;\\]", r"\\\g<0>", name) for name in dict.fromkeys(names))


def names_in(checked_by: str) -> list[str]:
    escaped = re.findall(r"(?:\\.|[^;])+", checked_by)
    return [re.sub(r"\\([;\\])", r"\1", name.strip()) for name in escaped if name.strip()]


@derived(most=3)
def _checked(checks: Checks | None) -> dict[str, str]:
    if checks is None:
        return {}
    # A site that nobody has checked need not list its items to say so.
    any_named = any(b"checked_by" in body for body in edition().files.values())
    in_files = {item.id: item.checked_by for item in text_items().values()} if any_named else {}
    return {item_id: names for item_id, names in (in_files | dict(checks)).items() if names}


def checked_by(item_id: str) -> str:
    """Who has checked a word or sentence. Its own `checked_by` has only what the files say."""
    return _checked(edition().checks).get(item_id, "")


def _listed(names: Iterable[str]) -> Sentence:
    each = [say("a fluent speaker") if name == UNNAMED else Sentence(name, name) for name in names]
    gaelic, english = (", ".join(name[lang] for name in each) for lang in LANGUAGES)
    return Sentence(gaelic, english)


def checked_note(checkers: str) -> Sentence:
    """What to say of one word or sentence, given its `checked_by`."""
    if edition().checks is None:
        return say("There may be mistakes in it.")
    if names := names_in(checkers):
        return say("Checked by %(name)s.", name=_listed(names))
    return say("No fluent speaker has checked this entry.")


@derived(most=3)
def _statement(checks: Checks) -> Sentence:
    names = {name for checkers in set(_checked(checks).values()) for name in names_in(checkers)}
    if not names:
        return say("An AI model wrote the Gaelic. No fluent speaker has checked it.")
    return say(
        "An AI model wrote the Gaelic. Some of it was checked by %(names)s.",
        names=_listed(sorted(names)),
    )


def checked_statement() -> Sentence:
    """What to say wherever the Gaelic goes. With a count, each approval would change every page."""
    checks = edition().checks
    return say("An AI model wrote the Gaelic.") if checks is None else _statement(checks)


def checked_count() -> Sentence:
    if edition().checks is None:
        return Sentence("", "")
    done, total = len(_checked(edition().checks)), len(text_items())
    return say("Words and sentences checked: %(done)s of %(total)s.", done=done, total=total)

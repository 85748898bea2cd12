"""How much of the Gaelic has been checked, and by whom."""

from collections.abc import Iterable

from webapp.texts.catalogue import say
from webapp.texts.editing.items import text_items
from webapp.texts.edition import derived, edition
from webapp.texts.sentence import LANGUAGES, Sentence

BETWEEN_NAMES = "; "
UNNAMED = "a fluent speaker"  # as `checked_by` has a speaker who chose not to be named


def names_in(checked_by: str) -> list[str]:
    return [name.strip() for name in checked_by.split(BETWEEN_NAMES) if name.strip()]


def _checked_by(names: Iterable[str]) -> Sentence:
    each = [say("a fluent speaker") if name == UNNAMED else Sentence(name, name) for name in names]
    gaelic, english = (", ".join(name[lang] for name in each) for lang in LANGUAGES)
    return say("Checked by %(name)s.", name=Sentence(gaelic, english))


def checked_note(checked_by: str) -> Sentence:
    """What to say of one word or sentence."""
    names = names_in(checked_by)
    return _checked_by(names) if names else say("No fluent speaker has checked this entry.")


@derived()
def checked_statement() -> Sentence:
    """What to say of the whole site, wherever its Gaelic goes."""
    # A site that nobody has checked need not list its items to say so.
    any_named = any(b"checked_by" in body for body in edition().files.values())
    checked = [item for item in text_items().values() if item.checked_by] if any_named else []
    if not checked:
        return say("An AI model wrote the Gaelic. No fluent speaker has checked it.")
    parts = (
        say("An AI model wrote the Gaelic."),
        say(
            "Words and sentences checked: %(done)s of %(total)s.",
            done=len(checked),
            total=len(text_items()),
        ),
        _checked_by(sorted({name for item in checked for name in names_in(item.checked_by)})),
    )
    gaelic, english = (" ".join(part[lang] for part in parts) for lang in LANGUAGES)
    return Sentence(gaelic, english)

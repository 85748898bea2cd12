"""Holds the catalogues to the messages that the code and the templates really use."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath

from babel.messages import Message
from babel.messages.extract import extract_from_dir

from webapp.texts.catalogue import catalogue_paths, english_of, forms_of, read_po
from webapp.texts.edition import TRANSLATIONS
from webapp.texts.files import ContentError

PACKAGE = Path(__file__).parents[2]
METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
KEYWORDS = {
    "_": None,
    "gettext": None,
    "say": None,
    "ngettext": (1, 2),
    "say_count": (1, 2),
    "line": None,
    "counted_line": (1, 2),
}
PLURAL_FORMS = 4

MessageId = str | tuple[str, ...]


@cache
def used_messages() -> dict[MessageId, str]:
    """Each message id in the package, with a file that uses it."""
    options = {"**.html": {"silent": "false"}}
    found = extract_from_dir(PACKAGE, METHODS, options, KEYWORDS)
    return {message: filename for filename, _, message, _, _ in found}


def _id_of(message: Message) -> MessageId:
    return message.id if isinstance(message.id, str) else tuple(message.id)


def _faults_in(message: Message) -> Iterator[str]:
    forms = forms_of(message)
    if not all(forms) or (message.pluralizable and len(forms) != PLURAL_FORMS):
        yield "the translation is missing, or one of its four plural forms is"
    if message.fuzzy:
        yield "is marked fuzzy, so the site would show English"
    if _id_of(message) not in used_messages():
        yield "is stale: the site does not use it"


def catalogue_faults() -> Iterator[ContentError]:
    homes: dict[MessageId, PurePosixPath] = {}
    for path in catalogue_paths():
        for message in filter(english_of, read_po(path)):
            for fault in _faults_in(message):
                yield ContentError(path, english_of(message), fault)
            if homes.setdefault(_id_of(message), path) != path:
                fault = f"is also in {homes[_id_of(message)].name}"
                yield ContentError(path, english_of(message), fault)
    for used, filename in used_messages().items():
        if used not in homes:
            english = used if isinstance(used, str) else used[0]
            yield ContentError(
                TRANSLATIONS, english, f"is used in {filename} but is in no catalogue"
            )

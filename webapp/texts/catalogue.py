"""The Babel catalogues, compiled in memory so that no .mo file can go stale."""

import gettext
import io
import re
from pathlib import PurePosixPath

from babel.messages import Catalog, Message, mofile, pofile

from webapp.texts.edition import TRANSLATIONS, derived, edition
from webapp.texts.files import ContentError, read_text
from webapp.texts.sentence import Sentence

Values = dict[str, Sentence | str | int]

_STRING_LINE = re.compile(r'(msg[a-z_]+(\[\d+\])?\s+)?"([^"\\]|\\.)*"')


def catalogue_paths() -> list[PurePosixPath]:
    return edition().under(TRANSLATIONS, ".po")


def read_po(path: PurePosixPath) -> Catalog:
    lines = io.StringIO(read_text(path), newline=None).readlines()
    # Babel takes a line's last letter for its closing quote, whatever it is.
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#") and not _STRING_LINE.fullmatch(line):
            fault = 'the words must stand between two " marks. Write one inside them as \\"'
            raise ContentError(path, f"line {number}", fault)
    try:
        return pofile.read_po(lines, locale="gd", abort_invalid=True)
    except (pofile.PoFileError, ValueError, LookupError) as error:
        raise ContentError(path, "", str(error)) from None


def english_of(message: Message) -> str:
    return message.id if isinstance(message.id, str) else message.id[0]


def forms_of(message: Message) -> list[str]:
    """The Gaelic: one wording, or the four of a count."""
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def note_on(message: Message, name: str) -> str:
    """The text of a translator's comment such as `# checked_by: Màiri`."""
    notes = (comment.partition(":") for comment in message.user_comments)
    return next((text.strip() for key, _, text in notes if key.strip() == name), "")


def senses_of(message: Message) -> dict[str, str]:
    """Reads `# senses: a = relative, na = plural`."""
    pairs = (pair.partition("=") for pair in note_on(message, "senses").split(",") if pair)
    return {word.strip(): sense.strip() for word, _, sense in pairs}


class Catalogue:
    """Every .po file as one catalogue: a message stands in one file and serves the whole site."""

    def __init__(self) -> None:
        merged = Catalog(locale="gd")
        self._senses: dict[str, dict[str, str]] = {}
        for path in catalogue_paths():
            for message in filter(english_of, read_po(path)):
                merged[message.id] = message
                self._senses[english_of(message)] = senses_of(message)
        compiled = io.BytesIO()
        mofile.write_mo(compiled, merged)
        compiled.seek(0)
        self.translations = {
            "gd": gettext.GNUTranslations(compiled),
            "en": gettext.NullTranslations(),
        }

    def _filled(self, message: str, gaelic: str, english: str, values: Values) -> Sentence:
        def fill(wording: str, lang: str) -> str:
            return wording % {
                name: value[lang] if isinstance(value, Sentence) else value
                for name, value in values.items()
            }

        return Sentence(fill(gaelic, "gd"), fill(english, "en"), self._senses.get(message, {}))

    def say(self, message: str, values: Values) -> Sentence:
        return self._filled(message, self.translations["gd"].gettext(message), message, values)

    def say_count(self, singular: str, plural: str, num: int, values: Values) -> Sentence:
        gaelic = self.translations["gd"].ngettext(singular, plural, num)
        english = singular if num == 1 else plural
        return self._filled(singular, gaelic, english, {**values, "num": num})


@derived()
def catalogue() -> Catalogue:
    return Catalogue()


def say(message: str, /, **values: Sentence | str | int) -> Sentence:
    """A message in both languages. A value that is a Sentence goes in in the matching language."""
    return catalogue().say(message, values)


def say_count(singular: str, plural: str, num: int, /, **values: Sentence | str | int) -> Sentence:
    """As `say`, in the plural form that `%(num)s` calls for in each language."""
    return catalogue().say_count(singular, plural, num, values)

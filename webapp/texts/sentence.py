"""One thing said in both languages."""

import msgspec

LANGUAGES = ("gd", "en")


class Sentence(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    gd: str
    en: str
    # Which sense an ambiguous Gaelic word has here: {"a": "relative"}.
    senses: dict[str, str] = {}
    checked_by: str = ""
    # Needed in a list, so that a speaker's correction finds its sentence when the list changes.
    id: str = ""

    def __getitem__(self, lang: str) -> str:
        """The wording in one language. Jinja tries this first for `sentence[lang]`."""
        return {"gd": self.gd, "en": self.en}[lang]

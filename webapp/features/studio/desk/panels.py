"""All that the studio shows of one item."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from webapp.features.studio import queue
from webapp.features.studio.corrections.drafts import boxes, polite_of
from webapp.features.studio.corrections.ledger import Change, Ledger
from webapp.features.studio.desk.address import anchor_of
from webapp.features.studio.desk.places import TextPlace, place_of
from webapp.features.studio.sound.sayings import Saying, sayings_of
from webapp.gaelic.spelling import normalise
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import say
from webapp.texts.editing.checked import checked_by
from webapp.texts.editing.gaps import EXAMPLE_CARD, Placeholder, gaps_in, worked
from webapp.texts.editing.items import (
    EXERCISE_FIELDS,
    FORM_PREFIX,
    LIST_FIELDS,
    TextItem,
    text_items,
)
from webapp.texts.glossing.glosser import gloss
from webapp.texts.glossing.readings import GAP
from webapp.texts.glossing.usage import uses_of
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.grammar_terms import form_names
from webapp.texts.vocabulary.lexicon import Entry, lexicon

MOST_UNKNOWN = 6
MOST_EXAMPLES = 4


class Draft(NamedTuple):
    """What a speaker typed for an item, if it could not be saved, and why not."""

    item_id: str = ""
    typed: Mapping[str, str] = {}
    fault: str = ""


NO_DRAFT = Draft()


class FormField(NamedTuple):
    name: str
    label: Sentence
    text: str

    @property
    def is_list(self) -> bool:
        return self.name in LIST_FIELDS


def _label(item: TextItem, name: str) -> Sentence:
    if item.en_plural:
        english = worked(item, name).en
        return Sentence(english, english)
    if name.startswith(FORM_PREFIX):
        return form_names()[name.removeprefix(FORM_PREFIX)]
    return {
        "gender": say("Masculine or feminine"),
        "alternatives": say("Other right answers"),
        "alternative_plurals": say("Other plurals"),
        "also_en": say("Other meanings in English"),
        "respelling": say("The respelling"),
        "gap": say("The word that learners must choose"),
        "decoys": say("Wrong answers"),
        "also": say("Other right answers"),
        "pos": say("Kind of word"),
    }.get(name, say("Gaelic"))


def _unglossed(item: TextItem) -> list[str]:
    found = gloss(worked(item))
    return [normalise(one.text) for one in found if not one.readings and not one.text.isdigit()]


class Panel(NamedTuple):
    item: TextItem
    saying: Saying
    ledger: Ledger
    draft: Draft

    @property
    def anchor(self) -> str:
        return anchor_of(self.item.id)

    @property
    def checked_by(self) -> str:
        return checked_by(self.item.id)

    @property
    def place(self) -> TextPlace:
        return place_of(self.item)

    @property
    def question(self) -> Sentence | None:
        return None if self.checked_by else queue.open_questions().get(self.item.id)

    @property
    def examples(self) -> list[Sentence]:
        """One, or one for each form of a count. The pattern is shown with every suit."""
        if self.item.id == queue.PATTERN:
            return [card_name(card) for card in (EXAMPLE_CARD, "QH", "AC", "2D")]
        return [worked(self.item, name) for name in self.item.wordings]

    @property
    def exercise(self) -> list[FormField]:
        return self._shown(self.item.fields, EXERCISE_FIELDS)

    @property
    def entry(self) -> Entry | None:
        return lexicon()[self.item.id] if self.item.kind == "word" else None

    @property
    def polite(self) -> str:
        """The polite form that is worked out for a phrase, unless a speaker has given one."""
        return "" if "forms.polite" in self.item.fields else polite_of(self.item)

    @property
    def uses(self) -> list[Sentence]:
        """A frame with a few of its fillings, or a word in its shortest sentence."""
        if self.entry and GAP in self.entry.gd and self.saying.is_whole:
            spread = self.sayings[:: len(self.sayings) // MOST_EXAMPLES + 1]
            return [Sentence(one.gd, one.en) for one in spread]
        found = [use.sentence for use in uses_of(self.entry)] if self.entry else []
        return sorted(found, key=lambda one: len(one.gd))[:1]

    @property
    def gaps(self) -> list[Placeholder]:
        return gaps_in(self.item)

    @property
    def sayings(self) -> list[Saying]:
        return sayings_of(self.item.id)

    @property
    def boxes(self) -> list[FormField]:
        item = self.item
        return [FormField(name, _label(item, name), text) for name, text in boxes(item).items()]

    def _shown(self, fields: Mapping[str, str], names: Iterable[str]) -> list[FormField]:
        item = self.item._replace(fields=fields)
        return [
            FormField(name, _label(item, name), worked(item, name).gd)
            for name in names
            if fields.get(name) or name in self.item.fields
        ]

    @property
    def history(self) -> list[tuple[Change, list[FormField]]]:
        """The newest first, each with what it corrected."""
        changes = self.ledger.history(self.item.id)[::-1]
        return [(change, self._shown(change.approved, change.corrected)) for change in changes]

    @property
    def in_files(self) -> list[FormField]:
        """What the files say where the speakers say otherwise."""
        shipped = self.ledger.in_files(self.item.id)
        fields = shipped.fields if shipped else {}
        differing = {
            name: text for name, text in fields.items() if text != self.item.fields.get(name)
        }
        return self._shown(fields, differing)

    @property
    def unknown_words(self) -> list[str]:
        """Those that a correction has left without a gloss, in what had one for every word."""
        item, shipped = self.item, self.ledger.in_files(self.item.id)
        is_glossed = item.kind != "message" or queue.is_game_talk(item)
        if not (is_glossed and shipped and (words := _unglossed(item))):
            return []
        with self.ledger.files.in_use():
            return [] if _unglossed(shipped) else list(dict.fromkeys(words))[:MOST_UNKNOWN]

    @property
    def old_wording(self) -> str:
        """The wording that a correction replaced here, if other items still have it."""
        shipped = self.ledger.in_files(self.item.id)
        old = normalise(shipped.fields.get("gd", "")) if shipped else ""
        if not shipped or old in ("", normalise(self.item.fields["gd"])):
            return ""
        whole = re.compile(rf"(?<!\w){re.escape(old)}(?!\w)")
        others = (
            one.fields["gd"].lower() for one in text_items().values() if one.id != self.item.id
        )
        return worked(shipped).gd if any(map(whole.search, others)) else ""


def panel_of(item: TextItem, ledger: Ledger, draft: Draft) -> Panel:
    sayings = sayings_of(item.id)
    to_say = next((one for one in sayings if not queue.is_recorded(one)), sayings[0])
    return Panel(item, to_say, ledger, draft if draft.item_id == item.id else NO_DRAFT)

"""Orders all the site's Gaelic for a reviewer, the least evidenced first."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from webapp.texts.card_names import card_names
from webapp.texts.catalogue import say
from webapp.texts.checking.corpus import BETWEEN_FORMS, Passage, passage_of
from webapp.texts.editing.checked import checked_by
from webapp.texts.editing.gaps import worked
from webapp.texts.editing.items import TextItem, text_items
from webapp.texts.sentence import LANGUAGES, Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon

# Learners copy these sentences, so they are read before those of the notes and the interface.
_TAUGHT = "games"


class ReviewGroup(NamedTuple):
    id: str
    title: Sentence
    files: list[tuple[str, list[Passage]]]
    size: int


def _titles() -> dict[str, Sentence]:
    return {
        "coined": say("Terms that we coined"),
        "taught": say("Sentences of the rules and the game, from no source"),
        "written": say("Other sentences, from no source"),
        "unsourced": say("Everyday words that we did not look up"),
        "extended": say("Terms extended from another sense"),
        "seen": say("Terms seen outside card play"),
        "cards": say("Terms seen in card play"),
        "checked": say("Already checked"),
    }


def _group_of_entry(entry: Entry) -> str:
    return "cards" if entry.evidence == "seen" and entry.seen_in_card_play else entry.evidence


def _group_of_sentence(passage: Passage) -> str:
    if passage.path == card_names().path:
        return "coined"
    taught = passage.path.parent.name == _TAUGHT
    return "taught" if taught else "written"


def _as_examples(item: TextItem) -> Passage:
    examples = [worked(item, name, "[{}]") for name in item.wordings]
    gaelic, english = (BETWEEN_FORMS.join(one[lang] for one in examples) for lang in LANGUAGES)
    sentence = Sentence(gaelic, english, checked_by=checked_by(item.id))
    return Passage(sentence, item.path, item.id.partition(":")[2])


def _as_checked(entry: Entry) -> Passage:
    return passage_of(replace(entry, checked_by=checked_by(entry.id)))


def review_groups() -> list[ReviewGroup]:
    sentences = (_as_examples(item) for item in text_items().values() if item.kind != "word")
    placed = [(_group_of_sentence(passage), passage) for passage in sentences]
    placed += [(_group_of_entry(entry), _as_checked(entry)) for entry in lexicon()]
    members = defaultdict(list)
    for group, passage in placed:
        members["checked" if passage.sentence.checked_by else group].append(passage)
    return [
        ReviewGroup(
            group,
            title,
            [(file, list(rows)) for file, rows in groupby(members[group], lambda row: row.file)],
            len(members[group]),
        )
        for group, title in _titles().items()
        if members[group]
    ]

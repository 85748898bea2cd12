"""What a learner has asked to practise: what is due, a topic, or a list of words."""

import re
from collections.abc import Iterable, Sequence

import msgspec

from webapp.learning import gaps, instructions
from webapp.learning.syllabus import Item, course, items, topics

MOST_WORDS = 100
DUE, NEW = "due", "new"
# Topics that are one kind of exercise, across the words that have it.
FOCUSES = {"gaps": "gap", "instructions": "instruction"}


class Scope(msgspec.Struct, frozen=True, array_like=True):
    topic: str = DUE
    words: tuple[str, ...] = ()

    @property
    def focus(self) -> str:
        return FOCUSES.get(self.topic, "")

    @property
    def arguments(self) -> dict[str, str]:
        """The query of the address that asks for this."""
        return {"words": ",".join(self.words)} if self.words else {"topic": self.topic}

    def members(self) -> Sequence[Item]:
        """In the order of teaching."""
        if self.words:
            return [items()[word] for word in self.words if word in items()]
        if self.focus == "gap":
            return [item for item in course() if gaps.gaps_for(item.id)]
        if self.focus == "instruction":
            able = [item for item in course() if instructions.words_needed(item) is not None]
            return sorted(able, key=lambda item: item.kind == "card")
        return topics().get(self.topic) or course()


def is_topic(topic: str) -> bool:
    return topic in (DUE, NEW) or topic in FOCUSES or topic in topics()


def find_words(lists: Iterable[str]) -> tuple[tuple[str, ...], list[str]]:
    """The ids in a link as a teacher might type it: those that we have, and those that we lack."""
    asked = dict.fromkeys(re.findall(r"[^\s,;]+", " ".join(lists).lower()))
    ids = {word.lower(): word for word in items()} if asked else {}
    return tuple(ids[word] for word in asked if word in ids), [w for w in asked if w not in ids]

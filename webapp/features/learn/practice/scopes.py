"""What a learner has asked to practise: what is due, a topic, or a list of words."""

import re
from collections.abc import Iterable, Sequence

import msgspec

from webapp.questions.exercises import exercises_for
from webapp.questions.syllabus import Item, items, practice_course, practice_topics
from webapp.texts.catalogue import say
from webapp.texts.edition import derived
from webapp.texts.sentence import Sentence

MOST_WORDS = 100
DUE, NEW = "due", "new"
# What a sentence or a mail program leaves around a link.
_PUNCTUATION = " .,;:!?…'\"‘’“”()[]<>*"


@derived()
def focuses() -> dict[str, Sentence]:
    """The topics that are one kind of exercise, across the words that have it, and their titles."""
    return {
        "questions": say("Asking and answering"),
        "sentences": say("Building sentences"),
        "replies": say("Replies"),
        "gaps": say("Gaps in the rules"),
        "instructions": say("Following instructions"),
    }


@derived()
def _in_focus(topic: str) -> list[Item]:
    able = [
        item for item in practice_course() if any(one.topic == topic for one in exercises_for(item))
    ]
    return sorted(able, key=lambda item: item.kind == "card")


class Scope(msgspec.Struct, frozen=True, array_like=True):
    topic: str = DUE
    words: tuple[str, ...] = ()

    @property
    def focus(self) -> str:
        return self.topic if self.topic in focuses() else ""

    @property
    def arguments(self) -> dict[str, str]:
        """The query of the address that asks for this."""
        return {"words": ",".join(self.words)} if self.words else {"topic": self.topic}

    def members(self) -> Sequence[Item]:
        """In the order of teaching."""
        if self.words:
            return [items()[word] for word in self.words if word in items()]
        return (
            _in_focus(self.focus)
            if self.focus
            else practice_topics().get(self.topic) or practice_course()
        )


def as_meant(argument: str) -> str:
    return argument.strip(_PUNCTUATION).lower()


def is_topic(topic: str) -> bool:
    return topic in (DUE, NEW) or topic in focuses() or topic in practice_topics()


def find_words(lists: Iterable[str]) -> tuple[tuple[str, ...], list[str]]:
    """The ids in a link as a teacher might type it: those that we have, and those that we lack."""
    asked = dict.fromkeys(filter(None, map(as_meant, re.split(r"[\s,;]+", " ".join(lists)))))
    ids = {word.lower(): word for word in items()} if asked else {}
    return tuple(ids[word] for word in asked if word in ids), [w for w in asked if w not in ids]

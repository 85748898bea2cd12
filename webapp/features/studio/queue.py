"""The order in which a speaker meets the items, and how far the speakers have got."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from webapp.features.learn.lessons import path
from webapp.features.learn.lessons.screens import path_of
from webapp.features.studio.corrections.ledger import Ledger
from webapp.features.studio.sound.sayings import Saying, sayings_of
from webapp.texts.catalogue import say
from webapp.texts.checking.narration import GAME_CATALOGUES
from webapp.texts.editing.checked import checked_by
from webapp.texts.editing.items import TextItem, text_items
from webapp.texts.edition import derived, edition
from webapp.texts.notes import first_phrases
from webapp.texts.recordings.lookup import as_spoken, recording_saying
from webapp.texts.recordings.public_clips import VOICES
from webapp.texts.sentence import Sentence
from webapp.texts.table_card import table_cards
from webapp.texts.vocabulary.lexicon import lexicon

PATTERN = "cards:pattern"
# What a beginner says or hears in their first game.
FIRST_TALK = ("do-you-have", "yes-tha", "no-chan-eil", "here-you-are", "i-got")


class Coverage(NamedTuple):
    done: int
    total: int


@derived()
def open_questions() -> dict[str, Sentence]:
    """What we most need a speaker to settle, by item."""
    suit = say("Is this what card players call this suit?")
    phrase = say("Is this what you would say of a card?")
    pattern = say("We found no name for a whole card, so we made this pattern. Would you say it?")
    return {
        PATTERN: pattern,
        "spades": suit,
        "clubs": suit,
        "turn-over": phrase,
        "face-down": phrase,
    }


def _with_ids(ids: Iterable[str]) -> list[TextItem]:
    return [text_items()[item_id] for item_id in dict.fromkeys(ids) if item_id in text_items()]


def _taught() -> Iterator[str]:
    """The ids of what the first lessons ask a learner to say, in their order."""
    sources = defaultdict(list)
    for item in text_items().values():
        if item.path != VOICES and (item.kind == "sentence" or item.fields.get("pos") == "phrase"):
            for saying in sayings_of(item.id):
                sources[as_spoken(saying.gd)].append(item.id)
    for taught in path.first_evening():
        if taught.item and taught.item.entry:
            yield taught.item.id
        yield from sources[as_spoken(taught.sentence.gd)]


@derived()
def _said_first() -> list[TextItem]:
    at_the_table = (one.id for card in table_cards().values() for one in card.phrases)
    talk = [*FIRST_TALK, *first_phrases(), *at_the_table]
    return _with_ids([*open_questions(), *_taught(), *talk])


@derived()
def first_evening() -> list[TextItem]:
    """What a beginner says, and then the captions and the lessons' own text."""
    early = [path_of(lesson.id) for lesson in path.lessons().values() if lesson.is_first_evening]
    # A caption cannot be checked until its clip is there to be heard.
    captions = [VOICES] if any(one.public for one in edition().recordings) else []
    read = [
        item for file in (*captions, *early) for item in text_items().values() if item.path == file
    ]
    return _with_ids(item.id for item in (*_said_first(), *read))


def is_game_talk(item: TextItem) -> bool:
    return item.path.parent == GAME_CATALOGUES


def _lateness(item: TextItem) -> int:
    """Learners copy the words and sentences of the games, and only read the rest."""
    if item.path == VOICES:
        return 6
    if item.kind == "word":
        return 0 if lexicon().topics[lexicon()[item.id].topic].card_table else 4
    if item.kind == "message":
        return 1 if is_game_talk(item) else 5
    return 2 if item.path.parent.name in ("games", "lessons") else 3


@derived()
def to_check() -> list[TextItem]:
    return _with_ids(
        item.id for item in (*first_evening(), *sorted(text_items().values(), key=_lateness))
    )


def _to_say(some: Iterable[TextItem]) -> list[Saying]:
    """Each wording once. A public clip's caption has its sound already."""
    spoken = (item for item in some if item.path != VOICES)
    by_wording: dict[str, Saying] = {}
    for saying in (one for item in spoken for one in sayings_of(item.id) if one.is_whole):
        by_wording.setdefault(as_spoken(saying.gd), saying)
    return list(by_wording.values())


@derived()
def first_sayings() -> list[Saying]:
    """Of the 52 cards, the questions by name and the like, only those that a lesson has."""
    taught = {as_spoken(one.sentence.gd) for one in path.first_evening()}
    return [
        one for one in _to_say(_said_first()) if not one.can_wait or as_spoken(one.gd) in taught
    ]


@derived()
def to_record() -> list[Saying]:
    later = _to_say([text_items()[PATTERN], *(item for item in to_check() if _lateness(item) < 4)])
    return list({saying.id: saying for saying in (*first_sayings(), *later)}.values())


def is_recorded(saying: Saying) -> bool:
    recording = recording_saying(saying.gd)
    return recording is not None and not recording.public


def _round_from(ids: list[str], after: str) -> list[str]:
    """The others, going round to the start for what was skipped."""
    if after not in ids:
        return ids
    return ids[ids.index(after) + 1 :] + ids[: ids.index(after)]


def next_to_check(ledger: Ledger, after: str = "") -> TextItem | None:
    """What a release has reworded comes first."""
    flagged = ledger.reworded()
    ids = list(dict.fromkeys([*flagged, *(item.id for item in to_check())]))
    waiting = _with_ids(_round_from(ids, after))
    return next((item for item in waiting if not checked_by(item.id) or item.id in flagged), None)


def next_to_record(after: str = "") -> Saying | None:
    by_id = {saying.id: saying for saying in to_record()}
    waiting = (by_id[saying_id] for saying_id in _round_from(list(by_id), after))
    return next((saying for saying in waiting if not is_recorded(saying)), None)


def checked(some: Sequence[TextItem]) -> Coverage:
    return Coverage(sum(bool(checked_by(item.id)) for item in some), len(some))


def recorded(some: Sequence[Saying]) -> Coverage:
    return Coverage(sum(map(is_recorded, some)), len(some))

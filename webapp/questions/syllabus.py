"""Everything that can be practised, and the order in which a newcomer meets it."""

from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Literal, NamedTuple

import msgspec

from webapp.cards.pack import PACK, RANKS, SUITS, Card
from webapp.questions.drills import Drill, drills
from webapp.texts.card_names import card_name, card_names, rank_of, suit_of
from webapp.texts.catalogue import say
from webapp.texts.edition import CONTENT, derived
from webapp.texts.files import read_tables
from webapp.texts.glossing.glosser import gloss
from webapp.texts.notes import grammar_notes
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import Entry, lexicon

CARDS_TOPIC = "cards"
INTERFACE_TOPIC = "interface"
GRAMMAR_TOPIC = "grammar-"  # and a note's id
COLOURS = {"red": ("H", "D"), "black": ("S", "C")}
# With these, a learner can follow an instruction.
EARLY_WORDS = ("card", "red", "black", "play", "pile", "left", "right", "slap", "turn-over")

Kind = Literal["word", "rank", "suit", "colour", "number", "card", "sentence"]
Picture = tuple[str, ...]  # cards, or the letters of suits


class Count(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    cards: Annotated[int, msgspec.Meta(ge=1, le=20)]
    phrase: Sentence


class Item(NamedTuple):
    """A word of the lexicon, a whole card or a sentence. A review names it by its id."""

    id: str
    kind: Kind
    topic: str
    name: Sentence
    entry: Entry | None = None
    picture: Picture = ()
    counted: Count | None = None
    # What must be met first.
    needs: tuple[str, ...] = ()
    drill: Drill | None = None


def card_id(card: Card) -> str:
    return f"card-{card}"


@derived()
def read_counts() -> dict[str, Count]:
    return read_tables(CONTENT / "counting.toml", Count)


def _words() -> Iterator[Item]:
    ranks = {entry.id: rank for rank, entry in card_names().ranks.items()}
    suits = {entry.id: suit for suit, entry in card_names().suits.items()}
    counts = read_counts()
    for entry in lexicon():
        item = Item(entry.id, "word", entry.topic, Sentence(entry.gd, entry.en), entry)
        if rank := ranks.get(entry.id):
            yield item._replace(kind="rank", picture=tuple(rank + suit for suit in "SHCD"))
        elif suit := suits.get(entry.id):
            yield item._replace(kind="suit", picture=(suit,))
        elif entry.id in COLOURS:
            yield item._replace(kind="colour", picture=COLOURS[entry.id])
        elif count := counts.get(entry.id):
            yield item._replace(kind="number", picture=("as",) * count.cards, counted=count)
        else:
            yield item


def _cards() -> Iterator[Item]:
    # Thirteen and four share no factor, so this visits every card, changing both halves each time.
    for place in range(len(PACK)):
        card = RANKS[place * 5 % len(RANKS)] + SUITS[place % len(SUITS)]
        needs = (suit_of(card).id, rank_of(card).id)
        yield Item(card_id(card), "card", CARDS_TOPIC, card_name(card), None, (card,), None, needs)


def _sentences() -> Iterator[Item]:
    for drill in drills():
        topic = GRAMMAR_TOPIC + drill.note
        yield Item(f"sentence-{drill.id}", "sentence", topic, drill.sentence, drill=drill)


@derived()
def items() -> dict[str, Item]:
    return {item.id: item for item in chain(_words(), _cards(), _sentences())}


@derived()
def topics() -> dict[str, tuple[Item, ...]]:
    """The lexicon's topics in its order, with the whole cards after the suits."""
    order = list(lexicon().topics)
    order.insert(order.index("suits") + 1 if "suits" in order else 0, CARDS_TOPIC)
    return _members_of(order)


@derived()
def grammar_topics() -> dict[str, tuple[Item, ...]]:
    return _members_of([GRAMMAR_TOPIC + note for note in grammar_notes()])


def _worth_asking(members: tuple[Item, ...]) -> tuple[Item, ...]:
    """Without a name that is the same in both languages."""
    return tuple(item for item in members if not (item.entry and item.entry.is_english))


@derived()
def practice_topics() -> dict[str, tuple[Item, ...]]:
    return {
        topic: _worth_asking(members) for topic, members in (topics() | grammar_topics()).items()
    }


def _members_of(order: list[str]) -> dict[str, tuple[Item, ...]]:
    found = {topic: tuple(i for i in items().values() if i.topic == topic) for topic in order}
    return {topic: members for topic, members in found.items() if members}


def is_offered(topic: str) -> bool:
    """The site's own buttons and headings are nothing to learn, though old links still ask them."""
    return topic != INTERFACE_TOPIC


def is_card_table(topic: str) -> bool:
    return topic == CARDS_TOPIC or (topic in topics() and lexicon().topics[topic].card_table)


def words_used(sentence: Sentence) -> dict[str, str]:
    """The ids of its card-table words, each with its spelling there."""
    known = ((word.reading.entry, word.text) for word in gloss(sentence) if word.reading)
    return {entry.id: text for entry, text in known if is_card_table(entry.topic)}


@derived()
def course() -> tuple[Item, ...]:
    """Suits and ranks first. Each topic is then spread evenly, so that a sitting is a mixture."""
    first = [item for kind in ("suit", "rank") for item in items().values() if item.kind == kind]
    places = {
        item.id: place / len(members)
        for topic, members in topics().items()
        if is_card_table(topic)
        for place, item in enumerate(member for member in members if member not in first)
    }
    places |= {word: 0.01 * place for place, word in enumerate(EARLY_WORDS) if word in places}
    return (*first, *(items()[word] for word in sorted(places, key=places.__getitem__)))


@derived()
def practice_course() -> tuple[Item, ...]:
    return _worth_asking(course())


def topic_title(topic: str) -> Sentence:
    if topic in grammar_topics():
        return grammar_notes()[topic.removeprefix(GRAMMAR_TOPIC)].title
    return say("All 52 cards") if topic == CARDS_TOPIC else lexicon().topics[topic].title

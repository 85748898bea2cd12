"""What can be shown in place of its English: a card, a rank, a suit, a colour or a number."""

from dataclasses import replace
from functools import partial

from webapp.cards.pack import SUITS, Card
from webapp.questions.exercises.parts import Draw, Exercise
from webapp.questions.exercises.rivals import among_rivals
from webapp.questions.marking import Marking, mark_card, mark_count, mark_word
from webapp.questions.question import Box, Option, PromptLine, Question
from webapp.questions.syllabus import Item, Kind, card_id, read_counts, words_used
from webapp.texts.card_names import accepted_names
from webapp.texts.catalogue import say
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import lexicon

_PICTURED: tuple[Kind, ...] = ("card", "rank", "suit", "colour")


def _is_pictured(item: Item) -> bool:
    return item.kind in _PICTURED


def _is_counted(item: Item) -> bool:
    return item.counted is not None


def _which(kind: Kind) -> Sentence:
    return {
        "card": say("Which card is this?"),
        "rank": say("Which rank is this?"),
        "suit": say("Which suit is this?"),
        "colour": say("Which colour are these?"),
    }[kind]


def _mark_card(answer: str, card: Card) -> Marking:
    """A wrong name counts against the card, and against the half of it that was wrong."""
    marking = mark_card(answer, card)
    return marking._replace(missed=(card_id(card), *marking.missed))


def _name(item: Item, draw: Draw) -> Question:
    entry, card = item.entry, item.picture[0]
    return Question(
        item=item,
        uses=item.needs,
        task=_which(item.kind),
        picture=item.picture,
        described=item.name.en,
        control=Box(say("Type it in Gaelic")),
        accepted=entry.answers if entry else accepted_names(card),
        marker=partial(mark_word, entry=entry) if entry else partial(_mark_card, card=card),
        solution=item.name,
    )


def _choose_name(item: Item, draw: Draw) -> Question:
    choice = among_rivals(item, draw, lambda one: Option(one.name.gd, one.name))
    return replace(_name(item, draw), control=choice)


def _pick(item: Item, draw: Draw) -> Question:
    suit = draw.chance.choice(SUITS)

    def pictured(one: Item) -> Option:
        picture = (one.picture[0][0] + suit,) if one.kind == "rank" else one.picture
        return Option("".join(picture), one.name, picture)

    return replace(
        _name(item, draw),
        task=say("Pick the picture"),
        lines=(PromptLine(item.name.gd, "gd"),),
        picture=(),
        control=among_rivals(item, draw, pictured),
        accepted=(pictured(item).value,),
    )


def _count(item: Item, draw: Draw) -> Question:
    count, number = read_counts()[item.id], lexicon()[item.id]
    return Question(
        item=item,
        uses=tuple(words_used(count.phrase)),
        task=say("How many are there?"),
        picture=item.picture,
        described=count.phrase.en,
        control=Box(say("The number and the noun, in Gaelic")),
        accepted=(count.phrase.gd,),
        marker=partial(mark_count, phrase=count.phrase.gd, number=number, how_many=count.cards),
        solution=count.phrase,
    )


def _choose_count(item: Item, draw: Draw) -> Question:
    def counted(one: Item) -> Option:
        phrase = read_counts()[one.id].phrase
        return Option(phrase.gd, phrase)

    return replace(_count(item, draw), control=among_rivals(item, draw, counted))


PICK = Exercise("pick", _pick, _is_pictured, dict.fromkeys(_PICTURED, (0,)))
CHOOSE_NAME = Exercise("choose-name", _choose_name, _is_pictured, dict.fromkeys(_PICTURED, (1,)))
NAME = Exercise("name", _name, _is_pictured, dict.fromkeys(_PICTURED, (2, 3, 4)))
CHOOSE_COUNT = Exercise("choose-count", _choose_count, _is_counted, {"number": [1]})
COUNT = Exercise("count", _count, _is_counted, {"number": [2, 3, 4]})

"""The questions of the card table, for a game, a lesson or practice: say this, name that, reply."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from webapp.cards.pack import Card
from webapp.cards.wording import CardName, Phrase
from webapp.questions.exercises.parts import Draw
from webapp.questions.exercises.pictures import CHOOSE_NAME, NAME
from webapp.questions.ladder import Rung
from webapp.questions.marking import Marking, mark_card, mark_phrase
from webapp.questions.question import Box, Choice, Control, Option, PromptLine, Question, Tiles
from webapp.questions.syllabus import Picture, card_id, items
from webapp.questions.tiles import tiles_for, words_of
from webapp.texts.card_names import card_name, rank_of
from webapp.texts.catalogue import say
from webapp.texts.wording import ids_in, translate

WRONG_PHRASES = 2
_SAYING: dict[Rung, str] = {"choose": "say-chosen", "build": "say-tiles", "type": "say-typed"}


def _option(phrase: Phrase) -> Option:
    return Option(translate(phrase).gd, translate(phrase))


def _described(cards: Picture) -> str:
    return ", ".join(card_name(card).en for card in cards)


def _control(phrase: Phrase, others: Sequence[Phrase], rung: Rung, chance: Random) -> Control:
    wrong = chance.sample(others, min(WRONG_PHRASES, len(others)))
    if rung == "choose":
        return Draw(chance).choice_of([*map(_option, (phrase, *wrong))])
    if rung == "build":
        spare = [word for other in wrong for word in words_of(translate(other).gd)]
        return Tiles(tiles_for(translate(phrase).gd, spare, chance))
    return Box(say("Type it in Gaelic"))


def _mark_said(answer: str, phrase: Phrase) -> Marking:
    """Where no one part is at fault, as with "I don't know", all of them were missed."""
    marking = mark_phrase(answer, phrase)
    if marking.verdict == "wrong" and not marking.missed:
        return marking._replace(missed=ids_in(phrase))
    return marking


def ask_to_say(
    phrase: Phrase, others: Sequence[Phrase], rung: Rung, chance: Random, cards: Picture = ()
) -> Question:
    """`others` are wrong things to say, for the options and spare tiles. `cards` are shown."""
    frame, *filled = ids_in(phrase)
    said = translate(phrase)
    filled[:0] = [card_id(one.card) for one in phrase.fillings if isinstance(one, CardName)]
    return Question(
        item=items()[filled[0] if filled else frame],
        uses=(frame, *filled),
        exercise=_SAYING[rung],
        task=say("What is this in Gaelic?"),
        lines=(PromptLine(said.en, "en"),),
        picture=cards,
        described=_described(cards),
        control=_control(phrase, others, rung, chance),
        accepted=(said.gd,),
        marker=partial(_mark_said, phrase=phrase),
        solution=said,
    )


def ask_to_reply(
    heard: Phrase, reply: Phrase, offered: Sequence[Phrase], cards: Picture = ()
) -> Question:
    """`offered` has the right reply among the others, in the order in which they are shown."""
    return Question(
        item=items()[reply.id],
        uses=(*ids_in(reply), *ids_in(heard)),
        exercise="say-reply",
        task=say("Pick the reply that fits"),
        lines=(PromptLine(translate(heard).gd, "gd"),),
        picture=cards,
        described=_described(cards),
        control=Choice(tuple(map(_option, offered))),
        accepted=(translate(reply).gd,),
        marker=partial(_mark_said, phrase=reply),
        solution=translate(reply),
        context=translate(heard),
    )


def ask_to_name(card: Card, rung: Rung, chance: Random) -> Question:
    """The rank alone is chosen, then the whole name, which is then typed."""
    task = say("What is this card called in Gaelic?")
    if rung != "choose":
        exercise = NAME if rung == "type" else CHOOSE_NAME
        return replace(exercise.question(items()[card_id(card)], Draw(chance)), task=task)
    rank = CHOOSE_NAME.question(items()[rank_of(card).id], Draw(chance))

    def mark(answer: str) -> Marking:
        whole = mark_card(answer, card)  # more than the rank is welcome
        return whole if whole.verdict == "right" else rank.marker(answer)

    return replace(rank, task=task, picture=(card,), described=card_name(card).en, marker=mark)

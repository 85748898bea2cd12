"""Talk at the table: asking for a rank, answering from a hand, and the reply that fits."""

from dataclasses import replace
from functools import partial
from random import Random

from webapp.cards.pack import RANKS, SUITS
from webapp.questions.drills import replies
from webapp.questions.exercises.parts import (
    Box,
    Choice,
    Exercise,
    Option,
    PromptLine,
    Question,
    Tiles,
    shuffled,
)
from webapp.questions.marking import mark_gaelic, mark_sentence
from webapp.questions.syllabus import Item, items
from webapp.questions.tiles import tiles_for
from webapp.texts.card_names import card_name, rank_of
from webapp.texts.catalogue import say
from webapp.texts.glossing.readings import GAP
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import lexicon

ASKING, YES, NO = "do-you-have", "yes-tha", "no-chan-eil"
I_HAVE = "agam-have"
HAND_SIZE = 4


def _is_rank(item: Item) -> bool:
    return item.kind == "rank" and all(word in items() for word in (ASKING, YES, NO, I_HAVE))


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _questions_for(item: Item) -> tuple[str, ...]:
    return tuple(_capital(frame.replace(GAP, item.name.gd)) for frame in lexicon()[ASKING].answers)


def _question_for(item: Item) -> Sentence:
    rank = f"{'an' if item.name.en[0] in 'aeiou' else 'a'} {item.name.en}"
    return Sentence(_questions_for(item)[0], _capital(lexicon()[ASKING].en.replace(GAP, rank)))


def _others(item: Item, chance: Random, count: int) -> list[str]:
    return chance.sample([rank for rank in RANKS if rank != item.picture[0][0]], count)


def _option(word: str) -> Option:
    return Option(items()[word].name.gd, items()[word].name)


def _hand(item: Item, chance: Random) -> Question:
    held = chance.random() < 0.5
    ranks = _others(item, chance, HAND_SIZE)
    if held:
        ranks[0] = item.picture[0][0]
    hand = tuple(rank + chance.choice(SUITS) for rank in sorted(ranks, key=RANKS.index))
    asked, reply = _question_for(item), items()[YES if held else NO].name
    return Question(
        item=item,
        task=say("These are your cards. Answer the question."),
        lines=(PromptLine(asked.gd, "gd"),),
        picture=hand,
        described=", ".join(card_name(card).en for card in hand),
        control=Choice((_option(YES), _option(NO))),
        accepted=(reply.gd,),
        marker=partial(mark_gaelic, accepted=[reply.gd]),
        solution=reply,
        context=asked,
    )


def _ask_typed(item: Item, chance: Random) -> Question:
    return Question(
        item=item,
        task=say("Ask for this rank"),
        lines=(PromptLine(_capital(lexicon()[ASKING].en), "en", aside=True),),
        picture=item.picture,
        described=item.name.en,
        control=Box(say("Type it in Gaelic")),
        accepted=_questions_for(item),
        marker=partial(mark_sentence, accepted=_questions_for(item)),
        solution=_question_for(item),
    )


def _ask_tiles(item: Item, chance: Random) -> Question:
    decoys = [rank_of(rank).gd for rank in _others(item, chance, 2)]
    tiles = tiles_for(_question_for(item).gd, [*decoys, lexicon()[I_HAVE].gd], chance)
    return replace(_ask_typed(item, chance), control=Tiles(tiles))


def _reply(item: Item, chance: Random) -> Question:
    reply = replies()[item.id]
    said = items()[chance.choice(reply.after)].name
    return Question(
        item=item,
        task=say("Pick the reply that fits"),
        lines=(PromptLine(said.gd, "gd"),),
        control=shuffled([_option(word) for word in (item.id, *reply.decoys)], chance),
        accepted=(item.name.gd,),
        marker=partial(mark_gaelic, accepted=[item.name.gd]),
        solution=item.name,
        context=said,
    )


def _words_of_asking(item: Item) -> tuple[str, ...]:
    return ASKING, YES, NO


HAND = Exercise("hand", _hand, _is_rank, {"rank": [3, 4]}, _words_of_asking, "questions")
ASK_TILES = Exercise(
    "ask-tiles", _ask_tiles, _is_rank, {"rank": [3]}, _words_of_asking, "questions"
)
ASK_TYPED = Exercise(
    "ask-typed", _ask_typed, _is_rank, {"rank": [4]}, _words_of_asking, "questions"
)
REPLY = Exercise(
    "reply",
    _reply,
    fits=lambda item: item.id in replies(),
    levels={"word": [3, 4]},
    needs=lambda item: replies()[item.id].after,
    topic="replies",
)

"""Talk at the table: asking for a rank, answering from a hand, and the reply that fits."""

from dataclasses import replace
from functools import partial

from webapp.cards.pack import RANKS, SUITS
from webapp.cards.wording import OneOfRank, Phrase
from webapp.questions.drills import replies
from webapp.questions.exercises.parts import Ask, Draw, Exercise
from webapp.questions.ladder import Rung
from webapp.questions.question import Question
from webapp.questions.syllabus import Item, items
from webapp.questions.talk import ask_to_reply, ask_to_say
from webapp.texts.catalogue import say

ASKING, YES, NO = "do-you-have", "yes-tha", "no-chan-eil"
HAND_SIZE = 4


def _is_rank(item: Item) -> bool:
    return item.kind == "rank" and all(word in items() for word in (ASKING, YES, NO))


def _rank(item: Item) -> str:
    return item.picture[0][0]


def _asking_for(item: Item) -> Phrase:
    return Phrase(ASKING, (OneOfRank(_rank(item)),))


def _other_ranks(item: Item, draw: Draw) -> list[Item]:
    ranks = (other for other in items().values() if other.kind == "rank")
    return [other for other in ranks if other.id != item.id and draw.allows(other)]


def _hand(item: Item, draw: Draw) -> Question:
    reply = draw.saying or draw.chance.choice((YES, NO))
    held = draw.few(_other_ranks(item, draw), HAND_SIZE)
    if reply == YES:
        held[:1] = [item]
    ranks = sorted(map(_rank, held), key=RANKS.index)
    hand = tuple(rank + draw.chance.choice(SUITS) for rank in ranks)
    asked = ask_to_reply(_asking_for(item), Phrase(reply), (Phrase(YES), Phrase(NO)), hand)
    task = say("These are your cards. Answer the question.")
    return replace(asked, item=item, task=task)


def _ask(item: Item, draw: Draw, rung: Rung) -> Question:
    others = [*map(_asking_for, _other_ranks(item, draw))]
    asked = ask_to_say(_asking_for(item), others, rung, draw.chance, item.picture)
    return replace(asked, task=say("Ask for this rank"), described=item.name.en)


def _reply(item: Item, draw: Draw) -> Question:
    reply = replies()[item.id]
    heard = draw.saying or draw.chance.choice(reply.after)
    offered = [item.id, *(word for word in reply.decoys if draw.allows(items()[word]))]
    draw.chance.shuffle(offered)
    return ask_to_reply(Phrase(heard), Phrase(item.id), [*map(Phrase, offered)])


def _in_talk(name: str, ask: Ask, levels: list[int]) -> Exercise:
    return Exercise(name, ask, _is_rank, {"rank": levels}, lambda _: (ASKING, YES, NO), "questions")


HAND = _in_talk("hand", _hand, [3, 4])
ASK_TILES = _in_talk("ask-tiles", partial(_ask, rung="build"), [3])
ASK_TYPED = _in_talk("ask-typed", partial(_ask, rung="type"), [4])
REPLY = Exercise(
    "reply",
    _reply,
    fits=lambda item: item.id in replies(),
    levels={"word": [3, 4]},
    needs=lambda item: replies()[item.id].after,
    topic="replies",
)

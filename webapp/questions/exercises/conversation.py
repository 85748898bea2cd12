"""Talk at the table: asking for a rank, answering from a hand, and the reply that fits."""

from dataclasses import replace
from functools import partial

from webapp.cards.pack import RANKS, SUITS
from webapp.cards.wording import OneOfRank, Phrase
from webapp.questions.drills import replies
from webapp.questions.exercises.parts import Draw, Exercise, MakeQuestion
from webapp.questions.ladder import Rung
from webapp.questions.question import Question
from webapp.questions.syllabus import Item, items
from webapp.questions.talk import ask_to_reply, ask_to_say
from webapp.texts.card_names import rank_of
from webapp.texts.catalogue import say

ASKING, YES, NO = "do-you-have", "yes-tha", "no-chan-eil"
HAND_SIZE = 4
# When the frame or a reply is what is due, it is asked with one of these.
FIRST_RANKS = "A23456"


def _rank(item: Item) -> str:
    return item.picture[0][0]


def _asking_for(rank: Item) -> Phrase:
    return Phrase(ASKING, (OneOfRank(_rank(rank)),))


def _ranks(item: Item, draw: Draw) -> tuple[Item, list[Item]]:
    """The rank that is asked for, and the others that may be used."""
    every = (items()[rank_of(rank).id] for rank in (RANKS if item.kind == "rank" else FIRST_RANKS))
    allowed = list(filter(draw.allows, every))
    wanted = item if item.kind == "rank" else draw.chance.choice(allowed)
    return wanted, [other for other in allowed if other.id != wanted.id]


def _hand(item: Item, draw: Draw) -> Question:
    reply = item.id if item.id in (YES, NO) else draw.saying or draw.chance.choice((YES, NO))
    wanted, others = _ranks(item, draw)
    held = draw.few(others, HAND_SIZE)
    if reply == YES:
        held[:1] = [wanted]
    ranks = sorted(map(_rank, held), key=RANKS.index)
    hand = tuple(rank + draw.chance.choice(SUITS) for rank in ranks)
    asked = ask_to_reply(_asking_for(wanted), Phrase(reply), (Phrase(YES), Phrase(NO)), hand)
    return replace(asked, item=item, task=say("These are your cards. Answer the question."))


def _ask(item: Item, draw: Draw, rung: Rung) -> Question:
    wanted, others = _ranks(item, draw)
    wrong = [*map(_asking_for, others)]
    asked = ask_to_say(_asking_for(wanted), wrong, rung, draw.chance, wanted.picture)
    return replace(asked, item=item, task=say("Ask for this rank"), described=wanted.name.en)


def _reply(item: Item, draw: Draw) -> Question:
    reply = replies()[item.id]
    heard = draw.saying or draw.chance.choice(reply.after)
    offered = [item.id, *(word for word in reply.decoys if draw.allows(items()[word]))]
    draw.chance.shuffle(offered)
    return ask_to_reply(Phrase(heard), Phrase(item.id), [*map(Phrase, offered)])


def _needs(item: Item) -> tuple[str, ...]:
    ranks = () if item.kind == "rank" else (rank_of(rank).id for rank in FIRST_RANKS)
    return (*ranks, ASKING, YES, NO)


def _in_talk(name: str, ask: MakeQuestion, levels: list[int], *phrases: str) -> Exercise:
    """It fits the ranks and these phrases."""

    def fits(item: Item) -> bool:
        has_talk = all(word in items() for word in (ASKING, YES, NO))
        return (item.kind == "rank" or item.id in phrases) and has_talk

    return Exercise(name, ask, fits, {"rank": levels, "word": levels}, _needs, "questions")


HAND = _in_talk("hand", _hand, [3, 4], YES, NO)
ASK_TILES = _in_talk("ask-tiles", partial(_ask, rung="build"), [3], ASKING)
ASK_TYPED = _in_talk("ask-typed", partial(_ask, rung="type"), [4], ASKING)
REPLY = Exercise(
    "reply",
    _reply,
    fits=lambda item: item.id in replies(),
    levels={"word": [3, 4]},
    needs=lambda item: replies()[item.id].after,
    topic="replies",
)

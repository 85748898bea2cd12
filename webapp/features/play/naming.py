"""Say it to play it: the rank alone at first, then a whole name chosen, and then typed."""

from random import Random

from webapp.cards.pack import RANKS, Card
from webapp.cards.wording import CardName, RankName
from webapp.features.play.match import Match, Nameable
from webapp.questions.marking import Marking, mark_card, mark_word, neighbours_of
from webapp.texts.card_names import card_names
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate

CHOICES = 4


def _is_rank(asked: Nameable) -> bool:
    return len(asked) == 1


def asked_of(match: Match, card: Card) -> Nameable:
    return card[0] if match.names_ranks else card


def name_of(asked: Nameable) -> Sentence:
    return translate(RankName(asked) if _is_rank(asked) else CardName(asked))


def practice_id(asked: Nameable) -> str:
    return card_names().ranks[asked].id if _is_rank(asked) else f"card-{asked}"


def mark(answer: str, asked: Nameable) -> Marking:
    if _is_rank(asked):
        return mark_word(answer, card_names().ranks[asked])
    return mark_card(answer, asked)


def names_on_offer(match: Match, asked: Nameable) -> list[Sentence]:
    """The same few in the same order until the card has moved. None, once names are typed."""
    if match.types_names:
        return []
    chance = Random(f"{match.stamp} {asked}")
    if _is_rank(asked):
        others = chance.sample([rank for rank in RANKS if rank != asked], CHOICES - 1)
    else:
        others = neighbours_of(asked, chance, CHOICES - 1)
    return [name_of(each) for each in chance.sample([asked, *others], CHOICES)]

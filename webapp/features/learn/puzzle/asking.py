"""The learner's side of the puzzle, as questions to be marked: asking, understanding, answering."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from webapp.cards.pack import Card
from webapp.cards.wording import Phrase
from webapp.features.learn.puzzle.clues import CLUES, USUAL_CLUES, WITH_SE, WITH_THA, Clue, Exchange
from webapp.gaelic.marking import tidy
from webapp.questions.answers import memories_in_game
from webapp.questions.ladder import Rung, rung_to_say
from webapp.questions.marking import Marking
from webapp.questions.marking.verdicts import marking_of
from webapp.questions.question import Choice, Option, PromptLine, Question
from webapp.questions.syllabus import items
from webapp.questions.talk import ask_to_reply, ask_to_say
from webapp.questions.tiles import words_of
from webapp.texts.catalogue import say
from webapp.texts.notes import grammar_notes
from webapp.texts.sentence import Sentence
from webapp.texts.wording import translate

FEW_ENOUGH_TO_NAME = 13
REPLIES = [*map(Phrase, (*WITH_THA, *WITH_SE))]


def usual_rung() -> Rung:
    """It goes by the less known of the two kinds of question."""
    return rung_to_say(Phrase("is-it-red", then=Phrase("is-it-a")), memories_in_game())


def worth_asking(left: Sequence[Card], is_last: bool) -> list[Clue]:
    """Only naming a card can win, so that is all that the last question is good for."""
    can_name = is_last or len(left) <= FEW_ENOUGH_TO_NAME
    names = [CLUES[f"card-{card}"] for card in left] if can_name else []
    others = [clue for clue in USUAL_CLUES if clue.kind != "card" and clue.splits(left)]
    return names if is_last else others + names


def tiles_for_all(clues: Sequence[Clue]) -> list[str]:
    """Enough words to build any one of them: the frames' first, and then what fills them."""

    def numbered(gaelic: str) -> Iterator[tuple[str, int]]:
        words = words_of(gaelic)
        return ((word, words[:place].count(word)) for place, word in enumerate(words))

    sentences = [Phrase(clue.phrase.id) for clue in clues] + [clue.phrase for clue in clues]
    tiles = dict.fromkeys(tile for one in sentences for tile in numbered(translate(one).gd))
    return [word for word, _ in tiles]


def to_ask(clue: Clue, rung: Rung) -> Question:
    return ask_to_say(clue.phrase, (), rung, Random(0))


def to_understand(said: Exchange) -> Question:
    """What Calum's reply meant. It is chosen in English, since the Gaelic would give it away."""
    options = [translate(meaning).en for meaning in said.clue.meanings]
    meaning = translate(said.meaning)
    return Question(
        item=items()[said.reply.id],
        exercise="choose-english",
        task=say("What does that mean?"),
        lines=(PromptLine(translate(said.reply).gd, "gd"),),
        control=Choice(tuple(map(Option, options))),
        accepted=(meaning.en,),
        lang="en",
        marker=partial(_mark_chosen, right=meaning.en),
        solution=meaning,
    )


def _mark_chosen(answer: str, right: str) -> Marking:
    return marking_of(answer, "right" if answer == right else "wrong", right)._replace(lang="en")


def to_answer(said: Exchange) -> Question:
    """Yes or no is the learner's own affair, so only the verb is marked."""
    return ask_to_reply(said.clue.phrase, said.reply, REPLIES)


def _paragraph(note_id: str, paragraph_id: str) -> Sentence | None:
    note = grammar_notes().get(note_id)
    return next((one for one in note.body if one.id == paragraph_id), None) if note else None


def rule_for_answering(clue: Clue) -> Sentence | None:
    if clue.replies == WITH_SE:
        return _paragraph("saying-what-it-is", "asking")
    return _paragraph("questions-and-answers", "gaelic-has")


def rule_for_asking(typed: str, meant: Clue) -> Sentence | None:
    """For a question that starts as the other kind does."""
    other_kind = CLUES["red" if meant.replies == WITH_SE else "is-red"]
    starts_so = tidy(typed).split()[:2] == tidy(translate(other_kind.phrase).gd).split()[:2]
    if not starts_so or meant.kind == "picture":  # which has a noun, and yet takes a bheil
        return None
    return _paragraph("saying-what-it-is", "with-a-noun")

"""Where the site uses an item, in words that a speaker knows."""

from typing import NamedTuple

from flask import url_for

from webapp.features.learn.lessons import screens
from webapp.features.learn.lessons.path import lessons
from webapp.features.studio.queue import is_game_talk
from webapp.games import GAMES
from webapp.texts.catalogue import say
from webapp.texts.editing.items import TextItem
from webapp.texts.notes import GRAMMAR, grammar_notes
from webapp.texts.rulebook import path_of, rulebook
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import lexicon


class TextPlace(NamedTuple):
    title: Sentence
    url: str = ""


def _within(whole: Sentence, part: Sentence) -> Sentence:
    return Sentence(f"{whole.gd}: {part.gd}", f"{whole.en}: {part.en}")


def _in_rules(game: str, item: TextItem) -> TextPlace:
    book, own_id = rulebook(game), item.id.partition(":")[2].removesuffix(".title")
    holders = (r for r in book.rules if own_id in (r.id, *(one.id for one in r.sentences)))
    title = say("The rules of %(game)s", game=book.title)
    if (rule := next(holders, None)) is None:
        return TextPlace(title, url_for("game.rules", game=game))
    return TextPlace(_within(title, rule.title), url_for("game.rules", game=game, _anchor=rule.id))


def _by_file() -> dict[str, TextPlace]:
    """By the name of a file, or of its folder."""
    practice = TextPlace(say("Practice"), url_for("practice.question"))
    sounds = TextPlace(say("How to say it"), url_for("grammar.pronunciation"))
    return {
        "cards": TextPlace(say("How cards are named"), url_for("words.start")),
        "voices": TextPlace(say("A public recording. Listen: is this what it says?")),
        "said-numbers": TextPlace(say("How to count")),
        "table-card": TextPlace(say("Said during a game")),
        "learn": TextPlace(say("Lessons")),
        "progress": TextPlace(say("Progress")),
        "keeping": TextPlace(say("Keeping your progress")),
        "paper": TextPlace(say("For teachers"), url_for("teachers.index")),
        **dict.fromkeys(("words", "topics"), TextPlace(say("Glossary"), url_for("words.glossary"))),
        **dict.fromkeys(("voice", "studio"), TextPlace(say("The studio"))),
        **dict.fromkeys(("practice", "exercises", "drills", "counting"), practice),
        **dict.fromkeys(("sounds", "ipa", "respelling"), sounds),
    }


def place_of(item: TextItem) -> TextPlace:
    if item.kind == "word":
        topic = lexicon().topics[lexicon()[item.id].topic]
        return TextPlace(topic.title, url_for("words.word", word_id=item.id))
    if item.path == GRAMMAR:
        note = grammar_notes()[str(item.keys[0])]
        return TextPlace(note.title, url_for("grammar.index", _anchor=note.id))
    if game := next((game for game in GAMES if item.path == path_of(game)), None):
        return _in_rules(game, item)
    if lesson := next(
        (one for one in lessons().values() if item.path == screens.path_of(one.id)), None
    ):
        return TextPlace(
            _within(say("Lessons"), lesson.title), url_for("learn.lesson", lesson=lesson.id)
        )
    if is_game_talk(item):
        return TextPlace(say("Said during a game"))
    places, elsewhere = _by_file(), TextPlace(say("The site's buttons and messages"))
    return places.get(item.path.stem) or places.get(item.path.parent.name, elsewhere)

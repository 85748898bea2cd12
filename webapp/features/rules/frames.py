"""The parts of the game page that change from step to step.

The whole page and the script's store of steps are both made from these, so they cannot disagree.
"""

from itertools import chain

import msgspec
from flask import get_template_attribute

from webapp.cards.demonstration import Demonstration
from webapp.cards.game import Guess
from webapp.cards.pack import Card
from webapp.cards.position import Position, Step
from webapp.cards.view import view
from webapp.cards.wording import Speech
from webapp.features.rules.watching import Watching
from webapp.texts.wording import translate
from webapp.web.table import SpotControl, lay_out

# The steps that are sent together. One is up to 60 KB as text, and a round can have a thousand.
STRETCH = 24


class Frame(msgspec.Struct, omit_defaults=True):
    parts: dict[str, str]  # HTML, by the id of the element that holds it
    rules: tuple[str, ...]
    guesses: dict[Card, str] = {}  # the reply to each card, when the reader is asked for one


def stretches_in(played: Demonstration) -> int:
    return played.last // STRETCH + 1


def _macro(name: str, *arguments: object) -> str:
    return str(get_template_attribute("rules/frame.html", name)(*arguments))


def _seen(watching: Watching, step: Step) -> Position:
    seats = step.position.seats
    return view(step.position, *(seats if watching.display.hand == "shown" else seats[:1]))


def _guess(watching: Watching, seen: Position, number: int) -> Guess | None:
    if watching.display.guess == "off" or number == watching.played.last:
        return None
    return watching.game.guess(seen, watching.played.moves[number + 1])


def next_question(watching: Watching, start: int) -> int:
    """The first step from `start` that asks for a guess, going round to the beginning."""
    played = watching.played
    later, earlier = range(start, played.last + 1), range(start + 1)
    for number, step in chain(played.steps(later), played.steps(earlier)):
        if _guess(watching, _seen(watching, step), number):
            return number
    return start


def frame(watching: Watching, number: int, step: Step) -> Frame:
    text, seen = watching.display.text, _seen(watching, step)
    coming = watching.played.coming.get(number, ())
    rules = tuple(dict.fromkeys((*coming, *step.rules)))
    layout, guess = lay_out(seen, step.travels), _guess(watching, seen, number)
    replies = guess.replies if guess else {}
    spots = (spot for band in layout for zone in band.zones for spot in zone.spots)
    controls = {
        spot.key: SpotControl("submit", "card", spot.top or "")
        for spot in spots
        if spot.top in replies
    }
    lines = list(watching.game.tell(step, None))
    told = [translate(line) for line in lines]
    spoken = [
        translate(words) for line in lines if isinstance(line, Speech) for words in line.words
    ]
    parts = {
        "board": _macro("board", layout, text, controls),
        "said": _macro("said", told, spoken, guess and translate(guess.question), coming, text),
        "described": _macro("described", layout, text),
        "applied": _macro("applied", rules, text),
    }
    guesses = {
        card: _macro("reply", is_right, [translate(line) for line in lines], text)
        for card, (is_right, lines) in replies.items()
    }
    return Frame(parts, rules, guesses)

"""The parts of the game page that change from step to step.

The whole page and the script's store of steps are both made from these, so they cannot disagree.
"""

import msgspec
from flask import get_template_attribute

from webapp.cards.pack import Card
from webapp.engine import games
from webapp.engine.computer import card_of
from webapp.engine.position import Step
from webapp.pages.game_address import View
from webapp.pages.table import Control, Layout, Spot, lay_out
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import say
from webapp.texts.edition import derived
from webapp.texts.narration import narrate
from webapp.texts.rulebook import rules_by_id
from webapp.texts.sentence import Sentence


class Frame(msgspec.Struct, omit_defaults=True):
    parts: dict[str, str]  # HTML, by the id of the element that holds it
    rules: tuple[str, ...]
    guesses: dict[Card, str] = {}  # the reply to each card, when the reader is asked for one


def _macro(name: str, *arguments: object) -> str:
    return str(get_template_attribute("game/frame.html", name)(*arguments))


@derived()
def _applied(rule_id: str, text: str) -> str:
    return _macro("applied", rules_by_id()[rule_id], text)


def _in_view(layout: Layout) -> list[Spot]:
    return [spot for spot in layout.far.row + layout.near.row if spot.is_face_up]


def _replies(step: Step, layout: Layout) -> dict[Card, tuple[bool, list[Sentence]]]:
    """Whether each card in view can go, and what to say of it. Empty if none can."""
    position = step.position
    goes_on = {
        card_of(position, move): position.table[move.target or ""][-1]
        for move in games.legal_moves(position)
        if move.action == "play"
    }
    replies = {}
    for card in filter(None, (spot.top for spot in _in_view(layout))):
        name = card_name(card)
        if card in goes_on:
            top = card_name(goes_on[card])
            told = say("You may put the %(card)s on the %(other)s.", card=name, other=top)
            replies[card] = True, [say("You are right!"), told]
        else:
            told = say("You cannot play the %(card)s just now.", card=name)
            replies[card] = False, [told, say("Choose another card.")]
    return replies if any(right for right, _ in replies.values()) else {}


def frame(steps: list[Step], number: int, view: View) -> Frame:
    step = steps[number]
    layout = lay_out(step.position, step.travels, "b" if view.hand == "hidden" else None)
    play_is_next = number + 1 < len(steps) and steps[number + 1].move.action == "play"
    replies = _replies(step, layout) if view.guess == "on" and play_is_next else {}
    question = say("Which card can go to the middle?") if replies else None
    controls = {
        spot.key: Control("submit", "card", spot.top or "") for spot in _in_view(layout) if replies
    }
    parts = {
        "board": _macro("board", layout, view.text, controls),
        "said": _macro("said", narrate(step), question, view.text),
        "described": _macro("described", layout, view.text),
        "applied": _applied(step.rules[0], view.text),
    }
    guesses = {card: _macro("reply", *reply, view.text) for card, reply in replies.items()}
    return Frame(parts, step.rules, guesses)

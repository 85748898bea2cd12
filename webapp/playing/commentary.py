"""What is said after each turn: the moves, what to do next, and the computer's table talk."""

from random import Random

from webapp.cards.pack import Card
from webapp.engine import seat
from webapp.engine.position import Position, Step
from webapp.engine.seat import COMPUTER, READER
from webapp.engine.spit_rounds import cards_held
from webapp.learning.marking import neighbours_of
from webapp.playing.actions import Outcome
from webapp.playing.game import Game
from webapp.texts.card_names import card_name
from webapp.texts.catalogue import say, say_count
from webapp.texts.narration import name_of, narrate
from webapp.texts.sentence import Sentence
from webapp.texts.vocabulary.lexicon import lexicon


def worth_telling(game: Game) -> list[Step]:
    """Turned cards speak for themselves, and naming one would give away the next answer."""
    return [
        step
        for step in game.steps
        if step.move.action != "turn" and step.move[:2] != ("draw", COMPUTER)
    ]


def told(game: Game) -> list[Sentence]:
    steps = worth_telling(game)
    if steps and steps[-1].move.action in ("collect", "end"):
        steps = steps[-1:]
    return [sentence for step in steps for sentence in narrate(step, READER)]


def prompt(game: Game) -> list[Sentence]:
    position = game.position
    match seat.stage_of(position):
        case "lone":
            return [say("Nobody had a move."), say("Choose a pile for your spit card.")]
        case "pile" if position.options.pile == "slap":
            return [say("The round is over."), say("Slap the smaller pile!")]
        case "pile":
            return [say("The round is over."), say("Choose a pile in the middle.")]
        case "gathered":
            mine, theirs = (len(cards_held(position, player)) for player in (READER, COMPUTER))
            return [
                say_count("You have %(num)s card now.", "You have %(num)s cards now.", mine),
                say_count(
                    "%(player)s has %(num)s card now.",
                    "%(player)s has %(num)s cards now.",
                    theirs,
                    player=name_of(COMPUTER),
                ),
            ]
        case "over" if game.match_winner:
            return [say("%(name)s won the match!", name=name_of(game.match_winner, READER))]
    return []


def _is_behind(position: Position) -> bool:
    return len(cards_held(position, READER)) > len(cards_held(position, COMPUTER))


def _phrases(outcome: Outcome) -> list[str]:
    game, position = outcome.game, outcome.game.position
    if outcome.marking:
        return ["i-do-not-understand"]
    if outcome.refusal or outcome.hint or outcome.asking:
        return []
    match seat.stage_of(position):
        case "ready":
            return ["i-am-ready", "are-you-ready"]
        case "gathered":
            return ["keep-going" if _is_behind(position) else "well-done"]
        case "over":
            verdict = {READER: ["you-won", "well-done"], COMPUTER: ["i-won"], None: []}
            return [*verdict[position.winner], "again-question"]
        case "pile":
            return []
    if game.before.phase == "ready":
        return ["good-luck"]
    if game.last_named:
        return ["very-good"]
    if seat.card_moves(position, COMPUTER):
        return []
    # Taking these in turn keeps the computer from saying one thing over and over.
    waiting = ["i-cannot-play", "go-on", *(["hurry-up"] if game.pace != "learner" else [])]
    return [waiting[game.turn % len(waiting)] if seat.card_moves(position, READER) else waiting[0]]


def phrase(word_id: str) -> Sentence:
    """A lexicon entry as something said aloud."""

    def spoken(words: str) -> str:
        first = 2 if words.startswith("'") else 1
        return words[:first].upper() + words[first:] + ("" if words[-1] in "?!" else "!")

    entry = lexicon()[word_id]
    return Sentence(spoken(entry.gd), spoken(entry.en))


def table_talk(outcome: Outcome) -> list[Sentence]:
    return [phrase(word_id) for word_id in _phrases(outcome)]


def names_on_offer(game: Game, card: Card) -> list[str]:
    """The same few in the same order until the card has moved."""
    chance = Random(f"{game.stamp} {card}")
    cards = [card, *neighbours_of(card, chance)]
    chance.shuffle(cards)
    return [card_name(each).gd for each in cards]

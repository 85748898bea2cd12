"""Holds each game's content file to the game."""

from collections.abc import Iterator

from webapp.cards.demonstration import play_out
from webapp.cards.game import Game
from webapp.games import GAMES
from webapp.texts.checking.references import broken
from webapp.texts.files import ContentError
from webapp.texts.rulebook import path_of, rulebook


def _variation_faults(game: Game) -> Iterator[ContentError]:
    """An option's first value is the standard game, which needs no name."""
    offered = {(name, str(value)) for name, values in game.choices.items() for value in values}
    standard = {(name, str(values[0])) for name, values in game.choices.items()}
    variations = rulebook(game.id).variations
    named = {(name, value) for name, values in variations.items() for value in values}
    for name, value in sorted(offered - standard - named):
        yield ContentError(path_of(game.id), f"variations.{name}.{value}", "is missing")
    for name, value in sorted(named - offered):
        fault = "is not one of the game's options"
        yield ContentError(path_of(game.id), f"variations.{name}.{value}", fault)


def _rules_applied(game: Game) -> list[str]:
    steps = play_out(game, game.options(), game.example_deal)
    applied = {rule for step in steps for rule in step.rules}
    return sorted({*applied, *game.other_examples, *game.set_ups})


def rulebook_faults() -> Iterator[ContentError]:
    seen = set()
    for game in GAMES.values():
        path = path_of(game.id)
        for rule in rulebook(game.id).rules:
            if rule.id in seen:
                yield ContentError(path, rule.id, "duplicate id")
            if not rule.sentences:
                yield ContentError(path, rule.id, "needs a sentence")
            seen.add(rule.id)
        yield from broken(path, "", _rules_applied(game), seen, "this file, and the game uses it")
        yield from _variation_faults(game)

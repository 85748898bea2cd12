"""The game record: a demonstration in the form that other programs read."""

from collections.abc import Iterable
from typing import Any

from webapp.cards.game import Game
from webapp.cards.position import Step
from webapp.texts.sentence import LANGUAGES
from webapp.texts.wording import translate


def _recorded(game: Game, step: Step) -> dict[str, Any]:
    told = [translate(line) for line in game.tell(step, None)]
    return {
        "action": step.move.action,
        "player": step.move.player,
        **game.recorded(step),
        "rules": list(step.rules),
        "say": {lang: " ".join(sentence[lang] for sentence in told) for lang in LANGUAGES},
        "table": {place: " ".join(pile) for place, pile in step.position.table.items()},
    }


def game_record(game: Game, played: Iterable[Step]) -> dict[str, Any]:
    steps = list(played)
    end = steps[-1].position
    return {
        "game": game.id,
        "deal": end.deal,
        "options": dict(end.options.values),
        "winner": end.winner,
        **({"score": game.score(end)} if game.score else {}),
        "steps": [_recorded(game, step) for step in steps],
    }

"""The game record: a demonstration in the form that other programs read."""

from typing import Any

from webapp.engine import speed
from webapp.engine.position import Step
from webapp.texts.narration import narrate
from webapp.texts.sentence import LANGUAGES


def _recorded(step: Step) -> dict[str, Any]:
    told = narrate(step)
    return {
        "action": step.move.action,
        # Whoever slapped first or chose, both players gather their cards.
        "player": None if step.move.action == "collect" else step.move.player,
        "rules": list(step.rules),
        "say": {lang: " ".join(sentence[lang] for sentence in told) for lang in LANGUAGES},
        "table": {place: " ".join(pile) for place, pile in step.position.table.items()},
    }


def game_record(steps: list[Step]) -> dict[str, Any]:
    end = steps[-1].position
    return {
        "game": end.options.game,
        "deal": end.deal,
        "options": end.options.chosen(),
        "winner": end.winner,
        **({"score": speed.score(end)} if end.options.game == "speed" else {}),
        "steps": list(map(_recorded, steps)),
    }

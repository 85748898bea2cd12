"""Going: use `visitor.current_turn`, and declare a `Cookie`."""

from webapp.web.visitor import current_turn

__all__ = ["current_turn", "own_cookie"]


def own_cookie(name: str) -> str:
    turn = current_turn()
    return f"{name}.{turn.id}" if turn else name

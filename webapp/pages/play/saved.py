"""Keeps a game in a signed cookie, so that any worker can take the next move, database or no."""

from datetime import timedelta

import msgspec
from flask import current_app, request
from itsdangerous import BadData, URLSafeSerializer

from webapp.playing.game import Game
from webapp.web.cookies import set_cookie

KEPT_FOR = timedelta(days=365)


def _signer(game_name: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=f"play {game_name}")


def saved_game(game_name: str) -> Game | None:
    try:
        cookie = request.cookies.get(f"cairtean-{game_name}", "")
        return msgspec.convert(_signer(game_name).loads(cookie), Game)
    except (BadData, msgspec.ValidationError):
        return None


def save_game(game: Game) -> None:
    game_name = game.before.options.game
    signed = _signer(game_name).dumps(msgspec.to_builtins(game, enc_hook=dict))
    set_cookie(f"cairtean-{game_name}", signed, KEPT_FOR)

"""A learner's wins and losses. Play goes on if they cannot be stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta
from msgspec.structs import asdict
from sqlalchemy import Connection, func, select

from webapp.features.play.tables import FINISHED_GAMES
from webapp.features.play.teaching import Seated
from webapp.questions.current_learner import learner
from webapp.questions.learners import Learner
from webapp.questions.tables import LEARNERS
from webapp.storage.database import StorageError
from webapp.storage.models import insert_if_new
from webapp.web.problems import Refusal
from webapp.web.storage import now
from webapp.web.tokens import ErasedError, hash_of

Result: TypeAlias = Literal["won", "lost", "drawn"]
_Name: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z0-9.-]{1,40}\Z")]


class FinishedGame(msgspec.Struct, frozen=True, gc=False):
    """As the database and a backup both hold it."""

    key: _Name
    game: _Name
    result: Result
    at: Annotated[datetime, Meta(tz=True)]


_ROWS = select(*FINISHED_GAMES.c[FinishedGame.__struct_fields__])


def add(connection: Connection, learner_id: int, games: Iterable[FinishedGame]) -> None:
    """One that is there already stays as it is."""
    rows = [{"learner_id": learner_id, **asdict(game)} for game in games]
    connection.execute(insert_if_new(FINISHED_GAMES, connection.dialect.name), rows)


def finished_by(player: Learner) -> list[FinishedGame]:
    """Oldest first."""
    own = _ROWS.join(LEARNERS).where(LEARNERS.c.token_hash == player.token_hash)
    with player.database.reading() as connection:
        return [FinishedGame(*row) for row in connection.execute(own.order_by(FINISHED_GAMES.c.at))]


def tallies(player: Learner) -> dict[str, Counter[str]]:
    """By game, how many had each result."""
    kind = FINISHED_GAMES.c.game, FINISHED_GAMES.c.result
    counts = select(*kind, func.count()).join(LEARNERS).group_by(*kind)
    found: dict[str, Counter[str]] = defaultdict(Counter)
    with player.database.reading() as connection:
        own = counts.where(LEARNERS.c.token_hash == player.token_hash)
        for game, result, count in connection.execute(own):
            found[game][result] = count
    return dict(found)


def result_of(seated: Seated) -> Result | None:
    """None until the game is over, and for a watcher. Sharing first place is a draw."""
    end = seated.at.seen
    if end.phase != "over" or seated.seat is None:
        return None
    if seated.seat not in seated.match.game.leaders(end):
        return "lost"
    return "won" if end.winner else "drawn"


def store_result(seated: Seated) -> None:
    """By its match and deal, so that a game counts once, however often its end is sent."""
    match, result = seated.match, result_of(seated)
    if result is None:
        return
    key = hash_of(f"{match.id}.{match.position.deal}")[:24]  # a room's match is named after it
    finished = FinishedGame(key, match.game.id, result, now())
    with suppress(StorageError, ErasedError, Refusal):
        player = learner()
        with player.database.writing() as connection:
            add(connection, player.hold(connection).id, [finished])


def tally_to_show(seated: Seated) -> Counter[str] | None:
    if result_of(seated):
        with suppress(StorageError):
            return tallies(learner()).get(seated.match.game.id)
    return None

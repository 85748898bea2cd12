"""PostgreSQL connections that give up on a server which has stopped answering."""

from typing import Any

import psycopg
from sqlalchemy import URL, Engine, create_engine, event

# Longer than the wait for a lock, so that a locked database is reported as locked.
REPLY_SECONDS = 4
WAITS = {"connect_timeout": "2", "tcp_user_timeout": "10000"}


class ImpatientConnection(psycopg.Connection[Any]):
    """A frozen server's kernel still takes our packets, so no setting of libpq's notices it."""

    reply_seconds: float | None = REPLY_SECONDS

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.reply_seconds)
        except psycopg.OperationalError as error:
            if error.sqlstate is None:  # not from the server, which may yet send its reply
                self.close()
            raise


def engine_for(url: URL) -> Engine:
    engine = create_engine(
        url.set(query={**WAITS, **url.query}),
        hide_parameters=True,
        pool_pre_ping=True,
        pool_timeout=REPLY_SECONDS,
    )

    @event.listens_for(engine, "do_connect")
    def connect(_dialect: object, _record: object, arguments: Any, options: Any) -> object:
        return ImpatientConnection.connect(*arguments, **options)

    return engine

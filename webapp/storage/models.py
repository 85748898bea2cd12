"""What every feature's tables are built on."""

from datetime import UTC, datetime
from functools import cache, partial
from importlib import import_module
from typing import cast

from sqlalchemy import Column, DateTime, Dialect, Insert, MetaData, Table
from sqlalchemy.types import TypeDecorator

METADATA = MetaData()

required = partial(Column, nullable=False)


class Instant(TypeDecorator[datetime]):
    """Stored as plain UTC, because SQLite would drop a time zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


@cache
def insert_if_new(table: Table, dialect: str) -> Insert:
    """It leaves a row which is there already as it is. Only the dialect in use is loaded."""
    statement = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    return cast(Insert, statement.on_conflict_do_nothing())

"""The log of games that each learner has finished."""

from sqlalchemy import Column, String, Table

from webapp.questions.tables import learner_column
from webapp.storage.models import METADATA, Instant, required

FINISHED_GAMES = Table(
    "finished_games",
    METADATA,
    learner_column(primary_key=True),
    Column("key", String(40), primary_key=True),
    required("game", String(40)),
    required("result", String(10)),
    required("at", Instant),
)

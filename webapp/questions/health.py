"""Whether an answer could be stored just now."""

from datetime import UTC, datetime

from sqlalchemy import delete, insert

from webapp.questions.tables import LEARNERS, REVIEWS
from webapp.storage.database import Database, StorageError

NOBODY = -1


def takes_answers(database: Database) -> bool:
    """Stores one and takes it back in the same transaction, since a full disk still reads well."""
    at = datetime.now(UTC)
    learner = {"id": NOBODY, "token_hash": "", "time_zone": "UTC", "zone_chosen": False}
    answer = {"key": "", "word": "", "exercise": "", "verdict": "", "at": at, "day": at.date()}
    try:
        with database.writing() as connection:
            connection.execute(insert(LEARNERS), learner)
            connection.execute(insert(REVIEWS), {"id": NOBODY, "learner_id": NOBODY, **answer})
            connection.execute(delete(LEARNERS).where(LEARNERS.c.id == NOBODY))
    except StorageError:
        return False
    return True

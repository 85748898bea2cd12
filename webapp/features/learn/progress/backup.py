"""A learner's backup: every review, lesson step, game and puzzle. All else follows from them."""

import codecs
from typing import Literal

import msgspec

from webapp.features.learn.lessons.log import Passed
from webapp.features.learn.puzzle.puzzle import Puzzle
from webapp.features.play.results import FinishedGame
from webapp.questions.days import DEFAULT_ZONE, zone_names
from webapp.questions.memory import Review

VERSION = 4  # 1 had no lessons; 2 no games, and one word to an answer; 3 no puzzles
MOST_BYTES = 50 * 1024 * 1024
MOST_REVIEWS = 250_000  # a hundred a day for nearly seven years
MOST_LESSON_STEPS = 20_000
MOST_GAMES = MOST_PUZZLES = 50_000
# Whatever a wrong clock may have said, short of where sums with dates overflow.
YEARS = range(1000, 9990)

BackupCause = Literal[
    "empty", "size", "encoding", "syntax", "foreign", "version", "content", "count"
]


class BackupError(Exception):
    def __init__(self, cause: BackupCause, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause, self.detail = cause, detail


class Backup(msgspec.Struct, kw_only=True):
    version: int = VERSION
    time_zone: str = DEFAULT_ZONE
    zone_chosen: bool = False
    reviews: list[Review]
    lessons: list[Passed] = []
    games: list[FinishedGame] = []
    puzzles: list[Puzzle] = []


class _Heading(msgspec.Struct):
    version: int


def write_backup(backup: Backup) -> bytes:
    return msgspec.json.encode(backup) + b"\n"


def read_backup(data: bytes) -> Backup:
    if len(data) > MOST_BYTES:
        raise BackupError("size")
    data = data.removeprefix(codecs.BOM_UTF8)
    if not data.strip():
        raise BackupError("empty")
    version = _version_of(data)
    if not 1 <= version <= VERSION:
        raise BackupError("version", str(version)[:20])
    try:
        backup = msgspec.json.decode(data, type=Backup, strict=False)
    except msgspec.DecodeError as error:
        raise BackupError("content", str(error)[-200:]) from None
    _check(backup)
    backup.version = VERSION
    return backup


def _version_of(data: bytes) -> int:
    """Read first and alone, since a later version may differ in everything else."""
    try:
        return msgspec.json.decode(data.decode(), type=_Heading, strict=False).version
    except UnicodeDecodeError:
        raise BackupError("encoding") from None
    except (msgspec.ValidationError, RecursionError):
        raise BackupError("foreign") from None
    except msgspec.DecodeError as error:
        raise BackupError("syntax", str(error)) from None


def _check(backup: Backup) -> None:
    if len(backup.reviews) > MOST_REVIEWS:
        raise BackupError("count")
    if backup.time_zone not in zone_names():
        raise BackupError("content", "Unknown time zone - at `$.time_zone`")
    if len(backup.lessons) > MOST_LESSON_STEPS:
        raise BackupError("content", "Too many steps - at `$.lessons`")
    if len(backup.games) > MOST_GAMES:
        raise BackupError("content", "Too many games - at `$.games`")
    if len(backup.puzzles) > MOST_PUZZLES:
        raise BackupError("content", "Too many puzzles - at `$.puzzles`")
    for part in ("lessons", "games", "puzzles"):
        for index, logged in enumerate(getattr(backup, part)):
            if logged.at.year not in YEARS:
                raise BackupError("content", f"Impossible date - at `$.{part}[{index}]`")
    seen: dict[str, Review] = {}
    for index, review in enumerate(backup.reviews):
        if review.at.year not in YEARS or abs((review.day - review.at.date()).days) > 2:
            raise BackupError("content", f"Impossible date - at `$.reviews[{index}]`")
        if seen.setdefault(review.key, review) != review:
            raise BackupError("content", f"Another review has this key - at `$.reviews[{index}]`")
    backup.reviews = list(seen.values())

"""The study day, which follows the learner's own clock."""

from datetime import date, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

DEFAULT_ZONE = "Europe/London"
# A sitting that runs past midnight belongs to the evening before.
DAY_STARTS = timedelta(hours=4)


@cache
def zone_names() -> frozenset[str]:
    """From tzdata's list: `zoneinfo.available_timezones` opens six hundred files."""
    return frozenset(files("tzdata").joinpath("zones").read_text(encoding="ascii").split())


def study_day(now: datetime, zone: str) -> date:
    # Arithmetic within a zone is on the wall clock, so the day starts at four all year.
    return (now.astimezone(ZoneInfo(zone)) - DAY_STARTS).date()

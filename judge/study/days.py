"""Calendar days, in the user's time zone.

Each moment is converted on its own. An offset taken once would be an hour out for half the year.
"""

from datetime import UTC, date, datetime, time, timedelta

from judge import clock
from judge.errors import RequestError
from judge.text import tr


def day_of(moment: datetime) -> date:
    return moment.astimezone().date()


def today() -> date:
    return day_of(clock.now())


def start_of(day: date, *, days_later: int = 0) -> datetime:
    try:
        midnight = datetime.combine(day + timedelta(days_later), time())
        return datetime.fromtimestamp(midnight.timestamp(), UTC)
    except (OverflowError, ValueError, OSError):  # beyond what the system's calendar knows
        return (datetime.min if day.year < 2000 else datetime.max).replace(tzinfo=UTC)


def parse_day(text: str) -> date:
    days_ago = {"today": 0, "오늘": 0, "yesterday": 1, "어제": 1}.get(text.lower())
    if days_ago is not None:
        return today() - timedelta(days_ago)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise RequestError(
            tr(
                f"'{text}' is not a date. Write it as {today()}, today or yesterday.",
                f"'{text}': 날짜가 아닙니다. {today()}, 오늘, 어제처럼 적어 주세요.",
            )
        ) from None

"""The calendar of submissions: a column for each week, from Monday."""

from collections.abc import Sequence
from datetime import date, timedelta

from judge.text import tr


def weeks_until(last: date, count: int) -> list[list[date]]:
    """The last week ends with `last`."""
    first = last - timedelta(last.weekday() + 7 * (count - 1))
    days = [first + timedelta(offset) for offset in range((last - first).days + 1)]
    return [days[at : at + 7] for at in range(0, len(days), 7)]


def weekday_names() -> list[str]:
    return tr("Mo Tu We Th Fr Sa Su", "월 화 수 목 금 토 일").split()


def month_starting(week: Sequence[date]) -> str:
    """The name of the month whose first day is in this week, if there is one."""
    names = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
    month = next((day.month for day in week if day.day == 1), None)
    return tr(names[month - 1], f"{month}월") if month else ""

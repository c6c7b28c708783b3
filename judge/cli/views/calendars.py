"""The calendar of submissions: a column for each week, from Monday."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from rich.cells import cell_len, set_cell_size
from rich.text import Text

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


def calendar_text(submitted: Mapping[date, int], today: date, width: int) -> Text:
    """Counts are digits rather than shades, so that they can be read without colour."""
    weeks = weeks_until(today, max(4, min(53, (width - 5) // 2)))
    months = ""
    for at, week in enumerate(weeks):
        if (name := month_starting(week)) and cell_len(months) < 3 + 2 * at:
            months = set_cell_size(months, 3 + 2 * at) + name
    lines = [Text(months, "dim")]
    for weekday, name in enumerate(weekday_names()):
        counts = [submitted.get(week[weekday], 0) for week in weeks if weekday < len(week)]
        lines.append(Text(" ").join([Text(name, "dim"), *map(_day, counts)]))
    return Text("\n").join(lines)


def _day(count: int) -> Text:
    return Text(str(count) if count < 10 else "+", "bold green") if count else Text("·", "dim")

"""Inputs and outputs, cut to fit a screen."""

from itertools import groupby, islice

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from judge.pages.inert import inert
from judge.text import tr


def excerpt(
    content: str,
    width: int,
    height: int,
    *,
    around: int | None = None,
    grid: bool = False,
    tabs: bool = False,
    style: str = "",
) -> Text:
    """At most `height` lines of `width`. Line `around`, from 1, is kept in view and styled.

    With `grid`, neighbouring lines that have as many values are lined up in columns. With `tabs`,
    those are kept, for a text that may be pasted.
    """
    content = content.removesuffix("\n")
    if not content:
        return Text(tr("(nothing)", "(없음)"), "dim")
    total = content.count("\n") + 1
    first = max(0, min((around or 1) - 1 - height // 2, total - height))
    lines = [
        line[: 4 * width]
        for line in islice(content.split("\n", first + height), first, first + height)
    ]
    lines = [inert(line.removesuffix("\r")) for line in lines]
    lines = lines if tabs else [line.expandtabs(4) for line in lines]
    rows = [
        Text(shortened(line, width), style if around in (None, number) else "")
        for number, line in enumerate(_aligned(lines) if grid else lines, first + 1)
    ]
    if first:
        rows.insert(0, Text(tr(f"… {first:,} above", f"… 위로 {first:,}줄"), "dim"))
    if (rest := total - first - len(lines)) > 0:
        rows.append(Text(tr(f"… {rest:,} more", f"… {rest:,}줄 더"), "dim"))
    return Text("\n").join(rows)


def shortened(line: str, width: int) -> str:
    return line if cell_len(line) <= width else set_cell_size(line, width - 1) + "…"


def _aligned(lines: list[str]) -> list[str]:
    aligned = []
    for _, group in groupby((line.split() for line in lines), key=len):
        rows = list(group)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        aligned += [" ".join(map(str.rjust, row, widths)) for row in rows]
    return aligned

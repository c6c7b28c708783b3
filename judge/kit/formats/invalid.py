"""How a parser or a validator refuses an input."""

from judge.text import Text, tr


class InvalidInput(Exception):
    """An input breaks the problem's rules.

    `at` names the value at fault as the format does, such as ``"board[2][0]"`` or
    ``"sharks[3]"``; the judge turns it into a line and a column.
    """

    def __init__(
        self,
        reason: Text | str,
        *,
        at: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(reason)
        self.reason, self.at, self.line, self.column = reason, at, line, column

    def __str__(self) -> str:
        if self.line is None:
            return str(self.reason)
        if self.column is None:
            return tr(f"line {self.line}: {self.reason}", f"{self.line}행: {self.reason}")
        return tr(
            f"line {self.line}, column {self.column}: {self.reason}",
            f"{self.line}행 {self.column}열: {self.reason}",
        )


def require(condition: object, en: str, ko: str | None = None, *, at: str | None = None) -> None:
    """In `Problem.validate`: refuse the input, with this reason, unless `condition` holds."""
    if not condition:
        raise InvalidInput(Text(en, ko or en), at=at)

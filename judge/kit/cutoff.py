"""The checker for a count of steps that is given up at a limit."""

from dataclasses import dataclass, replace

from judge.kit.checkers import Mismatch, Tokens
from judge.text import Text, joined


@dataclass(frozen=True)
class Cutoff:
    """Like `Tokens`, for an answer of at most `limit`, or `otherwise` where it would be more.

    An input that ends just at the limit can seldom be made smaller, so the message says what is
    special about it.
    """

    limit: int
    otherwise: int = -1

    def __call__(self, expected: str, actual: str) -> Mismatch | None:
        mismatch = Tokens()(expected, actual)
        if mismatch is None or mismatch.layout_only:
            return mismatch
        limit, otherwise = str(self.limit), str(self.otherwise)
        if (expected.split(), actual.split()) == ([limit], [otherwise]):
            remark = Text(
                f"The answer is exactly at the limit of {limit}, which still counts.",
                f"정답이 정확히 한도인 {limit}입니다. 한도와 같은 값까지는 답으로 인정됩니다.",
            )
        elif (expected.split(), actual.split()) == ([otherwise], [str(self.limit + 1)]):
            remark = Text(
                f"The output is one past the limit of {limit}. Beyond it, print {otherwise}.",
                f"출력이 한도인 {limit}보다 1 큽니다. 한도를 넘으면 답은 {otherwise}입니다.",
            )
        else:
            return mismatch
        return replace(mismatch, message=joined("\n", [mismatch.message, remark]))

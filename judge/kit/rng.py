"""Random numbers that are the same for a seed on every Python version and platform.

Python promises stable output only for ``Random.random()``, so everything is built on that, with
no floating-point function whose last digit could depend on the C library.
"""

import hashlib
import random
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

_EXACT = 1 << 53


class Rng:
    """A random source seeded by any mix of numbers and strings: ``Rng("cctv", 7)``."""

    def __init__(self, *seed: int | str) -> None:
        digest = hashlib.sha256("\0".join(map(str, seed)).encode()).digest()
        self._random = random.Random(int.from_bytes(digest)).random

    def random(self) -> float:
        """A number in [0, 1)."""
        return self._random()

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def randint(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        span = _span(low, high)
        if span <= 1 << 40:
            return low + int(self._random() * span)
        value = 0
        for _ in range(span.bit_length() // 53 + 2):
            value = value * _EXACT + int(self._random() * _EXACT)
        return low + value % span

    def ints(self, count: int, low: int, high: int) -> list[int]:
        span, draw = _span(low, high), self._random
        if span > 1 << 40:
            return [self.randint(low, high) for _ in range(count)]
        return [low + int(draw() * span) for _ in range(count)]

    def grid(self, rows: int, columns: int, low: int, high: int) -> list[list[int]]:
        return [self.ints(columns, low, high) for _ in range(rows)]

    def choice(self, options: Sequence[T]) -> T:
        return options[self.randint(0, len(options) - 1)]

    def weighted(self, weights: Mapping[T, float], count: int) -> list[T]:
        """`count` keys of `weights`, each drawn in proportion to its weight."""
        options, limits = list(weights), list(accumulate(weights.values()))
        return [options[bisect_right(limits, self._random() * limits[-1])] for _ in range(count)]

    def rationed(self, weights: Mapping[T, float], count: int, most: Mapping[T, int]) -> list[T]:
        """Like `weighted`, but no key more than its `most` times. Fewer if they all run out."""
        drawn: list[T] = []
        left = {key: most.get(key, count) for key, weight in weights.items() if weight}
        while len(drawn) < count and (open_keys := {k: weights[k] for k in left if left[k]}):
            for key in self.weighted(open_keys, count - len(drawn)):
                if left[key]:
                    left[key] -= 1
                    drawn.append(key)
        return self.shuffled(drawn) if most else drawn

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """`count` different items, in random order."""
        if isinstance(options, set | frozenset):
            raise TypeError("a set has no stable order: sort it first")
        items = list(options)
        if not 0 <= count <= len(items):
            raise ValueError(f"cannot take {count} of {len(items)} items")
        for at in range(count):
            other = at + int(self._random() * (len(items) - at))
            items[at], items[other] = items[other], items[at]
        return items[:count]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.sample(options, len(options))

    def scaled(self, size: float, low: int, high: int, *, usual: int | None = None) -> int:
        """A length for the size dial: `low` at 0, `high` at 1, and varied in between.

        A wide range grows slowly at first, so that small sizes give inputs one can read. With
        `usual`, it stays below that until `size` is nearly 1: for when huge inputs are slow.
        """
        if usual is not None:
            steep = size
            for _ in range(6):
                steep *= steep
            return min(high, self.scaled(size, low, usual) + int(steep * high))
        width = _span(low, high) - 1
        if size >= 1:
            return high
        fraction = size * (size if width > 24 else 1) * (size if width > 2000 else 1)
        top = min(width, int(fraction * width + min(1.0, 20 * size)))
        return low + self.randint(top // 2, top)

    def band(self, low: int, high: int) -> tuple[int, int]:
        """A range within `low`..`high`, often narrow or at one end, so that values tie."""
        width = min(_span(low, high) - 1, self.choice((1, 3, 9, high - low, high - low)))
        start = self.choice((low, low, high - width, self.randint(low, high - width)))
        return start, start + width


def _span(low: int, high: int) -> int:
    if low > high:
        raise ValueError(f"the range {low}..{high} is empty")
    return high - low + 1

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.kit import Rng


def test_a_seed_fixes_every_draw():
    """Locks, and users' own seeds, depend on these exact numbers."""
    rng = Rng("pinned", 1)
    drawn = [rng.randint(1, 10**18), rng.ints(3, 0, 99), rng.sample(range(9), 3), rng.band(1, 100)]
    drawn += [rng.scaled(0.5, 1, 500), rng.weighted({"a": 1, "b": 3}, 4), rng.choice("xyz")]
    assert drawn == [
        24191412918219864,
        [41, 52, 92],
        [1, 6, 8],
        (1, 100),
        63,
        ["b", "b", "b", "b"],
        "x",
    ]


@given(st.floats(0, 1), st.integers(-5, 50), st.integers(0, 10**6), st.integers())
def test_draws_stay_in_range(size, low, width, seed):
    rng, high = Rng(seed), low + width
    start, end = rng.band(low, high)
    assert low <= start <= end <= high
    assert all(low <= v <= high for v in [rng.scaled(size, low, high), *rng.ints(5, low, high)])
    assert (rng.scaled(0, low, high), rng.scaled(1, low, high)) == (low, high)


def test_a_usual_length_holds_until_the_dial_is_nearly_full():
    lengths = [Rng(1).scaled(size, 1, 100_000, usual=50) for size in (0, 0.8, 1)]
    assert lengths[0] == 1 and lengths[1] <= 50 and lengths[2] == 100_000


def test_mistakes_are_refused():
    with pytest.raises(ValueError, match="empty"):
        Rng(1).randint(2, 1)
    with pytest.raises(TypeError, match="stable order"):
        Rng(1).sample({"a", "b"}, 1)

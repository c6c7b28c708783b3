"""The rules for limits, on a clock that the test moves."""

from types import SimpleNamespace

import pytest

from judge.sandbox.worker import meter as module


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.fixture
def meter(clock):
    return module.Meter(cpu_seconds=2, wall_seconds=5, memory_kb=100, output_bytes=10, processes=4)


def stopped_at(clock, meter, cpu_share, queued_share=None):
    while not meter.should_stop():
        clock.now += 0.125
        meter.note(cpu_seconds=clock.now * cpu_share)
        meter.queued_seconds = None if queued_share is None else clock.now * queued_share
    return meter.exceeded(), round(clock.now)


@pytest.mark.parametrize(
    ("cpu_share", "queued_share", "expected"),
    [
        (0, 0, ("wall", 5)),
        (0.1, 0, ("wall", 5)),
        (0.1, 0.9, ("cpu", 20)),
        (0, 1, ("wall", 100)),
        (0.005, None, ("wall", 6)),
        (0.1, None, ("cpu", 20)),
    ],
)
def test_waiting_for_a_core_is_not_sleeping(clock, meter, cpu_share, queued_share, expected):
    assert stopped_at(clock, meter, cpu_share, queued_share) == expected


@pytest.mark.parametrize("queued_seconds", [0, None])
def test_a_night_asleep_is_not_counted(clock, meter, queued_seconds):
    meter.queued_seconds = queued_seconds
    clock.now += 8 * 3600
    assert not meter.should_stop()


def test_a_runnable_program_is_not_a_sleeper(clock, meter):
    meter.runnable = True
    assert stopped_at(clock, meter, 0.1, 0) == ("cpu", 20)


def test_a_sum_of_memory_must_be_seen_twice(meter):
    for sizes in ([60], [60, 60], [60, 1]):
        meter.note_resident(sizes)
    assert (meter.exceeded(), meter.memory_kb) == ("", 61)
    for sizes in ([60, 60], [60, 60]):
        meter.note_resident(sizes)
    assert meter.exceeded() == "memory"


def test_the_reason_for_a_stop_outranks_the_final_figures(meter):
    meter.note(cpu_seconds=3)
    assert meter.should_stop()
    meter.note(memory_kb=200)
    assert meter.exceeded() == "cpu"

"""The messages between the judge and its workers."""

from struct import Struct

REQUEST = Struct("=QQQQ")
"""Ticket, batch, and the sizes of the order and the input that follow."""

REPLY = Struct("=QBqQQ?QQ")
"""Ticket, ending, exit code, CPU ms, peak KB, stdin read, and the sizes of stdout and stderr."""

CANCEL = Struct("=Q")
"""A batch whose runs are no longer wanted."""

EVERYTHING = 0
"""In place of a batch: the worker is to leave."""

UNLAUNCHED = "unlaunched"
CANCELLED = "cancelled"
ENDINGS = ("", "output", "memory", "cpu", "wall", "processes", UNLAUNCHED, CANCELLED)

MARK = "JUDGE_SCRATCH"
"""A variable in every run's environment, by which a process that lost its parents is known."""

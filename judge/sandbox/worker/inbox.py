"""What a worker hears from the judge: its turn at the queue, cancellations, and the end."""

import os
import select
import sys

assert sys.platform != "win32"

from . import wire

CONTROL = 0


class Inbox:
    """Raises `EOFError` once the judge has gone, however it went."""

    def __init__(self, token: int, token_return: int) -> None:
        self._token = token
        self._token_return = token_return
        self._cancelled: set[int] = set()
        self.batch = 0

    @property
    def cancelled(self) -> bool:
        return self.batch in self._cancelled

    def take_turn(self) -> None:
        while True:
            if self.wait(self._token, None):
                try:
                    os.read(self._token, 1)
                except BlockingIOError:
                    continue
                return

    def end_turn(self) -> None:
        os.write(self._token_return, b".")

    def wait(self, descriptor: int, seconds: float | None) -> bool:
        """Whether the descriptor became readable before the time was up or the judge spoke."""
        ready = select.select([CONTROL, descriptor], [], [], seconds)[0]
        if CONTROL in ready:
            messages = os.read(CONTROL, wire.CANCEL.size * 8192)
            self._cancelled.update(batch for (batch,) in wire.CANCEL.iter_unpack(messages))
            if not messages or wire.EVERYTHING in self._cancelled:
                raise EOFError
        return descriptor in ready

"""An engine process as its parent sees it: given orders, timed, and ended."""

import pickle
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue
from typing import Any

from judge.engine.events import Event
from judge.engine.launching import launch
from judge.engine.messages import Done, Order, receive_all, send
from judge.errors import Cancelled, JudgeError
from judge.guard import PluginCall, PluginError, noted_call
from judge.text import tr

_TICK = 0.05
_PARTING_SECONDS = 10
_PLUGIN_PARTING_SECONDS = 1


class Stopped(PluginError):
    """A plugin's call ended the engine, or had to be ended with it."""

    def __init__(self, call: PluginCall, reason: str) -> None:
        super().__init__(call.plugin, reason)
        self.source = call.source


class EngineProcess:
    def __init__(self) -> None:
        launched = launch()
        self._process, self._orders = launched.process, launched.orders
        self._notes, self._held = launched.notes, launched.held
        # Not a SimpleQueue, whose wait can lose its time-out when a signal interrupts it.
        self._inbox = Queue[bytes | None]()
        arguments = launched.replies, self._inbox
        self._listener = threading.Thread(target=receive_all, args=arguments, daemon=True)
        self._listener.start()

    @property
    def usable(self) -> bool:
        return not self._orders.closed and self._listener.is_alive()

    def carry_out(
        self, order: Order, on_event: Callable[[Event], object], cancelled: Callable[[], bool]
    ) -> Any:
        try:
            with suppress(OSError):  # The listener reports a death.
                send(order, self._orders)
            done = self._wait(on_event, cancelled)
        except BaseException:
            self.close()
            raise
        if done.error:
            raise done.error
        return done.result

    def close(self) -> None:
        """Let it clear up after itself, if it does so soon."""
        with self._held:
            with suppress(Cancelled, Stopped):
                while True:
                    self._wait(lambda event: None, lambda: True)
            self._process.wait()

    def _kill(self) -> None:
        self._process.kill()
        self._inbox.put(None)  # A plugin's own child may keep the pipe open.

    def _hang_up(self) -> None:
        with suppress(OSError):
            self._orders.close()

    def _wait(self, on_event: Callable[[Event], object], cancelled: Callable[[], bool]) -> Done:
        spent, parting, last = defaultdict[int, float](float), 0.0, time.monotonic()
        while True:
            if cancelled():
                self._hang_up()
            try:
                frame = self._inbox.get(timeout=_TICK)
            except Empty:
                frame = b""
            if frame is None:
                raise self._cause_of_death()
            if frame:
                if isinstance(message := pickle.loads(frame), Done):
                    return message
                on_event(message)
            # Time is counted in ticks, so that a suspended or sleeping machine adds none.
            now = time.monotonic()
            tick, last, call = min(now - last, 4 * _TICK), now, noted_call(self._notes)
            spent[call.serial] += tick if call.seconds else 0
            parting += tick if self._orders.closed else 0
            if parting > (_PLUGIN_PARTING_SECONDS if call.seconds else _PARTING_SECONDS):
                self._kill()
            elif 0 < call.seconds < spent[call.serial]:
                self._kill()
                raise Stopped(call, _overdue(call))

    def _cause_of_death(self) -> Exception:
        self._inbox.put(None)
        if self._orders.closed:
            return Cancelled()
        code, call = self._process.wait(), noted_call(self._notes)
        ended = tr(
            f"the process ended suddenly (status {code}).",
            f"프로세스가 갑자기 끝났습니다(종료 상태 {code}).",
        )
        if call.plugin:
            return Stopped(call, f"{call.call}: " + ended)
        return JudgeError(tr("Judging stopped: ", "채점이 중단되었습니다: ") + ended)


def _overdue(call: PluginCall) -> str:
    return tr(
        f"{call.call} did not finish in {call.seconds:g} s (plugin_seconds in config.toml).",
        f"{call.call}: {call.seconds:g}초 안에 끝나지 않았습니다(config.toml의 plugin_seconds).",
    )

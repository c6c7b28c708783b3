"""The worker's loop: take a request, run it, reply."""

import marshal
import os
import sys

assert sys.platform != "win32"

from . import scratch, signals, wire
from .inbox import Inbox
from .meter import GAP, Meter
from .order import LaunchError, Order, lift_soft_limits
from .streams import CHUNK, Streams, read_exactly, write_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Spawner(Protocol):
        streams: Streams

        def prepare(self, order: Order) -> None: ...

        def run(self, order: Order) -> Meter: ...


_REPLIES = 1


def main(backend: str, scratch_folder: str, *shared: str) -> None:
    # The copies are not inherited by runs, and have numbers low enough for `select`.
    queue, token, token_return, *pipes = (os.dup(int(descriptor)) for descriptor in shared)
    for descriptor in shared:
        os.close(int(descriptor))
    folder = os.fsencode(scratch_folder)
    try:
        signals.prepare_worker()
        lift_soft_limits()
        inbox = Inbox(token, token_return)
        _serve(queue, inbox, _spawner(backend, folder, inbox), folder, pipes)
    except (EOFError, BrokenPipeError):
        pass
    finally:
        scratch.remove(folder)
    os._exit(0)


def _spawner(backend: str, folder: bytes, inbox: Inbox) -> "Spawner":
    if sys.platform == "linux" and backend == "linux":
        from .linux import LinuxSpawner

        return LinuxSpawner(folder, inbox)
    from .posix import PosixSpawner

    return PosixSpawner(folder, inbox)


def _serve(queue: int, inbox: Inbox, spawner: "Spawner", folder: bytes, pipes: list[int]) -> None:
    """With `pipes` for its stdin and stdout there is one run, after which the worker leaves."""
    streams = spawner.streams
    prepared = 0
    while True:
        inbox.take_turn()
        ticket, inbox.batch, order_size, input_size = wire.REQUEST.unpack(
            read_exactly(queue, wire.REQUEST.size)
        )
        fields = read_exactly(queue, order_size)
        streams.load(queue, input_size)
        inbox.end_turn()
        for pipe, stream in zip(pipes, streams.descriptors, strict=False):
            os.dup2(pipe, stream, inheritable=False)
        if inbox.cancelled:
            _refuse(ticket, wire.CANCELLED)
            continue
        try:
            if prepared != inbox.batch:
                prepared = 0
                order = Order(marshal.loads(fields), folder)
                order.check()
                spawner.prepare(order)
                prepared = inbox.batch
            meter = spawner.run(order)
        except (LaunchError, ValueError) as error:
            prepared = 0
            _refuse(ticket, wire.UNLAUNCHED, str(error))
        else:
            if inbox.cancelled or pipes:
                _refuse(ticket, wire.CANCELLED)
            else:
                _reply(ticket, order, meter, streams)
        if pipes:
            return
        if not scratch.reset(folder):
            prepared = 0


def _refuse(ticket: int, ending: str, cause: str = "") -> None:
    text = cause.encode(errors="surrogateescape")
    head = wire.REPLY.pack(ticket, wire.ENDINGS.index(ending), 0, 0, 0, False, 0, len(text))
    write_all(_REPLIES, head + text)


def _reply(ticket: int, order: Order, meter: Meter, streams: Streams) -> None:
    out, err = streams.sizes()
    meter.output_bytes = max(meter.output_bytes, out, err)
    if meter.exit_code == -signals.FILE_TOO_LARGE:
        meter.output_bytes = order.output_bytes + 1
    ending = meter.exceeded()
    if meter.output_bytes > order.output_bytes:
        out = min(out, order.kept_bytes)
    if err > order.kept_bytes and (ending or not order.whole_stderr):
        half = (order.kept_bytes - len(GAP)) // 2
        stderr = (
            os.pread(streams.stderr, half, 0) + GAP + os.pread(streams.stderr, half, err - half)
        )
    else:
        stderr = os.pread(streams.stderr, err, 0) if err else b""
    figures = (meter.exit_code, round(meter.cpu_seconds * 1000), meter.memory_kb)
    read = os.lseek(streams.stdin, 0, os.SEEK_CUR) > 0
    unsent = wire.REPLY.pack(ticket, wire.ENDINGS.index(ending), *figures, read, out, len(stderr))
    for offset in range(0, out, CHUNK):
        if offset:
            write_all(_REPLIES, unsent)
            unsent = b""
        size = min(CHUNK, out - offset)
        unsent += os.pread(streams.stdout, size, offset).ljust(size, b"\0")
    write_all(_REPLIES, unsent + stderr)

"""A worker process: jobs come in on stdin and results go out on stdout, as pickles.

It is a process rather than a thread because a plugin's code can be timed out only on a main thread,
need not be thread-safe, and may take the whole interpreter down.
"""

import _thread
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

from judge.engine.engine import Workbench
from judge.solving.batch.jobs import Job, Judged, Skip
from judge.solving.batch.solving import judge_job

PARTING_SECONDS = 10


def main(slots: int) -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever a plugin reads or prints must not be part of the conversation.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    inbox: SimpleQueue[tuple[Job, bool]] = SimpleQueue()
    with suppress(KeyboardInterrupt), Workbench(jobs=slots) as bench:
        threading.Thread(target=_listen, args=(orders, inbox), daemon=True).start()
        while True:
            with suppress(Empty, OSError):
                job, alone = inbox.get(timeout=0.1)  # Windows cannot interrupt an endless wait.
                pickle.dump(_result(bench, job, alone), replies)
                replies.flush()
    with suppress(OSError):
        replies.close()


def _result(bench: Workbench, job: Job, alone: bool) -> Judged | Skip:
    try:
        return judge_job(bench, job, alone=alone)
    except Exception as error:
        return Skip.of(error)


def _listen(orders: IO[bytes], inbox: SimpleQueue[tuple[Job, bool]]) -> None:
    """Pass the orders on until the judge hangs up or dies, and then end this process."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            inbox.put(pickle.load(orders))
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
    time.sleep(PARTING_SECONDS)
    os._exit(1)

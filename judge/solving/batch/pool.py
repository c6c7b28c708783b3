"""Handing jobs to worker processes, so that one solution compiles while another runs."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from judge.grading.results import Verdict
from judge.solving.batch.jobs import Job, Judged, Reason, Skip
from judge.solving.batch.worker import PARTING_SECONDS
from judge.text import tr

# -P keeps the current folder off the path: a learner's may well hold a queue.py.
_BOOT = (
    "import sys; sys.path[:] = sys.argv[2:];"
    "from judge.solving.batch.worker import main; main(int(sys.argv[1]))"
)

Finished = Generator[tuple[Job, Judged | Skip], None, None]


def judge_all(jobs: Iterable[Job], count: int, cores: int) -> Finished:
    """The results as they come. `jobs` is drawn from lazily. Closing this ends the workers.

    Solutions that share caches or a core slow each other down, so time-outs come last, each
    confirmed with nothing else running.
    """
    workers = max(1, min(cores, count))
    if workers == 1:
        yield from _through_workers(iter(jobs), 1, cores)
        return
    suspects = []
    finished = _through_workers(iter(jobs), workers, cores // workers)
    try:
        for job, result in finished:
            if isinstance(result, Judged) and result.report.verdict is Verdict.TLE:
                suspects.append(replace(job, suspect=result.report))
            else:
                yield job, result
    finally:
        finished.close()
    yield from _through_workers(iter(suspects), 1, cores)


def _through_workers(jobs: Iterator[Job], size: int, slots: int) -> Finished:
    replies: Replies = SimpleQueue()
    started: list[_Worker] = []
    busy: dict[_Worker, Job] = {}

    def hand_out(worker: _Worker | None) -> None:
        if job := next(jobs, None):
            if worker is None:
                started.append(worker := _Worker(slots, replies))
            busy[worker] = job
            worker.send(job, alone=size == 1)

    try:
        for _ in range(size):
            hand_out(None)
        while busy:
            try:
                worker, result = replies.get(timeout=0.1)  # Windows cannot interrupt a long wait.
            except Empty:
                continue
            if worker in busy:
                yield busy.pop(worker), result or worker.cause_of_death()
                hand_out(worker if result else None)
    finally:
        for worker in started:
            worker.dismiss()
        for worker in started:
            worker.join()


class _Worker:
    def __init__(self, slots: int, replies: "Replies") -> None:
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
        # Out of the reach of Ctrl-C, which could otherwise pass for a plugin's fault.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOT, str(slots), *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=flags,
        )
        threading.Thread(target=self._listen, args=[replies], daemon=True).start()

    def send(self, job: Job, *, alone: bool) -> None:
        assert self._process.stdin
        with suppress(OSError):  # The listener reports a death.
            pickle.dump((job, alone), self._process.stdin)
            self._process.stdin.flush()

    def dismiss(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def join(self) -> int:
        try:
            return self._process.wait(PARTING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            return self._process.wait()

    def cause_of_death(self) -> Skip:
        self.dismiss()
        code = self.join()
        message = tr(
            f"The process that was judging it ended suddenly (status {code}).",
            f"채점하던 프로세스가 갑자기 끝났습니다(종료 상태 {code}).",
        )
        return Skip(Reason.FAULT, message)

    def _listen(self, replies: "Replies") -> None:
        assert self._process.stdout
        with suppress(Exception), self._process.stdout as stream:
            while True:
                replies.put((self, pickle.load(stream)))
        replies.put((self, None))


Replies = SimpleQueue[tuple[_Worker, Judged | Skip | None]]
"""None is the end of a worker."""

"""The inside of an engine process: it takes orders, and sends back events and then a result."""

import _thread
import atexit
import mmap
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from importlib import import_module
from queue import Queue
from typing import IO, NoReturn

from judge import guard
from judge.engine.engine import Engine
from judge.engine.messages import Done, Terms, receive_all, send
from judge.errors import Cancelled, Error, JudgeError
from judge.plugins.folder_import import forget_folders
from judge.settings import Settings


def serve(notes: mmap.mmap, modules: tuple[str, ...] = ()) -> NoReturn:
    """Orders come on stdin. Its end cancels the work in hand, and ends the process."""
    try:
        orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        # Whatever a plugin reads or prints must not be part of the conversation.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        guard.note_calls_in(notes)
        _Server(orders, replies).run(modules)
    finally:
        atexit._run_exitfuncs()
        os._exit(0)  # A plugin may have left a thread running.


class _Server:
    def __init__(self, orders: IO[bytes], replies: IO[bytes]) -> None:
        self._replies, self._inbox = replies, Queue[bytes | None]()
        self._terms: Terms | None = None
        self._interruptible = self._dismissed = False
        signal.signal(signal.SIGINT, self._interrupt)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        threading.Thread(target=self._listen, args=[orders], daemon=True).start()

    def run(self, modules: tuple[str, ...]) -> None:
        with Engine(Settings(), self._emit) as engine:
            with suppress(Error):  # It comes up again with the order.
                for module in modules:
                    engine.runner  # noqa: B018 (its first worker starts meanwhile)
                    import_module(module)
            while order := self._inbox.get():
                send(self._outcome(engine, order), self._replies)

    def _outcome(self, engine: Engine, order: bytes) -> Done:
        try:
            try:
                self._allow_interrupt()
                terms, work, arguments, options = pickle.loads(order)
                if terms != self._terms:
                    self._terms = terms
                    os.chdir(terms.folder)
                    os.environ.clear()
                    os.environ.update(terms.environment)
                    forget_folders()
                    engine.renew(terms.settings, terms.stopped, brief=terms.brief)
                return Done(work(engine, *arguments, **options))
            finally:
                self._interruptible = False
        except KeyboardInterrupt:
            return Done(error=Cancelled())
        except Exception as error:
            portable = isinstance(error, Error | OSError)
            sent = error if portable else JudgeError(f"{type(error).__name__}: {error}")
            sent.add_note(traceback.format_exc())
            return Done(error=sent)

    def _emit(self, event: object) -> None:
        interruptible, self._interruptible = self._interruptible, False
        send(event, self._replies)  # An interrupt would cut the message in two.
        if interruptible:
            self._allow_interrupt()

    def _allow_interrupt(self) -> None:
        self._interruptible = True
        self._interrupt()

    def _interrupt(self, *_: object) -> None:
        if self._interruptible and self._dismissed:
            self._interruptible = False  # Once, so that the work can save what it has.
            raise KeyboardInterrupt

    def _listen(self, orders: IO[bytes]) -> None:
        receive_all(orders, self._inbox)
        self._dismissed = True
        if sys.platform == "win32":
            _thread.interrupt_main()
        else:
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)

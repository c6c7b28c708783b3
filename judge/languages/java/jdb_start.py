"""Starts a JVM with a file as its stdin, and jdb on it, stopped in ``main``.

The arguments are jdb, the input and the java command. jdb could start the JVM itself, but gives it
no stdin, and some releases then listen on every interface.
"""

import codecs
import re
import signal
import sys
from contextlib import ExitStack, suppress
from io import BufferedReader
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen, TimeoutExpired
from threading import Thread
from typing import IO, cast

_AGENT = "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:0"
_LISTENING = rb"Listening for transport dt_socket at address: (\d+)\r?\n"
_FIRST_PROMPT = rb"main\[1\] "
_LIBRARY = "java.*,javax.*,sun.*,com.sun.*,jdk.*,judge_files.*"
_UTF8 = ("-J-Dfile.encoding=UTF-8", "-J-Dstdout.encoding=UTF-8", "-J-Duser.language=en")


def wait_for(pattern: bytes, process: Popen[bytes]) -> re.Match[bytes]:
    said = b""
    while not (found := re.search(pattern, said)):
        if not (byte := cast(IO[bytes], process.stdout).read(1)):
            sys.exit(said.decode(errors="replace"))
        said += byte
    return found


def show(process: Popen[bytes]) -> None:
    """As text, since a Windows console does not take UTF-8 bytes."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    while data := cast(BufferedReader, process.stdout).read1():
        print(decoder.decode(re.sub(_LISTENING, b"", data)), end="", flush=True)


def pass_commands(jdb: Popen[bytes], first: str) -> None:
    # Not sys.stdin, whose lock this thread would still hold when Python exits.
    terminal = open(0, "rb", buffering=0, closefd=False)  # noqa: SIM115
    with suppress(OSError), cast(IO[bytes], jdb.stdin) as commands:
        data = first.encode()
        while data:
            commands.write(data)
            commands.flush()
            data = terminal.read(4096)


def main(jdb_path: str, input_file: str, java: str, *arguments: str) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as undo, Path(input_file).open("rb") as given:
        jvm = Popen([java, _AGENT, *arguments], stdin=given, stdout=PIPE, stderr=STDOUT)
        undo.callback(jvm.kill)
        port = int(wait_for(_LISTENING, jvm)[1])
        attach = f"com.sun.jdi.SocketAttach:hostname=127.0.0.1,port={port}"
        command = [jdb_path, *_UTF8, "-sourcepath", "source", "-connect", attach]
        jdb = Popen(command, stdin=PIPE, stdout=PIPE, stderr=STDOUT)
        undo.callback(jdb.kill)
        # A command that comes sooner, as from a start-up file, finds nothing to resume.
        wait_for(_FIRST_PROMPT, jdb)
        first = f"exclude {_LIBRARY}\nstop in {arguments[-1]}.main\ncont\n"
        Thread(target=pass_commands, args=(jdb, first), daemon=True).start()
        output = Thread(target=show, args=(jvm,), daemon=True)
        output.start()
        show(jdb)
        with suppress(TimeoutExpired):
            jvm.wait(1)
    output.join()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(*sys.argv[1:])

import math
import os
import shutil
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import psutil
import pytest

from tests.sandbox.stage import CHECKOUT, alive, eventually
from tests.toolchains import missing, need

# With random addresses, one start in some thousands finds its heap on a page that Windows reserves.
WINE = ("setarch", "--addr-no-randomize", "wine")


class WineCrashed(Exception):
    """Wine 8's server can die when a process is ended while it starts, and its clients then hang.

    That says nothing about the judge, so such a test runs again. No other failure does.
    """


class Wine:
    """The Windows Python that .ci/wine prepared, run on this checkout under a server of its own."""

    def __init__(self, root, prefix):
        self.root = root
        programs = [
            root / "python",
            root / "python/Library/bin",
            root / "gcc/Library/mingw-w64/bin",
        ]
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(root),
            "LANG": "C.UTF-8",
            "JUDGE_LANG": "en",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",
            "WINEPATH": ";".join(map(self.path, programs)),
            "PYTHONPATH": f"{self.path(CHECKOUT)};{self.path(root / 'packages')}",
            "PYTHONPYCACHEPREFIX": self.path(root / "bytecode"),
        }
        disk = "drive_c"
        shutil.copytree(root / "prefix", prefix, symlinks=True, ignore=shutil.ignore_patterns(disk))
        (prefix / disk).symlink_to(root / "prefix" / disk)
        self._log = prefix / "server.log"
        with self._log.open("wb") as log:
            subprocess.run(["wineserver", "-p"], env=self.env, stderr=log, check=True)
        (self.server,) = self.processes()
        self._sweeper = Thread(target=self._end_with_the_server, daemon=True)
        self._sweeper.start()
        # Wine's services start first, or they would inherit a test's pipes and keep them open.
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run([*WINE, "cmd", "/c", "exit"], env=self.env, check=True, **quiet)

    @staticmethod
    def path(path):
        return "Z:" + str(path).replace("/", "\\")

    def python(self, *arguments, **env):
        import fcntl  # Not on Windows, where this file must still load.

        # Not read to its end: a child whose parent dies while Wine creates it keeps stderr open.
        reader, writer = os.pipe()
        with os.fdopen(reader, "rb") as errors, os.fdopen(writer, "wb"):
            fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 1 << 20)
            done = subprocess.run(
                [*WINE, self.root / "python" / "python.exe", *arguments],
                cwd=CHECKOUT,
                env={**self.env, **env},
                input="",
                stdout=subprocess.PIPE,
                stderr=writer,
                encoding="utf-8",
                errors="replace",
                timeout=300,
            )
            os.set_blocking(reader, False)
            done.stderr = (errors.read() or b"").decode(errors="replace").replace("\r\n", "\n")
        if b"wineserver crashed" in self._log.read_bytes():
            raise WineCrashed(done.stdout)
        return done

    def processes(self):
        """Those that were started for this prefix, which no one else uses."""
        return [
            process
            for process in psutil.process_iter(["environ"])
            if (process.info["environ"] or {}).get("WINEPREFIX") == self.env["WINEPREFIX"]
        ]

    def close(self):
        with suppress(psutil.NoSuchProcess):
            self.server.kill()
        self._sweeper.join()

    def _end_with_the_server(self):
        eventually(lambda: not alive(self.server.pid), math.inf)
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.flaky(reruns=2, only_rerun=[WineCrashed.__name__]))


@pytest.fixture
def wine(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("Wine stands in for Windows only on Linux")
    need("wine")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    root = Path(os.environ.get("JUDGE_WINE_HOME") or cache / "practice-judge-wine")
    if not (root / "prefix.done").exists():
        missing("run .ci/wine to prepare the Windows tests")
    with closing(Wine(root, tmp_path_factory.mktemp("wine") / "prefix")) as wine:
        yield wine

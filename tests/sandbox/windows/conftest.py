import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sandbox.stage import CHECKOUT
from tests.toolchains import missing, need


class Wine:
    """The Windows Python that .ci/wine prepared, run on this checkout."""

    def __init__(self, root):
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
            "WINEPREFIX": str(root / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",
            "WINEPATH": ";".join(map(self.path, programs)),
            "PYTHONPATH": f"{self.path(CHECKOUT)};{self.path(root / 'packages')}",
            "PYTHONPYCACHEPREFIX": self.path(root / "bytecode"),
        }

    @staticmethod
    def path(path):
        return "Z:" + str(path).replace("/", "\\")

    def python(self, *arguments, **env):
        import fcntl  # Not on Windows, where this file must still load.

        # Wine's services start first, or they would inherit the pipes below and keep them open.
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(["wine", "cmd", "/c", "exit"], env=self.env, check=True, **quiet)
        # Not read to its end: a child whose parent dies while Wine creates it keeps stderr open.
        reader, writer = os.pipe()
        with os.fdopen(reader, "rb") as errors, os.fdopen(writer, "wb"):
            fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 1 << 20)
            done = subprocess.run(
                ["wine", self.root / "python" / "python.exe", *arguments],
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
        return done


@pytest.fixture(scope="session")
def wine():
    if sys.platform != "linux":
        pytest.skip("Wine stands in for Windows only on Linux")
    need("wine")
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    root = Path(os.environ.get("JUDGE_WINE_HOME") or cache / "practice-judge-wine")
    if not (root / "prefix.done").exists():
        missing("run .ci/wine to prepare the Windows tests")
    return Wine(root)

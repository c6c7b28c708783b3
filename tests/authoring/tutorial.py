"""Following docs/tutorial.md, block by block."""

import os
import re
import shlex
import shutil
from pathlib import Path

from tests.support import ROOT, Cli

BLOCK = r'(?ms)^(`{3,})(\w+)(?: title="([^",]+)(, continued)?")?\n(.*?)^\1$'


def follow(start, monkeypatch, *, only=None):
    """Write each file and run each command, or `only` those judge commands. Gives their runs."""
    cli, runs = Cli(start), {}
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    for _, kind, name, continued, body in re.findall(BLOCK, page):
        if kind != "console":
            before = (cli.folder / name).read_bytes() + b"\n" if continued else b""
            cli.write(name, before + body.encode())
            continue
        for step in re.split(r"(?m)^\$ ", body)[1:]:
            line, *shown = step.splitlines()
            monkeypatch.setenv("PWD", str(cli.folder))
            program, *words = map(os.path.expandvars, shlex.split(line))
            if program == "export":
                monkeypatch.setenv(*words[0].split("=", 1))
            elif program == "cd":
                cli.folder = Path(words[0])
            elif program == "rm":
                for path in (p for word in words if word != "-r" for p in cli.folder.glob(word)):
                    shutil.rmtree(path) if path.is_dir() else path.unlink()
            elif only is None or words[1] in only:
                assert program == "judge"
                runs[line] = run = cli(*words, code=1 if "✗" in step else 0)
                assert all(each.strip() in run.out for each in shown), (line, run.out)
    return cli, runs

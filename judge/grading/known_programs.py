"""The programs that a problem keeps to test its tests: ``wrong/`` and ``solutions/``."""

import re
from dataclasses import dataclass
from pathlib import Path

from judge.building.source import Source, read_source
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.results import Verdict
from judge.guard import PluginError
from judge.text import tr


@dataclass(frozen=True)
class KnownProgram:
    path: Path
    source: Source
    verdict: Verdict


def known_programs(guarded: GuardedProblem) -> list[KnownProgram]:
    """A wrong program's first line is a comment such as ``# WA: stops at another camera``."""
    programs = []
    for kind in ("solutions", "wrong"):
        for path in sorted((guarded.problem.folder / kind).glob("[!._]*.*")):
            source = read_source(path)
            header = re.match(r"\W*(WA|TLE|MLE|OLE|RE): \S", source.text)
            if kind == "wrong" and not header:
                reason = tr(
                    f"{path} must begin with a comment such as: WA: stops at another camera",
                    f"{path}의 첫 줄은 이런 주석이어야 합니다: WA: 다른 카메라에서 멈춤",
                )
                raise PluginError(guarded.plugin, reason)
            verdict = Verdict(header[1]) if header and kind == "wrong" else Verdict.AC
            programs.append(KnownProgram(path, source, verdict))
    return programs

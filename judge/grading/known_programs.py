"""The programs that a problem keeps to test its tests: ``wrong/`` and ``solutions/``."""

import re
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from judge.building.source import Source, read_source
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.results import Verdict
from judge.guard import PluginError
from judge.text import Text, tr

_COMMENT = re.compile(r"^(?:#(?!\w)|//|/\*)\s*(?:(?:WA|TLE|MLE|OLE|RE): )?")
_KOREAN = re.compile("[가-힣]")


@dataclass(frozen=True)
class KnownProgram:
    path: Path
    source: Source
    verdict: Verdict

    @property
    def mistake(self) -> Text:
        """From the comment at the top, whose lines in Korean say what the others do in English."""
        comment = takewhile(_COMMENT.match, self.source.text.splitlines())
        lines = [_COMMENT.sub("", line).strip() for line in comment]
        english = " ".join(line for line in lines if not _KOREAN.search(line))
        korean = " ".join(filter(_KOREAN.search, lines))
        return Text(english or korean, korean or english)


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

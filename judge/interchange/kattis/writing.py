"""A Kattis problem package, in version 2025-09 of the format."""

import re
import time
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import yaml

from judge.building.selection import choose_language, find_language
from judge.building.source import read_source
from judge.files import write_file
from judge.grading.grader import Allowance, allowance
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.known_programs import KnownProgram, known_programs
from judge.grading.results import Verdict
from judge.grading.suite import Suite
from judge.guard import PluginError
from judge.interchange.kattis.latex import latex
from judge.interchange.kattis.originals_writing import write_originals
from judge.interchange.material import Case, cases, file_name, statements
from judge.interchange.portable_programs import Workers, rehearse
from judge.interchange.standalone import launcher
from judge.interchange.standalone.pinned import Pinned, fingerprint
from judge.interchange.zipapps import archive
from judge.kit import Language
from judge.text import tr

_FOLDERS = {
    Verdict.AC: "accepted",
    Verdict.WA: "wrong_answer",
    Verdict.TLE: "time_limit_exceeded",
    Verdict.RE: "run_time_error",
    Verdict.MLE: "run_time_error",
    Verdict.OLE: "rejected",
}
# A wrong program is known by its first failure; the default folders forbid other kinds after it.
_REQUIRED = {"wrong_answer": "WA", "time_limit_exceeded": "TLE", "run_time_error": "RTE"}
_BUILD = """\
#!/bin/sh
set -e
cd "$(dirname "$0")"
python3 launcher.py locate > interpreter
"$(cat interpreter)" program.pyz build
"""
_RUN = """\
#!/bin/sh
here=$(dirname "$0")
read -r python < "$here/interpreter"
exec "$python" "$here/program.pyz" {role} "$@"
"""
_START_SECONDS = 0.25


@dataclass
class Package:
    guarded: GuardedProblem
    suite: Suite
    languages: list[Language]
    folder: Path
    on_test: Callable[[int, int], None] = lambda done, total: None
    warnings: list[str] = field(default_factory=list)

    def write(self) -> None:
        if not re.fullmatch("[a-z0-9]+", self.folder.resolve().name):
            self._warn(
                "Kattis tools want the folder's name in lower-case letters and digits only.",
                "Kattis 도구는 폴더 이름에 영문 소문자와 숫자만 허용합니다.",
            )
        self._write_data()
        self._write_description()
        self._write_reference()
        self._write_submissions()
        write_originals(self.guarded, self._workers, self.folder)

    @cached_property
    def limits(self) -> Allowance:
        """A package has one limit for every language, so it has to admit each accepted program."""
        used = [self._language(each) for each in self._programs if each.verdict is Verdict.AC]
        if self._python_reference:
            used.append(find_language("python", self.languages))
        base = self.guarded.problem.limits
        allowed = [allowance(base, language) for language in used]
        return Allowance(
            round(max([base.seconds, *(each.seconds for each in allowed)]), 3),
            max([base.memory_mb, *(each.memory_mb for each in allowed)]),
        )

    @cached_property
    def _workers(self) -> Workers:
        return Workers(self.guarded)

    @property
    def _python_reference(self) -> bool:
        return self.guarded.problem.can("solve") and not self._workers.manifest

    @cached_property
    def _programs(self) -> list[KnownProgram]:
        manifest, programs = self._workers.manifest, known_programs(self.guarded)
        if manifest and manifest.reference:
            path = self.guarded.problem.folder / manifest.reference.source
            others = [each for each in programs if each.path != path]
            return [KnownProgram(path, read_source(path), Verdict.AC), *others]
        return programs

    @cached_property
    def _first(self) -> Case:
        return next(cases(self.guarded, self.suite))

    def _write_data(self) -> None:
        pins, groups = {}, set()
        for case in cases(self.guarded, self.suite):
            groups.add(group := "sample" if case.sample else "secret")
            write_file(self.folder / "data" / group / f"{case.name}.in", case.input)
            write_file(self.folder / "data" / group / f"{case.name}.ans", case.answer)
            pins[fingerprint(case.input)] = fingerprint(case.answer)
        if "secret" not in groups:
            self._warn(
                "Every test is a sample. A host needs at least one in data/secret.",
                "테스트가 모두 예제입니다. 채점 서버에 올리려면 data/secret에 하나 이상 "
                "필요합니다.",
            )
        self._write_yaml(
            "data/test_group.yaml", {"output_validator_args": list(self._strictness())}
        )
        self._write_validators(archive(Pinned(pins), {}))

    def _strictness(self) -> Iterator[str]:
        """The flags of the default validator, from which tools also learn what ours forgives."""
        yield "case_sensitive"
        answer = self._first.answer.decode()
        for other in (f" {answer}", answer.replace(" ", "\n"), answer.replace("\n", " ")):
            mismatch = self.guarded.check(self._first.input, answer, other)
            if mismatch and not mismatch.layout_only:
                yield "space_change_sensitive"
                return

    def _write_validators(self, pinned: bytes) -> None:
        workers = self._workers
        validators, roles = workers.validators(), ["solve"] if self._python_reference else []
        for number, program in enumerate(validators or [pinned], 1):
            self._write_validator(f"input_validators/input{number}", "input", program)
        if workers.compares_tokens:
            self._write_validator("answer_validators/pinned", "answer", pinned)
        else:
            self._write_validator("output_validator", "output", workers.checker())
            roles.append("output")
        if not workers.manifest and (roles := roles + ["input"] * len(validators)):
            self.warnings += rehearse(workers.plugin, self._first.input, self._first.answer, roles)

    def _write_validator(self, place: str, role: str, program: bytes) -> None:
        write_file(self.folder / place / "program.pyz", program)
        write_file(self.folder / place / "launcher.py", Path(launcher.__file__).read_bytes())
        for name, script in {"build": _BUILD, "run": _RUN.format(role=role)}.items():
            write_file(self.folder / place / name, script).chmod(0o755)

    def _write_description(self) -> None:
        written = statements(self.guarded)
        for locale, statement in written.items():
            text = latex(statement.title, statement.markdown)
            write_file(self.folder / "statement" / f"problem.{locale}.tex", text)
        seconds = float(self.limits.seconds)
        limits: dict[str, object] = {"time_limit": seconds, "memory": self.limits.memory_mb}
        if not seconds.is_integer():
            limits["time_resolution"] = 0.001
        longest = max(path.stat().st_size for path in self.folder.glob("data/*/*.ans"))
        if longest > 4 << 20:
            limits["output"] = 2 * (longest >> 20) + 2
        if self._python_reference:
            limits["code"] = 128 + (len(self._workers.plugin) >> 10)
        description = {
            "problem_format_version": "2025-09",
            "type": "pass-fail",
            "name": {locale: statement.title for locale, statement in written.items()},
            "uuid": str(uuid.uuid4()),
            "limits": limits,
        }
        self._write_yaml("problem.yaml", description)

    def _write_reference(self) -> None:
        if not self._python_reference:
            return
        place = self.folder / "submissions" / "accepted" / "reference"
        write_file(place / "main.py", Path(launcher.__file__).read_bytes())
        write_file(place / "program.pyz", self._workers.plugin)
        slowest = 0.0
        for done, case in enumerate(cases(self.guarded, self.suite)):
            self.on_test(done, len(self.suite.tests))
            start = time.process_time()
            answer = self.guarded.answer(case.input.decode())
            slowest = max(slowest, time.process_time() - start + _START_SECONDS)
            mismatch = self.guarded.check(case.input, case.answer.decode(), answer)
            if mismatch and not mismatch.layout_only:
                reason = tr(
                    f"the reference disagrees with the answer to {case.name}. Run: "
                    f"judge problem verify {self.guarded.id}",
                    f"{case.name}: 모범 풀이의 답이 테스트의 답과 다릅니다. 검사하려면: "
                    f"judge problem verify {self.guarded.id}",
                )
                raise PluginError(self.guarded.plugin, reason)
        if slowest > self.limits.seconds:
            self._warn(
                f"The Python reference needs about {slowest:.1f} s, over the time limit. Raise the "
                "limit in problem.yaml, or put a faster solution in its place.",
                f"파이썬 모범 풀이가 약 {slowest:.1f}초 걸려 시간 제한을 넘습니다. problem.yaml의 "
                "제한을 늘리거나 더 빠른 풀이로 바꾸세요.",
            )

    def _write_submissions(self) -> None:
        for program in self._programs:
            folder = self.folder / "submissions" / _FOLDERS[program.verdict]
            stem, files = file_name(program.path.stem), self._files(program)
            while (folder / stem).exists() or (folder / (stem + program.path.suffix)).exists():
                stem += "_"
            for name, data in files.items():
                alone = len(files) == 1 and not name.endswith(".java")
                write_file(
                    folder / (stem + program.path.suffix if alone else f"{stem}/{name}"), data
                )
        present = {path.name for path in self.folder.glob("submissions/*")}
        if rules := {name: {"required": [v]} for name, v in _REQUIRED.items() if name in present}:
            self._write_yaml("submissions/submissions.yaml", rules)
        if "accepted" not in present:
            self._warn(
                "The problem has no solution. A host needs one in submissions/accepted.",
                "이 문제에는 풀이가 없습니다. 채점 서버에 올리려면 submissions/accepted에 하나 "
                "넣어야 합니다.",
            )

    def _files(self, program: KnownProgram) -> dict[str, bytes]:
        """A submission's files, named so that a host finds the one to start from."""
        text, name = program.source.text, f"main{program.path.suffix}"
        if program.path.suffix == ".java":
            public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", text)
            name = f"{public[1] if public else 'Main'}.java"
        files = {name: text.encode()}
        reference = self._workers.manifest and self._workers.manifest.reference
        if reference and program is self._programs[0]:
            paths = [self.guarded.problem.folder / each for each in reference.files]
            files |= {path.name: path.read_bytes() for path in paths if path != program.path}
            if reference.args or reference.libraries:
                self._warn(
                    f"{reference.source} needs arguments or libraries, which no submission gets.",
                    f"{reference.source}: 제출 코드에는 줄 수 없는 인자나 라이브러리가 필요합니다.",
                )
        return files

    def _language(self, program: KnownProgram) -> Language:
        reference = self._workers.manifest and self._workers.manifest.reference
        named = reference.language if reference and program is self._programs[0] else None
        return choose_language(program.source, self.languages, named)

    def _write_yaml(self, name: str, value: object) -> None:
        write_file(self.folder / name, yaml.safe_dump(value, allow_unicode=True, sort_keys=False))

    def _warn(self, en: str, ko: str) -> None:
        self.warnings.append(tr(en, ko))

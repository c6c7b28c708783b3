"""A Kattis problem package, in version 2025-09 of the format."""

import re
import shlex
import time
import uuid
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import yaml

from judge.building.selection import choose_language, find_language
from judge.building.source import read_source
from judge.files import write_file
from judge.grading.grader import Allowance, allowance
from judge.grading.known_programs import KnownProgram, known_programs
from judge.grading.results import Verdict
from judge.guard import PluginError
from judge.interchange.exporting import file_name
from judge.interchange.kattis.exporting.latex import latex
from judge.interchange.kattis.exporting.originals import write_originals
from judge.interchange.portable.programs import PortablePrograms, contents
from judge.interchange.portable.standalone import launcher
from judge.interchange.portable.standalone.pinned import Pinned, fingerprint
from judge.interchange.portable.zipapps import archive
from judge.kit import Exporter, ExportJob, ExportResult, Language
from judge.programs.helper import read_files
from judge.text import tr, wordings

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


class _Package:
    def __init__(self, job: ExportJob) -> None:
        self.job, self.folder, self._portable = job, job.folder, PortablePrograms(job)
        self.guarded, self.warnings = self._portable.guarded, list[str]()
        self._reference = self._portable.manifest and self._portable.manifest.reference
        self._python_reference = job.problem.can("solve") and not self._portable.manifest

    def write(self) -> ExportResult:
        if not re.fullmatch("[a-z0-9]+", self.folder.resolve().name):
            self._warn(
                "Kattis tools want the folder's name in lower-case letters and digits only.",
                "Kattis 도구는 폴더 이름에 영문 소문자와 숫자만 허용합니다.",
            )
        self._write_data()
        self._write_description()
        self._write_reference()
        self._write_submissions()
        write_originals(self.job, self._portable)
        command = f"cd {shlex.quote(self.folder.as_posix())} && bt validate && bt run -G"
        return ExportResult(command=command, remarks=[self._limits_said()], warnings=self.warnings)

    def _limits_said(self) -> str:
        given, base = self.limits, self.job.problem.limits
        line = tr(
            f"Limits for every language: {given.seconds:g} s, {given.memory_mb} MB",
            f"모든 언어의 제한: {given.seconds:g}초, {given.memory_mb} MB",
        )
        if (given.seconds, given.memory_mb) == (base.seconds, base.memory_mb):
            return line
        return line + tr(
            f" (here, C++ gets {base.seconds:g} s, {base.memory_mb} MB)",
            f" (이 채점기의 C++ 제한은 {base.seconds:g}초, {base.memory_mb} MB)",
        )

    @cached_property
    def limits(self) -> Allowance:
        """A package has one limit for every language, so it has to admit each accepted program."""
        used = [self._language(each) for each in self._programs if each.verdict is Verdict.AC]
        if self._python_reference:
            used.append(find_language("python", self.job.languages))
        base = self.guarded.problem.limits
        allowed = [allowance(base, language) for language in used]
        return Allowance(
            round(max([base.seconds, *(each.seconds for each in allowed)]), 3),
            max([base.memory_mb, *(each.memory_mb for each in allowed)]),
        )

    @cached_property
    def _programs(self) -> list[KnownProgram]:
        programs = known_programs(self.guarded)
        if not self._reference:
            return programs
        path = self.job.problem.folder / self._reference.source
        others = [each for each in programs if each.path != path]
        return [KnownProgram(path, read_source(path), Verdict.AC), *others]

    def _write_data(self) -> None:
        pins = {}
        for test in self.job.tests:
            (case, answer), group = contents(test), "sample" if test.sample else "secret"
            write_file(self.folder / "data" / group / f"{test.name}.in", case)
            write_file(self.folder / "data" / group / f"{test.name}.ans", answer)
            pins[fingerprint(case)] = fingerprint(answer)
        if all(test.sample for test in self.job.tests):
            self._warn(
                "Every test is a sample. A host needs at least one in data/secret.",
                "테스트가 모두 예제입니다. 채점 서버에 올리려면 data/secret에 하나 이상 "
                "필요합니다.",
            )
        flags = {"output_validator_args": list(self._strictness())}
        for place in self.folder.glob("data/*"):
            self._write_yaml(f"data/{place.name}/test_group.yaml", flags)
        self._write_validators(archive(Pinned(pins), {}))

    def _strictness(self) -> Iterator[str]:
        """The flags of the default validator, from which tools also learn what ours forgives."""
        yield "case_sensitive"
        case, written = contents(self.job.tests[0])
        answer = written.decode()
        for other in (f" {answer}", answer.replace(" ", "\n"), answer.replace("\n", " ")):
            mismatch = self.guarded.check(case, answer, other)
            if mismatch and not mismatch.layout_only:
                yield "space_change_sensitive"
                return

    def _write_validators(self, pinned: bytes) -> None:
        portable = self._portable
        validators, roles = portable.validators(), ["solve"] if self._python_reference else []
        for number, program in enumerate(validators or [pinned], 1):
            self._write_validator(f"input_validators/input{number}", "input", program)
        if portable.compares_tokens:
            self._write_validator("answer_validators/pinned", "answer", pinned)
        else:
            self._write_validator("output_validator", "output", portable.checker())
            roles.append("output")
        self.warnings += portable.rehearse(roles + ["input"] * len(validators))

    def _write_validator(self, place: str, role: str, program: bytes) -> None:
        write_file(self.folder / place / "program.pyz", program)
        write_file(self.folder / place / "launcher.py", Path(launcher.__file__).read_bytes())
        for name, script in {"build": _BUILD, "run": _RUN.format(role=role)}.items():
            write_file(self.folder / place / name, script).chmod(0o755)

    def _write_description(self) -> None:
        title = wordings(self.job.problem.title)
        titles = {locale: getattr(title, locale) for locale in self.job.statements}
        for locale, statement in self.job.statements.items():
            text = latex(titles[locale], statement)
            write_file(self.folder / "statement" / f"problem.{locale}.tex", text)
        seconds = float(self.limits.seconds)
        limits: dict[str, object] = {"time_limit": seconds, "memory": self.limits.memory_mb}
        # The default margins would fail a program that is only a little over or under the limit.
        limits["time_multipliers"] = {"ac_to_time_limit": 1.0, "time_limit_to_tle": 1.0}
        if not seconds.is_integer():
            limits["time_resolution"] = 0.001
        longest = max(path.stat().st_size for path in self.folder.glob("data/*/*.ans"))
        if longest > 4 << 20:
            limits["output"] = 2 * (longest >> 20) + 2
        if self._python_reference:
            limits["code"] = 128 + (len(self._portable.plugin) >> 10)
        description = {
            "problem_format_version": "2025-09",
            "type": "pass-fail",
            "name": titles,
            "uuid": str(uuid.uuid4()),
            "limits": limits,
        }
        self._write_yaml("problem.yaml", description)

    def _write_reference(self) -> None:
        if not self._python_reference:
            return
        place = self.folder / "submissions" / "accepted" / "reference"
        write_file(place / "__main__.py", Path(launcher.__file__).read_bytes())
        write_file(place / "program.pyz", self._portable.plugin)
        slowest = 0.0
        for done, test in enumerate(self.job.tests):
            self.job.progress(done, len(self.job.tests))
            case, expected = contents(test)
            start = time.process_time()
            answer = self.guarded.answer(case.decode())
            slowest = max(slowest, time.process_time() - start + _START_SECONDS)
            mismatch = self.guarded.check(case, expected.decode(), answer)
            if mismatch and not mismatch.layout_only:
                reason = tr(
                    f"the reference disagrees with the answer to {test.name}. Run: "
                    f"judge problem verify {self.guarded.id}",
                    f"{test.name}: 모범 풀이의 답이 테스트의 답과 다릅니다. 검사하려면: "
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
        rules: dict[str, object] = {}
        taken = {"reference"} if self._python_reference else set()
        for program in self._programs:
            kind, stem = _FOLDERS[program.verdict], file_name(program.path.stem)
            while stem in taken:
                stem += "_"
            taken.add(stem)
            if kind in _REQUIRED:
                rules[kind] = {
                    "permitted": ["AC", *_REQUIRED.values()],
                    "required": [_REQUIRED[kind]],
                }
            entry = self._write_program(program, self.folder / "submissions" / kind / stem)
            if entry:
                rules[f"{kind}/{stem}"] = {"entrypoint": entry}
        if rules:
            self._write_yaml("submissions/submissions.yaml", rules)
        if not (self.folder / "submissions" / "accepted").exists():
            self._warn(
                "The problem has no solution. A host needs one in submissions/accepted.",
                "이 문제에는 풀이가 없습니다. 채점 서버에 올리려면 submissions/accepted에 하나 "
                "넣어야 합니다.",
            )

    def _write_program(self, program: KnownProgram, place: Path) -> str | None:
        """Gives its entry point, if that is not the format's default for its language."""
        text, suffix = program.source.text, self._language(program).extensions[0]
        files, entry = {}, None
        if (reference := self._reference) and program is self._programs[0]:
            files = read_files(self.job.problem.folder, reference)
            files.pop(program.path.name, None)
            if reference.args:
                self._warn(
                    f"{reference.source} needs arguments, which no submission gets.",
                    f"{reference.source}: 제출 코드에는 줄 수 없는 인자가 필요합니다.",
                )
        main = place / ("__main__.py" if suffix == ".py" else f"main{suffix}")
        if suffix == ".java":
            name, entry = _java_names(text)
            main = place / f"{name}.java"
        elif not files:
            main = place.with_suffix(suffix)
        write_file(main, text.removesuffix("\n") + "\n")
        for name, data in files.items():
            write_file(place / name, data)
        return None if entry == "Main" else entry

    def _language(self, program: KnownProgram) -> Language:
        named = (
            self._reference.language if self._reference and program is self._programs[0] else None
        )
        return choose_language(program.source, self.job.languages, named)

    def _write_yaml(self, name: str, value: object) -> None:
        write_file(self.folder / name, yaml.safe_dump(value, allow_unicode=True, sort_keys=False))

    def _warn(self, en: str, ko: str) -> None:
        self.warnings.append(tr(en, ko))


def _java_names(text: str) -> tuple[str, str]:
    """The name that the file must have, and the full name of the class to start."""
    public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", text)
    before_main = re.split(r"\bvoid\s+main\b", text)[0]
    start = ["Main", *re.findall(r"(?m)^(?:\w+ +)*class\s+(\w+)", before_main)][-1]
    package = re.findall(r"(?m)^\s*package\s+([\w.]+)", text)[:1]
    return public[1] if public else start, ".".join([*package, start])


EXPORTER = Exporter("kattis", lambda job: _Package(job).write())

"""Exporting a problem in any plugin's format."""

import re
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from judge.errors import RequestError
from judge.files import write_file
from judge.fresh_folder import fresh_folder
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.suite import fixed_suite
from judge.guard import PluginError
from judge.interchange.hooks import OnProgress, format_call, offered
from judge.kit import Exporter, ExportJob, StoredTest, Text
from judge.plugins.registry import Registry
from judge.settings import load_settings
from judge.text import tr

_BOUNDS = Text("Bounds", "제한 조건")


@dataclass(frozen=True)
class ExportedProblem:
    problem: str
    tests: int
    command: str
    """Tries the export. It may be empty."""
    remarks: tuple[str, ...]
    warnings: tuple[str, ...]


def export_problem(
    guarded: GuardedProblem, registry: Registry, format: str, out: Path, progress: OnProgress
) -> ExportedProblem:
    """Into a new or empty folder, which is left as it was if anything fails."""
    seconds, label = load_settings().plugin_seconds, tr("Exporting", "내보내는 중")
    plugin, exporter = _exporter(registry, format, seconds)
    progress(label)
    with fresh_folder(out), tempfile.TemporaryDirectory(prefix="judge-export-") as scratch:
        job = ExportJob(
            folder=out,
            problem=guarded.problem,
            plugin=guarded.plugin,
            tests=list(_tests(guarded, Path(scratch))),
            statements=_statements(guarded),
            languages=registry.languages(),
            progress=partial(progress, label),
        )
        with format_call(plugin, format, seconds):
            done = exporter.write(job)
            said = (tuple(map(str, each)) for each in (done.remarks, done.warnings))
            return ExportedProblem(guarded.id, len(job.tests), str(done.command), *said)


def file_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_]+", "-", name)[:80].strip("-") or "unnamed"


def _exporter(registry: Registry, name: str, seconds: float) -> tuple[str, Exporter]:
    faults, names = list[PluginError](), []
    for plugin, exporter in offered(registry, "judge_exporters", Exporter, seconds, faults):
        if exporter.name == name:
            return plugin, exporter
        names.append(str(exporter.name))
    unknown = tr(
        f"No format '{name}'. --format takes: {', '.join(names)}",
        f"'{name}' 형식은 없습니다. --format에 쓸 수 있는 값: {', '.join(names)}",
    )
    raise RequestError("\n".join([unknown, *map(str, faults), *registry.breakages()]))


def _tests(guarded: GuardedProblem, folder: Path) -> Iterator[StoredTest]:
    tests, samples = (
        fixed_suite(guarded).tests,
        {t.name for t in guarded.stored_tests() if t.sample},
    )
    for number, test in enumerate(tests, 1):
        assert test.answer is not None
        name = f"{number:0{max(2, len(str(len(tests))))}}-{file_name(test.name)}"
        text = write_file(folder / f"{name}.in", test.input())
        answer = write_file(folder / f"{name}.ans", test.answer())
        yield StoredTest(name, text, answer, test.name in samples)


def _statements(guarded: GuardedProblem) -> dict[str, str]:
    """With the bounds that ``judge show`` adds. One that stands in for the other is left out."""
    texts = {locale: guarded.statement(locale).strip() for locale in Text._fields}
    if texts["en"] == texts["ko"]:
        del texts["en" if re.search("[가-힣]", texts["ko"]) else "ko"]
    for locale in texts:
        if bounds := "".join(f"\n- `{line}`" for line in guarded.bounds(locale)):
            texts[locale] += f"\n\n## {getattr(_BOUNDS, locale)}\n{bounds}"
    return {locale: f"{text}\n" for locale, text in texts.items()}

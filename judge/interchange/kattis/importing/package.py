"""Reading a Kattis problem package, in the legacy layout or a later one."""

import re
from collections.abc import Mapping
from pathlib import Path

from judge.errors import RequestError
from judge.grading.file_pairs import same_name_pairs
from judge.interchange.kattis import originals
from judge.interchange.kattis.importing.programs import (
    Unbuildable,
    add_program,
    fill_text,
    programs_in,
)
from judge.interchange.kattis.importing.reference import read_reference
from judge.interchange.kattis.importing.statement import read_statement
from judge.interchange.reading.draft import Draft, Table, refuse_interactor, unsupported
from judge.interchange.reading.tree import expect
from judge.kit import Importer, ImportJob
from judge.text import tr

_CONFIG = "problem.yaml"
_USUAL_MEMORY_MB = 2048
_KINDS = {
    "interactive": ("an interactive problem", "인터랙티브"),
    "multi-pass": ("a multi-pass (two-step) problem", "여러 단계로 실행(multi-pass)"),
    "submit-answer": ("a submit-answer problem", "답안 파일 제출(submit-answer)"),
    "scoring": ("a scoring problem", "부분 점수(scoring)"),
    "score": ("a scoring problem", "부분 점수(scoring)"),
}
_TOLERANCES = {
    "float_tolerance": ("absolute_tolerance", "relative_tolerance"),
    "float_absolute_tolerance": ("absolute_tolerance",),
    "float_relative_tolerance": ("relative_tolerance",),
}


def recognises(folder: Path) -> bool:
    names = {path.name for path in folder.iterdir()}
    return _CONFIG in names or {"data", "domjudge-problem.ini"} <= names


def read(job: ImportJob) -> Draft:
    draft, folder = Draft(job, "kattis"), job.folder
    config = draft.tree.settings(folder / _CONFIG)
    kinds = [*_words(config.get("type"), "type"), *_words(config.get("validation"), "validation")]
    for kind in kinds:
        if kind not in ("pass-fail", "default", "custom"):
            raise unsupported(*_KINDS.get(kind, (f"the type '{kind}'", f"'{kind}' 유형")))
    if any(draft.tree.files(folder / "include")):
        raise unsupported(
            "code that is added to each submission (include/)", "제출물에 덧붙는 코드(include/)"
        )
    constants = _constants(config)
    read_statement(draft, folder, config, constants)
    tests = _read_tests(draft, folder)
    restored = originals.restore(draft, folder)
    # Our own export has all of its problem's tests, even if each of them is a sample.
    if not any(name.startswith("cases/") for name in draft.files) and not (restored and tests):
        raise RequestError(
            tr(
                "There are no tests in data/secret. If the package generates them, do that first.",
                "data/secret에 테스트가 없습니다. 생성해서 쓰는 패키지라면 먼저 생성하세요.",
            )
        )
    if "limits" not in restored:
        _read_limits(draft, folder, config)
    if "judging" not in restored:
        _read_checker(draft, folder, config, tests, constants)
    if "validators" not in restored:
        _read_validators(draft, folder, tests, constants)
    if "reference" not in restored:
        read_reference(draft, folder, constants)
    return draft


def _read_tests(draft: Draft, folder: Path) -> list[Table]:
    """Adds the tests, and gives the settings that each of them inherits."""
    data, groups, settings = folder / "data", dict[Path, Table](), []

    def inherited(group: Path) -> Table:
        if group not in groups:
            groups[group] = (
                ({} if group == data else inherited(group.parent))
                | draft.tree.settings(group / "testdata.yaml")
                | draft.tree.settings(group / "test_group.yaml")
            )
        return groups[group]

    for kind in ("sample", "secret"):
        files = list(draft.tree.files(data / kind))
        refuse_interactor(path for path in files if path.suffix == ".interaction")
        for text, answer in same_name_pairs(files):
            own = inherited(text.parent) | draft.tree.settings(text.with_suffix(".yaml"))
            if own.get("args") or text.with_suffix(".files").is_dir():
                raise unsupported(
                    "tests that give a solution arguments or files", "인자나 파일을 넘기는 테스트"
                )
            if not answer:
                name = draft.tree.name(text)
                raise RequestError(
                    tr(f"{name} has no .ans file.", f"{name}: .ans 파일이 없습니다.")
                )
            name = text.relative_to(data / kind).with_suffix("").as_posix()
            draft.add_test(name, text, answer, sample=kind == "sample")
            settings.append(own)
    return settings


def _read_checker(
    draft: Draft, folder: Path, config: Table, tests: list[Table], constants: Mapping[str, str]
) -> None:
    if (own := _common_args(tests, "output", "", constants)) is None:
        raise unsupported(
            "output validator flags that differ between tests", "테스트마다 다른 출력 검증 옵션"
        )
    flags = [*_words(config.get("validator_flags"), "validator_flags"), *own]
    legacy = str(config.get("problem_format_version", "legacy")).startswith("legacy")
    custom = "custom" in _words(config.get("validation"), "validation")
    programs = programs_in(draft, folder / "output_validators") if custom or not legacy else []
    if inside := programs_in(draft, folder / "output_validator"):
        wrapped = len(inside) == 1 and inside[0].is_dir()
        programs = inside if wrapped else [folder / "output_validator"]
    if not programs and not custom:
        draft.manifest["compare"] = _comparison(flags)
        return
    if len(programs) != 1:
        raise unsupported(
            f"custom validation with {len(programs)} output validators rather than one",
            f"출력 검증기가 하나가 아니라 {len(programs)}개",
        )
    try:
        part = add_program(draft, programs[0], "checker", constants)
    except Unbuildable as error:
        name = draft.tree.name(programs[0])
        raise unsupported(
            f"an output validator ({name}) that {error.trait.en}",
            f"출력 검증기({name}): {error.trait.ko}",
        ) from None
    draft.manifest["checker"] = part | {"convention": "kattis", "args": flags}


def _comparison(flags: list[str]) -> Table:
    table: Table = {"case_sensitive": False, "spaces": "ignore"}
    words = iter(flags)
    for word in words:
        try:
            if word == "case_sensitive":
                table["case_sensitive"] = True
            elif word == "space_change_sensitive":
                table["spaces"] = "exact"
            else:
                table |= dict.fromkeys(_TOLERANCES[word], float(next(words, "")))
        except (KeyError, ValueError):
            raise unsupported(
                f"the validator flag '{word}' in '{' '.join(flags)}'",
                f"검증 옵션 '{' '.join(flags)}'의 '{word}'",
            ) from None
    return table


def _read_validators(
    draft: Draft, folder: Path, tests: list[Table], constants: Mapping[str, str]
) -> None:
    """All of them or none: an input that only some have passed is not known to be valid."""
    before, parts = dict(draft.files), []
    for kind in ("input_validators", "input_format_validators"):
        for path in programs_in(draft, folder / kind):
            try:
                if (args := _common_args(tests, "input", path.stem, constants)) is None:
                    raise Unbuildable(
                        "has flags that differ between tests", "테스트마다 옵션이 다름"
                    )
                part = add_program(draft, path, "validators", constants)
            except Unbuildable as error:
                draft.files, name = before, draft.tree.name(path)
                draft.notes.append(
                    tr(
                        f"{name} cannot be run here: it {error.trait.en}. So inputs are not "
                        "validated and failures are not shrunk.",
                        f"{name}: 실행할 수 없어({error.trait.ko}) 입력 검증과 반례 줄이기는 "
                        "하지 않습니다.",
                    )
                )
                return
            parts.append(part | {"convention": "kattis", "args": args})
    draft.manifest["validators"] = parts


def _common_args(
    tests: list[Table], side: str, program: str, constants: Mapping[str, str]
) -> list[str] | None:
    """A validator's arguments, or None if the tests do not agree on them."""
    found = set()
    for test in tests:
        key = f"{side}_validator_args"
        value = test.get(key, test.get(f"{side}_validator_flags"))
        if isinstance(value, dict):
            named = value.get("name") == program
            value = value.get("flags") if named else value.get(program)
        found.add(tuple(fill_text(word, constants) for word in _words(value, key)))
    return list(found.pop()) if len(found) == 1 else None


def _read_limits(draft: Draft, folder: Path, config: Table) -> None:
    limits = expect(config.get("limits") or {}, dict, f"{_CONFIG}: limits")
    draft.limits["memory_mb"] = expect(limits.get("memory", _USUAL_MEMORY_MB), int, "limits.memory")
    if "time_limit" in limits:
        draft.limits["seconds"] = expect(limits["time_limit"], (int, float), "limits.time_limit")
    for name, before in ((".timelimit", r"\A"), ("domjudge-problem.ini", r"(?m)^timelimit\s*=")):
        text = draft.tree.text(folder / name) if (folder / name).is_file() else ""
        if found := re.search(before + r"""\s*['"]?([0-9]+(?:\.[0-9]+)?)""", text):
            draft.limits.setdefault("seconds", float(found[1]))


def _constants(config: Table) -> dict[str, str]:
    constants = {}
    for name, value in expect(config.get("constants") or {}, dict, "constants").items():
        for variant, text in (value if isinstance(value, dict) else {"value": value}).items():
            constants[f"{name}.{variant}"] = str(expect(text, (str, int, float), "constants"))
        if f"{name}.value" in constants:
            constants[str(name)] = constants[f"{name}.value"]
    return constants


def _words(value: object, key: str) -> list[str]:
    if isinstance(value, list):
        return [str(expect(word, (str, int, float), key)) for word in value]
    return str(expect(value or "", (str, int, float), key)).split()


IMPORTER = Importer("kattis", recognises, read)

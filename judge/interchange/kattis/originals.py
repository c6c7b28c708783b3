"""The ``originals/`` folder of a Kattis package that this judge exported.

The format makes an export wrap its programs in shell scripts, turn its statements into LaTeX and
raise its limits. The folder keeps what went in, laid out as a problem without tests. A seal records
each section and what it became, so that an original is not used once it is damaged, and never
overrides a later edit to the package.
"""

import hashlib
import json
from pathlib import Path

from judge.errors import RequestError
from judge.interchange.reading.draft import Draft, Table
from judge.interchange.reading.tree import Tree, expect
from judge.text import tr

FOLDER = "originals"
INDEX = "index.json"
VERSION = 1

_PLACES = {
    "statement": ("statement",),
    "judging": ("output_validator", "output_validators"),
    "validators": ("input_validators", "input_format_validators"),
    "reference": ("submissions/accepted",),
}
_KEYS = {
    "limits": ("limits",),
    "judging": ("checker", "compare"),
    "validators": ("validators",),
    "reference": ("reference",),
}
# What a validator's build script leaves beside it.
_BUILT = {"interpreter", "built"}
_LARGEST_FILE = 64 << 20


def seals(tree: Tree, package: Path) -> dict[str, str]:
    """For each section, a digest of everything in the package that decides it."""
    config = tree.settings(package / "problem.yaml")
    groups = [path for path in tree.files(package / "data") if path.suffix == ".yaml"]
    settings = [tree.settings(path) for path in groups]

    def arguments(side: str) -> list[object]:
        return [
            (path.relative_to(package).as_posix(), value)
            for path, table in zip(groups, settings, strict=True)
            for key, value in table.items()
            if str(key).startswith(f"{side}_validator_")
        ]

    facts: dict[str, list[object]] = {section: [] for section in _PLACES}
    for section, places in _PLACES.items():
        folders = [package / place for place in (*places, f"{FOLDER}/{section}")]
        for path in (path for folder in folders for path in tree.files(folder)):
            name = path.relative_to(package)
            if not _BUILT & {*name.parts}:
                # Git may have changed the line ends.
                content = tree.read(path, _LARGEST_FILE).replace(b"\r\n", b"\n")
                facts[section].append((name.as_posix(), hashlib.sha256(content).hexdigest()))
    facts["judging"] += [arguments("output"), config.get("validator_flags")]
    facts["validators"].append(arguments("input"))
    limits = expect(config.get("limits") or {}, dict, "problem.yaml: limits")
    facts["limits"] = [limits.get("time_limit"), limits.get("memory")]
    return {
        section: hashlib.sha256(json.dumps(each, default=str).encode()).hexdigest()[:32]
        for section, each in facts.items()
    }


def restore(draft: Draft, package: Path) -> set[str]:
    """Takes the original of each section that is as it was exported, and gives their names."""
    folder = package / FOLDER
    if not (index := _read_index(draft.tree, folder / INDEX)):
        return set()
    where = draft.tree.name(folder / INDEX)
    sealed, manifest = (expect(index.get(key), dict, where) for key in ("seals", "manifest"))
    intact = {key for key, seal in seals(draft.tree, package).items() if sealed.get(key) == seal}
    for section in sorted(intact):
        draft.manifest |= {key: manifest[key] for key in _KEYS.get(section, ()) if key in manifest}
        for path in draft.tree.files(folder / section):
            if section != "statement":
                draft.files[path.relative_to(folder).as_posix()] = path
            # Nothing else may reach the top of a problem's folder: a problem.py there is a plugin.
            elif path.name in ("statement.en.md", "statement.ko.md"):
                draft.files[path.name] = path
    expect(draft.manifest["limits"], dict, where)
    return intact


def _read_index(tree: Tree, path: Path) -> Table | None:
    if not path.is_file():
        return None
    name = tree.name(path)
    try:
        index = json.loads(tree.text(path))
    except (ValueError, RecursionError) as error:
        raise RequestError(
            tr(f"{name} is not valid JSON: {error}", f"{name}: JSON 문법 오류입니다: {error}")
        ) from None
    if not isinstance(index, dict) or "judge_export" not in index:
        return None
    if index["judge_export"] != VERSION:
        raise RequestError(
            tr(
                f"{name} was written by a later version of the judge. Upgrade to import it.",
                f"{name}: 더 새로운 버전의 채점기가 만든 파일입니다. 업그레이드한 뒤 가져오세요.",
            )
        )
    return index

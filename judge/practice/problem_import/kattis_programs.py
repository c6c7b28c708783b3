"""The programs of a Kattis package, each a file or a folder."""

import re
from collections.abc import Mapping
from pathlib import Path

from judge.practice.problem_import.draft import TESTLIB, Draft, Table, safe_name

_COMPILED_TOGETHER = ("c", "cpp")
_ENTRY_NAMES = ("__main__", "main")
_ENTRY_CODE = rb"\bmain\s*\(|__name__\s*=="


def add_program(draft: Draft, path: Path, where: str, constants: Mapping[str, str]) -> Table | None:
    """The program's table for the manifest, or None if it is of a kind that cannot be built."""
    files = list(draft.tree.files(path)) if path.is_dir() else [path]
    if not (main := _entry_point(draft, path, files)):
        return None
    # verify runs what is in solutions/, and expects single files there.
    alone = where == "solutions" and not path.is_dir()
    base = where if alone else f"programs/{where}/{safe_name(path.name).replace('.', '-')}"
    part: Table = {"source": "", "files": []}
    # A single file may include a header that lies beside it.
    beside = [] if path.is_dir() or where == "solutions" else draft.tree.children(path.parent)
    for file in (*files, *(each for each in beside if each.suffix in (".h", ".hpp"))):
        content = _filled(draft.tree.read(file, 16 << 20), constants)
        relative = file.relative_to(main.parent).as_posix()
        if relative == TESTLIB:
            part["libraries"] = draft.share_testlib(content)
        elif file == main:
            part["source"] = f"{base}/{safe_name(relative)}"
            draft.files[part["source"]] = content
        else:
            part["files"].append(f"{base}/{relative}")
            draft.files[f"{base}/{relative}"] = content
    return part


def programs_in(draft: Draft, folder: Path) -> list[Path]:
    """Less the headers and notes that are often left among them."""
    ignored = (".h", ".hpp", ".md", ".txt", ".yaml")
    children = draft.tree.children(folder)
    return [p for p in children if p.suffix not in ignored and not p.name.startswith("README")]


def fill_text(text: str, constants: Mapping[str, str]) -> str:
    return _filled(text.encode(), constants).decode()


def _filled(content: bytes, constants: Mapping[str, str]) -> bytes:
    def value(found: re.Match[bytes]) -> bytes:
        return constants.get(found[1].decode(), found[0].decode()).encode()

    return re.sub(rb"\{\{([\w.]+)\}\}", value, content) if constants else content


def _entry_point(draft: Draft, path: Path, files: list[Path]) -> Path | None:
    top = [file for file in files if path in (file, file.parent)]
    if any(file.name in ("build", "run") for file in top):
        return None
    sources = {file: language.id for file in top if (language := draft.language_of(file))}
    if len(sources) > 1:
        if any(language in _COMPILED_TOGETHER for language in sources.values()):
            return None
        named = [file for file in sources if file.stem.lower() in _ENTRY_NAMES]
        mains = named or [file for file in sources if re.search(_ENTRY_CODE, draft.tree.read(file))]
    else:
        mains = list(sources)
    if len(mains) != 1 or re.match(rb"#!.*python2", draft.tree.read(mains[0])):
        return None
    return mains[0]

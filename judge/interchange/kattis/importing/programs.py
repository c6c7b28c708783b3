"""The programs of a Kattis package, each a file or a folder."""

import ast
import re
import warnings
from collections.abc import Mapping
from pathlib import Path

from judge.interchange.reading.draft import Draft, Table, safe_name
from judge.programs.cpp import TESTLIB
from judge.text import Text

LARGEST_FILE = 16 << 20
_COMPILED_TOGETHER = ("c", "cpp")
_ENTRY_NAMES = ("__main__", "main")
_ENTRY_CODE = rb"\bmain\s*\(|__name__\s*=="
_PYTHON_2_ERRORS = ("Missing parentheses in call to", "multiple exception types")


class Unbuildable(Exception):
    """Takes what the program is or has: ``Unbuildable("is in Python 2", "Python 2로 작성됨")``."""

    def __init__(self, en: str, ko: str) -> None:
        super().__init__(en)
        self.trait = Text(en, ko)


def add_program(draft: Draft, path: Path, where: str, constants: Mapping[str, str]) -> Table:
    """The program's table for the manifest. Raises `Unbuildable`."""
    files = list(draft.tree.files(path)) if path.is_dir() else [path]
    main = _entry_point(draft, path, files)
    # verify runs what is in solutions/, and expects single files there.
    alone = where == "solutions" and not path.is_dir()
    base = where if alone else f"programs/{where}/{safe_name(path.name).replace('.', '-')}"
    part: Table = {"source": "", "files": []}
    # A single file may include a header that lies beside it.
    beside = [] if path.is_dir() or where == "solutions" else draft.tree.children(path.parent)
    for file in (*files, *(each for each in beside if each.suffix in (".h", ".hpp"))):
        content = _filled(draft.tree.read(file, LARGEST_FILE), constants)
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


def _entry_point(draft: Draft, path: Path, files: list[Path]) -> Path:
    top = [file for file in files if path in (file, file.parent)]
    if any(file.name in ("build", "run") for file in top):
        raise Unbuildable("has a build or run script", "build·run 스크립트를 씀")
    sources = {file: language.id for file in top if (language := draft.language_of(file))}
    if not sources:
        raise Unbuildable("is in a language that no plugin adds", "플러그인이 없는 언어로 작성됨")
    mains = list(sources)
    if len(sources) > 1:
        if any(language in _COMPILED_TOGETHER for language in sources.values()):
            raise Unbuildable("has several C or C++ files", "C/C++ 파일이 여러 개임")
        named = [file for file in sources if file.stem.lower() in _ENTRY_NAMES]
        mains = named or [file for file in sources if re.search(_ENTRY_CODE, draft.tree.read(file))]
    if len(mains) != 1:
        raise Unbuildable("has no one file to start from", "시작할 파일을 정할 수 없음")
    if sources[mains[0]] == "python" and _is_python_2(draft.tree.read(mains[0])):
        raise Unbuildable("is in Python 2", "Python 2로 작성됨")
    return mains[0]


def _is_python_2(code: bytes) -> bool:
    """Old packages often do not say so, since it was the default."""
    if re.match(rb"#!.*python2", code):
        return True
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(code)
    except SyntaxError as error:
        return error.msg.startswith(_PYTHON_2_ERRORS)
    except (ValueError, RecursionError, MemoryError):
        pass  # Building it will say what is wrong.
    return False

"""Which problems a path holds, and in which layouts."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from judge import home
from judge.errors import RequestError
from judge.interchange import unpacking as archive
from judge.interchange.draft import Draft, unsupported
from judge.interchange.kattis import reading as kattis
from judge.interchange.test_folder import reading as plain
from judge.interchange.testcase_ac import reading as testcase_ac
from judge.interchange.tree import Tree
from judge.plugins.discovery import PROBLEM_FILE
from judge.programs.plugin import MANIFEST_FILE
from judge.solving.evidence import OnProgress
from judge.text import tr

Reader = Callable[[Draft, Path], None]

_DEEPEST = 12
# As an id, one of these would claim every solution that has the word in its path.
_SAYS_NOTHING = (
    r"(?i)[a-z]{0,2}[0-9]{0,2}|(test|sample|example|case|problem|solution|package|input)s?"
    r"|test[-_ ]?(data|cases?)|data|secret|main|src|tmp|temp|io"
)


@dataclass(frozen=True)
class Candidate:
    folder: Path
    read: Reader
    shown: Path
    """Where the user would say it is: inside an archive, that is not `folder`."""
    name: str


@contextmanager
def opened(path: Path, progress: OnProgress) -> Iterator[Tree]:
    if path.is_dir():
        yield Tree(path.resolve())
        return
    if not path.is_file():
        raise RequestError(
            tr(f"No such folder or archive: {path}", f"폴더나 파일이 없습니다: {path}")
        )
    with tempfile.TemporaryDirectory(prefix="judge-import-", ignore_cleanup_errors=True) as name:
        tree, label = Tree(Path(name).resolve(), unpacked=True), tr("Unpacking", "압축 푸는 중")
        archive.unpack(path, tree.root, lambda count: progress(label, count))
        yield tree


def candidates(tree: Tree, path: Path) -> list[Candidate]:
    """The packages and problem folders in the tree; failing those, the tree as one set of tests."""
    top = tree.root
    while tree.unpacked and len(inside := tree.children(top)) == 1 and _is_folder(inside[0]):
        top = inside[0]
    # A clone also holds the fixtures of its own tests, which are not problems to practise.
    clone = top / testcase_ac.PROBLEMS_FOLDER
    found = list(_search(tree, clone)) if _is_folder(clone) else []
    found = found or list(_search(tree, top)) or [(top, plain.read)]
    outer = path.resolve()
    stem = re.sub(archive.SUFFIXES, "", outer.name) if tree.unpacked else outer.name
    return [
        Candidate(folder, read, path / below, _name([outer.parent.name, stem, *below.parts]))
        for folder, read in found
        for below in (folder.relative_to(tree.root),)
    ]


def _search(tree: Tree, folder: Path, depth: int = 0) -> Iterator[tuple[Path, Reader]]:
    try:
        children = tree.children(folder)
    except OSError:
        yield folder, plain.read  # Which meets the same error, and has it reported.
        return
    names = {child.name for child in children}
    if kattis.is_problem(names):
        yield folder, kattis.read
    elif names & {PROBLEM_FILE, MANIFEST_FILE}:
        yield folder, _already_ours
    elif testcase_ac.is_problem(names):
        yield folder, testcase_ac.read
    elif "problem.xml" in names:
        yield folder, _polygon
    elif depth < _DEEPEST:
        for child in filter(_is_folder, children):
            yield from _search(tree, child, depth + 1)


def _is_folder(path: Path) -> bool:
    """Not a link to one, which is a second name for a problem or else leads out of the tree."""
    return path.is_dir() and not path.is_symlink()


def _name(parts: list[str]) -> str:
    """The last part, with the nearest telling one before it if it says nothing by itself."""
    *above, own = parts
    if not re.fullmatch(_SAYS_NOTHING, own):
        return own
    telling = (part for part in reversed(above) if not re.fullmatch(_SAYS_NOTHING, part))
    return f"{next(telling, 'imported')}-{own}"


def _already_ours(draft: Draft, folder: Path) -> None:
    raise RequestError(
        tr(
            f"It is in the judge's own layout already. Copy the folder to {home.problems_folder()}",
            f"이미 이 채점기의 형식입니다. 폴더를 {home.problems_folder()} 아래에 복사하세요.",
        )
    )


def _polygon(draft: Draft, folder: Path) -> None:
    raise unsupported("a Polygon package (problem.xml)", "Polygon 패키지(problem.xml)")

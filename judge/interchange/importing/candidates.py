"""Which problems a path holds, and in which layouts."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from judge import home
from judge.errors import RequestError
from judge.guard import PluginError, plugin_call
from judge.interchange.hooks import BUILT_IN, offered
from judge.interchange.reading.draft import unsupported
from judge.interchange.reading.tree import Tree
from judge.interchange.test_folder import importing as test_folder
from judge.interchange.testcase_ac.importing import PROBLEMS_FOLDER
from judge.kit import Importer, ImportJob, ImportResult
from judge.plugins.discovery import MANIFEST_FILE, PROBLEM_FILE
from judge.plugins.registry import Registry
from judge.text import tr
from judge.unpacking import SUFFIXES

_DEEPEST = 12
_POLYGON_FILE = "problem.xml"
# As an id, one of these would claim every solution that has the word in its path.
_SAYS_NOTHING = (
    r"(?i)[a-z]{0,2}[0-9]{0,2}|(test|sample|example|case|problem|solution|package|input)s?"
    r"|test[-_ ]?(data|cases?)|data|secret|main|src|tmp|temp|io"
)


@dataclass(frozen=True)
class Candidate:
    job: ImportJob
    plugin: str
    importer: Importer
    shown: Path
    """Where the user would say it is: inside an archive, that is not the job's folder."""


class Search:
    def __init__(self, tree: Tree, registry: Registry, seconds: float) -> None:
        self.faults: list[PluginError] = []
        self._tree, self._seconds = tree, seconds
        self._importers = [*offered(registry, "judge_importers", Importer, seconds, self.faults)]
        self._languages = registry.languages()

    def candidates(self, path: Path) -> Iterator[Candidate]:
        """The folders that an importer recognises; failing those, the tree as one set of tests."""
        tree, top, outer = self._tree, self._tree.root, path.resolve()
        while tree.unpacked and len(inside := tree.children(top)) == 1 and _is_folder(inside[0]):
            top = inside[0]
        # A clone also holds the fixtures of its own tests, which are not problems to practise.
        clone = top / PROBLEMS_FOLDER
        found = list(self._below(clone)) if _is_folder(clone) else []
        stem = re.sub(SUFFIXES, "", outer.name) if tree.unpacked else outer.name
        base = partial(ImportJob, root=tree.root, unpacked=tree.unpacked, languages=self._languages)
        for folder, plugin, importer in found or list(self._below(top)) or [(top, BUILT_IN, OTHER)]:
            below = folder.relative_to(tree.root)
            job = base(folder=folder, name=_name([outer.parent.name, stem, *below.parts]))
            yield Candidate(job, plugin, importer, path / below)

    def _below(self, folder: Path, depth: int = 0) -> Iterator[tuple[Path, str, Importer]]:
        try:
            children = self._tree.children(folder)
        except OSError:
            yield folder, BUILT_IN, OTHER  # Which meets the same error, and has it reported.
            return
        for plugin, importer in [*self._importers, (BUILT_IN, OTHER)]:
            try:
                with plugin_call(plugin, importer.name, self._seconds):
                    recognised = bool(importer.recognises(folder))
            except PluginError as error:
                self.faults.append(error)
                self._importers = [each for each in self._importers if each[1] is not importer]
                continue
            if recognised:
                yield folder, plugin, importer
                return
        for child in filter(_is_folder, children) if depth < _DEEPEST else ():
            yield from self._below(child, depth + 1)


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


def _holds(folder: Path, *names: str) -> bool:
    return any(os.path.lexists(folder / name) for name in names)


def _read_other(job: ImportJob) -> ImportResult:
    if _holds(job.folder, PROBLEM_FILE, MANIFEST_FILE):
        place = home.problems_folder()
        raise RequestError(
            tr(
                f"It is in the judge's own layout already. Copy the folder to {place}",
                f"이미 이 채점기의 형식입니다. 폴더를 {place} 아래에 복사하세요.",
            )
        )
    if _holds(job.folder, _POLYGON_FILE):
        raise unsupported("a Polygon package (problem.xml)", "Polygon 패키지(problem.xml)")
    return test_folder.read(job)


# Asked last, so that a plugin can take up what this refuses.
_KNOWN = (PROBLEM_FILE, MANIFEST_FILE, _POLYGON_FILE)
OTHER = Importer("tests", lambda folder: _holds(folder, *_KNOWN), _read_other)

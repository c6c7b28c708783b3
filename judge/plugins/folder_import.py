"""Importing a problem's folder, always from its source.

Python trusts cached bytecode whose source has the same size and the same whole second as its time,
so a quick edit of one digit would be judged with the old reference.
"""

import importlib.util
import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType

from judge.plugins.discovery import PROBLEM_FILE

_PREFIX = "_judge_problem_"
_serials = count()


def import_folder(folder: Path) -> object:
    """Import a folder's ``problem.py`` as a package, so that it can import its neighbours."""
    if _NeighbourFinder not in sys.meta_path:
        sys.meta_path.insert(0, _NeighbourFinder)
    name = _PREFIX + re.sub(r"\W", "_", folder.name) + f"_{next(_serials)}"
    loader = _SourceLoader(name, str(folder / PROBLEM_FILE))
    spec = importlib.util.spec_from_file_location(
        name, loader.path, loader=loader, submodule_search_locations=[str(folder)]
    )
    assert spec is not None
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def forget_folders() -> None:
    """Let go of every folder's modules, which a long-lived engine imports again and again."""
    for name in [name for name in sys.modules if name.startswith(_PREFIX)]:
        del sys.modules[name]


class _SourceLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


class _NeighbourFinder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(_PREFIX) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _SourceLoader(name, spec.loader.path)
        return spec

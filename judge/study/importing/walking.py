"""The files in a folder that could be solutions."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from judge import home
from judge.text import tr

_NOT_THE_USERS = re.compile(
    r"\..*|build|out|bin|obj|target|dist|debug|release|x64|x86|cmake-build-.*|cmakefiles"
    r"|node_modules|__pycache__|__macosx|site-packages",
    re.IGNORECASE,
)
_NOT_A_SOLUTION = re.compile(
    r"\..*|readme(\..*)?|__init__\.py|(module|package)-info\.java", re.IGNORECASE
)
_OTHER_LANGUAGES = (".kt", ".swift", ".go", ".cs", ".rb", ".ts", ".scala", ".php", ".ipynb")
"""Worth a word in the summary, where notes, inputs and pictures are not."""


def walk(root: Path, extensions: tuple[str, ...]) -> Iterator[tuple[Path, str | None]]:
    """Each source file; and each folder that was not entered, with the reason."""
    wanted = (*(extension.lower() for extension in extensions), *_OTHER_LANGUAGES)
    judges_own = {os.path.realpath(path) for path in (home.cache_root(), home.problems_folder())}
    folders = [root]
    while folders:
        folder = folders.pop()
        try:
            with os.scandir(folder) as listing:
                entries = list(listing)
        except OSError as error:
            yield (
                folder,
                tr(
                    f"Cannot open this folder: {error.strerror}",
                    f"폴더를 열 수 없습니다 ({error.strerror}).",
                ),
            )
            continue
        if folder != root and any(entry.name == "pyvenv.cfg" for entry in entries):
            continue
        for entry in entries:
            path = Path(entry.path)
            if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises in a closed folder)
                if entry.name.lower().endswith(wanted) and not _NOT_A_SOLUTION.fullmatch(
                    entry.name
                ):
                    yield path, None
            elif _NOT_THE_USERS.fullmatch(entry.name) or entry.path in judges_own:
                continue
            elif (real := Path(os.path.realpath(path))) == path:
                folders.append(path)
            elif not (real.is_relative_to(root) or root.is_relative_to(real)):
                yield (
                    path,
                    tr(
                        f"A link to another folder is not followed. Import it by its name: {real}",
                        f"다른 폴더로 가는 링크는 따라가지 않습니다. 따로 가져오세요: {real}",
                    ),
                )

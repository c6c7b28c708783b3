"""A small working problem for an author to start from."""

import keyword
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Template

from judge import home
from judge.authoring.locking import write_lock
from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.files import write_file
from judge.fresh_folder import fresh_folder
from judge.grading.guarded_problem import GuardedProblem
from judge.text import tr

_TEMPLATES = Path(__file__).with_name("templates")
_LONGEST_ID = 60


@dataclass(frozen=True)
class Scaffold:
    root: Path
    folder: Path
    """The one that holds ``problem.py``."""
    loaded: bool
    """Whether the judge finds it where it is."""
    problems_folder: Path
    """Where it would."""


def _loads_unpackaged(parent: Path) -> bool:
    """Whether the judge loads every folder in `parent` as a problem."""
    return parent.resolve() == home.problems_folder().resolve()


def write_problem(
    engine: Engine, id: str, parent: Path | None, *, package: bool = False
) -> Scaffold:
    """Write ``parent/id``."""
    parent = parent or (Path() if package else home.problems_folder())
    _refuse_bad_id(engine, id)
    if package and _loads_unpackaged(parent):
        raise RequestError(
            tr(
                f"{parent} is for problem folders. Give a pack another --dir.",
                f"{parent}에는 문제 폴더만 둘 수 있습니다. 패키지는 다른 --dir에 만드세요.",
            )
        )
    names = _names(id)
    root = parent / id
    folder = root / names["package"] / names["module"] if package else root
    with fresh_folder(root):
        _copy("problem", folder, names)
        if package:
            _copy("pack", root, names)
            for each in (folder, folder.parent):
                write_file(each / "__init__.py", "")
        (found,) = engine.registry.open_folder(folder)
        write_lock(GuardedProblem(found, engine.settings))
    return Scaffold(root, folder, _loads_unpackaged(parent), home.problems_folder())


def _refuse_bad_id(engine: Engine, id: str) -> None:
    if len(id) > _LONGEST_ID or not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id):
        raise RequestError(
            tr(
                f"'{id}' cannot be an id. Use up to {_LONGEST_ID} lower-case letters and digits, "
                "with single hyphens between words, such as night-lamps.",
                f"'{id}': id로 쓸 수 없습니다. night-lamps처럼 영문 소문자와 숫자로 된 낱말을 "
                f"하이픈으로 이어 {_LONGEST_ID}자 이내로 지으세요.",
            )
        )
    listing = engine.registry.lookup(id)
    # A plugin that is broken or switched off lists no problem, but may come back.
    for plugin in engine.registry.plugins():
        if plugin.origin.name == id or listing in plugin.listings:
            owner = f"{plugin.origin.name} ({plugin.origin.where})"
            raise RequestError(
                tr(
                    f"The name '{id}' is taken by {owner}. Choose another id.",
                    f"'{id}' 이름은 이미 쓰이고 있습니다: {owner}. 다른 id를 고르세요.",
                )
            )


def _names(id: str) -> dict[str, str]:
    snake = id.replace("-", "_")
    module = snake if snake.isidentifier() and not keyword.iskeyword(snake) else f"p_{snake}"
    return {
        "id": id,
        "package": f"judge_pack_{snake}",
        "module": module,
        "class_name": module.title().replace("_", "") + "Problem",
    }


def _copy(template: str, folder: Path, names: Mapping[str, str]) -> None:
    for path in (_TEMPLATES / template).rglob("*.tmpl"):
        text = Template(path.read_text(encoding="utf-8")).substitute(names)
        write_file(folder / path.relative_to(_TEMPLATES / template).with_suffix(""), text)

import shlex
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import argument, option
from judge.text import tr


def command(
    id: Annotated[
        str,
        argument(
            "ID",
            "Lower-case letters, digits and hyphens, such as night-lamps.",
            "영문 소문자, 숫자, 하이픈으로 짓습니다(예: night-lamps).",
        ),
    ],
    parent: Annotated[
        Path | None,
        option(
            "--dir",
            "DIR",
            "Write DIR/ID. Default: your problems folder, or the current folder for a pack.",
            "DIR/ID에 만듭니다. 생략하면 내 문제 폴더에, 패키지는 현재 폴더에 만듭니다.",
        ),
    ] = None,
    package: Annotated[
        bool,
        option(
            "--package",
            None,
            "Write an installable pack, with its entry point and tests.",
            "엔트리 포인트와 테스트를 갖춘, 설치할 수 있는 패키지로 만듭니다.",
        ),
    ] = False,
) -> None:
    with open_judge() as judge:
        made = judge.new_problem(id, parent=parent, package=package)
    folder, loaded = made.folder, made.loaded
    name = id if loaded else _quoted(folder)
    steps = [
        (tr("Edit it:      ", "고치기:       "), str(folder / "problem.py")),
        (tr("Pin its tests:", "테스트 고정:  "), f"judge problem lock {name}"),
        (tr("Check it:     ", "검사하기:     "), f"judge problem verify {name}"),
    ]
    if package:
        python, root = _quoted(Path(sys.executable)), _quoted(made.root)
        install = f"{python} -m pip install" if find_spec("pip") else f"uv pip install -p {python}"
        steps += [
            (tr("Install it:   ", "설치하기:     "), f"{install} -e {root} pytest"),
            (tr("Test it:      ", "테스트 실행:  "), f"{python} -m pytest {root}"),
        ]
    elif loaded:
        steps += [(tr("Read it:      ", "문제 보기:    "), f"judge show {id}")]
    else:
        local = made.problems_folder
        move = tr(
            f"move or link the folder into {local}", f"폴더를 {local} 안에 옮기거나 링크하세요"
        )
        steps += [(tr("Use it:       ", "사용하기:     "), move)]
    output.say(tr(f"Wrote {made.root}", f"만든 폴더: {made.root}"))
    for label, step in steps:
        output.say(f"  {label} {step}", "dim")


def _quoted(path: Path) -> str:
    """For a shell, and with a slash, so that no command takes it for a name to look up."""
    return shlex.quote(path.as_posix() if path.is_absolute() else f"./{path.as_posix()}")

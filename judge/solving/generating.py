"""Random tests for the user to keep."""

from pathlib import Path

from judge.engine.engine import Engine
from judge.errors import RequestError
from judge.files import write_file
from judge.solving.styles import in_style
from judge.text import tr

_READABLE_SIZE = 0.3


def random_input(engine: Engine, problem: str, seed: int, size: float | None, style: str) -> str:
    guarded = in_style(engine, engine.problem(problem), style)
    guarded.require("generate")
    return guarded.generate(_READABLE_SIZE if size is None else size, "random", seed, 1)


def write_tests(
    engine: Engine,
    problem: str,
    folder: Path,
    count: int,
    seed: int,
    size: float | None,
    style: str,
) -> list[Path]:
    """Without a `size`, the tests grow to the largest. No file of the user's is overwritten."""
    guarded, inputs = in_style(engine, engine.problem(problem), style), []
    guarded.require("generate", "solve")
    digits = max(3, len(str(count)))
    for number in range(1, count + 1):
        engine.progress(tr("Generating", "만드는 중"), number - 1, count)
        grown = _READABLE_SIZE if count == 1 else number / count
        made = guarded.example(grown if size is None else size, "random", seed, number)
        files = {
            folder / f"{number:0{digits}}.{end}": text
            for end, text in zip(("in", "ans"), made, strict=True)
        }
        for path, text in files.items():
            if path.is_file() and path.read_bytes() != text.encode():
                raise RequestError(
                    tr(
                        f"{path} already exists with other content. "
                        "Choose another folder, or delete it.",
                        f"{path}: 내용이 다른 파일이 이미 있습니다. 다른 폴더를 고르거나 지우세요.",
                    ),
                    "already-exists",
                )
        for path, text in files.items():
            write_file(path, text)

        inputs.append(next(iter(files)))
    return inputs

"""The resident that starts a C or C++ solution: see `Language.warm`."""

from pathlib import Path

from judge.kit.language import Recipe, Resident

_FILE = "resident.c"


def warm(recipe: Recipe) -> Resident | None:
    """Each input still gets a process, at half the cost of one that is measured."""
    if recipe.context.platform == "windows":
        return None
    return Resident(
        files={_FILE: Path(__file__).with_name(_FILE).read_text("utf-8")},
        build=(recipe.build[0], "-x", "c", _FILE, "-o", "{program}"),
        run=("{resident}/main", "{memory_mb}", *recipe.run),
    )

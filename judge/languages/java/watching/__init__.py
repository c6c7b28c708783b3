"""The build that logs a solution's variables: see `Language.watch`."""

from dataclasses import replace
from pathlib import Path

from judge.kit.language import Recipe

_RUNTIME = ("Watch.java", "Shadow.java", "Series.java")


def watch(recipe: Recipe) -> Recipe | None:
    from judge.languages.java.watching.probes import with_probes  # tree-sitter is slow to import

    if not (probed := with_probes(recipe.text)):
        return None
    text, names = probed
    runtime = {
        f"judge_watch/{name}": (Path(__file__).parent / name)
        .read_text("utf-8")
        .replace("{names}", " ".join(names))
        .replace("{lines}", str(text.count("\n") + 1))
        for name in _RUNTIME
    }
    files = {**recipe.files, **runtime}
    return replace(recipe, text=text, files=files, build=(*recipe.build, *runtime))

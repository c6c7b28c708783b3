"""Preparing Java source as an IDE leaves it: in a package, under any class name."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.kit.language import Recipe, Rejected, Speedup
from judge.languages.java.classes import (
    EXPECTED_NAMES,
    LITERALS,
    NAME,
    declared_classes,
    main_class,
)
from judge.languages.scanning.code import Code, Edit
from judge.text import Text, tr

SELF_TEST = """\
import java.util.*; // 두 수의 합

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> numbers = new ArrayList<>(Arrays.asList(in.nextInt(), in.nextInt()));
        numbers.sort((a, b) -> a - b);
        int sum = 0;
        for (int number : numbers) sum += number;
        System.out.println("" + sum);
    }
}
"""
_FIRST_WITH_CLASS_ARCHIVES = 13


def prepare(recipe: Recipe) -> Recipe:
    code = Code(recipe.text, LITERALS)
    classes = declared_classes(code)
    chosen = main_class(classes, recipe.context.name)
    if chosen is None and not code.has(r"\bmain\b"):
        raise Rejected(
            tr(
                "No class has a main method: public static void main(String[] args).",
                "main 메서드가 있는 클래스가 없습니다: public static void main(String[] args)",
            )
        )
    top = [each for each in classes if len(each.path) == 1]
    saved_as = next((each for each in top if each.public), None) or chosen
    chosen = chosen or saved_as or next(iter(top), None)
    name = chosen.binary_name if chosen else "Main"
    if chosen and name not in EXPECTED_NAMES:
        recipe = _misnamed(recipe, ".".join(chosen.path), code.line(chosen.offset))
    recipe, package = _without_package(recipe, code)
    return replace(
        recipe,
        file=f"{saved_as.path[0] if saved_as else 'Main'}.java",
        run=(*recipe.run, package + name),
        speedup=_class_archive(recipe),
    )


def repair(recipe: Recipe, output: str) -> Iterator[Recipe]:
    """Drop the unused imports that an IDE added from the user's other files."""
    lines = recipe.text.split("\n")
    errors = re.findall(rf"(?m)^{re.escape(recipe.file)}:(\d+): error: (.*)", output)
    missing = r"does not exist|cannot find symbol|is not visible|static import only"
    wrong = sorted({int(line) for line, _ in errors if int(line) <= len(lines)})
    only_missing = all(re.search(missing, message) for _, message in errors)
    if recipe.context.strict or not wrong or not only_missing:
        return
    for line in wrong:
        lines[line - 1], dropped = re.subn(r"^\s*import\b[^;]*;", "", lines[line - 1])
        if not dropped:
            return
    warning = Text(
        f"Line {wrong[0]} imports something that is not in the JDK. It was left out here; "
        "an online judge would give a compile error.",
        f"{wrong[0]}번째 줄에서 JDK에 없는 것을 import합니다. 여기서는 빼고 채점했지만 "
        "온라인 저지에서는 컴파일 에러가 납니다.",
    )
    yield replace(recipe, text="\n".join(lines), warnings=(*recipe.warnings, warning))


def imports(text: str) -> Iterator[tuple[str, int]]:
    """Imports, what is used of a wildcard, and classes that are named in full."""
    code = Code(text, LITERALS)
    used: dict[str, int] = {}
    for found in code.find(r"(?<![\w.])[A-Z]\w*"):
        used.setdefault(found[0], found.start())
    for found in code.find(r"\bimport\s+(?:static\s+)?([\w.*\s]+);|(?<![\w.])(javax?\.[\w.]+)"):
        name = "".join((found[1] or found[2]).split())
        yield name, code.line(found.start())
        if name.endswith("*"):
            yield from ((name[:-1] + word, code.line(offset)) for word, offset in used.items())


def _misnamed(recipe: Recipe, name: str, line: int) -> Recipe:
    if recipe.context.strict:
        raise Rejected(
            tr(
                f"The class with main is {name}. Under exam rules it must be Main or Solution.",
                f"main이 있는 클래스의 이름이 {name}입니다. 시험 규칙에서는 Main 또는 "
                "Solution이어야 합니다.",
            ),
            line,
        )
    warning = Text(
        f"The class with main is {name}. An online judge would want it named Main or Solution.",
        f"main이 있는 클래스의 이름이 {name}입니다. 온라인 저지에 낼 때는 Main 또는 Solution으로 "
        "바꿔야 합니다.",
    )
    return replace(recipe, warnings=(*recipe.warnings, warning))


def _without_package(recipe: Recipe, code: Code) -> tuple[Recipe, str]:
    """Also gives the prefix of the class's name, if the package has to stay."""
    found = re.match(rf"\s*(package\s+((?:{NAME}|[.\s])+);)", code.bare)
    if found is None:
        return recipe, ""
    line = code.line(found.start(1))
    warning = Text(
        f"Line {line} declares a package. An online judge would want class Main or Solution "
        "with no package line.",
        f"{line}번째 줄에 package 선언이 있습니다. 온라인 저지에 낼 때는 이 줄을 지우고 "
        "클래스 이름을 Main 또는 Solution으로 해야 합니다.",
    )
    if recipe.context.strict:
        raise Rejected(tr(*warning), line)
    recipe = replace(recipe, warnings=(*recipe.warnings, warning))
    package = "".join(found[2].split()) + "."
    own = "|".join(re.escape(each.path[0]) for each in declared_classes(code))
    if re.search(rf"(?<![\w.]){re.escape(package)}(?:{own})\b", code.bare[found.end() :]):
        return recipe, package
    return replace(recipe, text=code.edited([Edit(*found.span(1), "")])), ""


def _class_archive(recipe: Recipe) -> Speedup | None:
    """javac's own classes, loaded and checked ahead of time."""
    version = re.search(r"\d+", recipe.context.version)
    if version is None or int(version[0]) < _FIRST_WITH_CLASS_ARCHIVES:
        return None
    return Speedup(
        build=(*recipe.build[:-1], "-J-XX:ArchiveClassesAtExit=javac.jsa", "Main.java"),
        files={"Main.java": SELF_TEST},
        flags=("-J-XX:SharedArchiveFile={speedup}/javac.jsa", "-J-Xlog:disable"),
        complaint=r"(?i)shared archive|initialization of VM|fatal error has been detected",
    )

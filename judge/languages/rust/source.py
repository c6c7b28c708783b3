"""Preparing Rust source, and reading rustc's errors and a program's panics."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from judge.kit.language import Cause, Recipe, Suspect, Symptoms
from judge.languages.scanning.code import Code, Edit
from judge.languages.stack import linked_stack_bytes, overflow_advice, stack_flags
from judge.text import Text, tr

LITERALS = (
    r'//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|\bb?r(?P<fence>#*)"[\s\S]*?(?:"(?P=fence)|\Z)'
    r"""|"(?:\\[\s\S]|[^"\\])*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n])'"""
)
_OPENS = r"(?<![\w.:])(?<!fn )(?:std::)?(?:fs::)?(?:File::(open|create)|(read_to_string))"
_EDITION = "--edition=2021"


def prepare(recipe: Recipe) -> Recipe:
    context = recipe.context
    flags = stack_flags(context)
    if context.facts.get("host", "").endswith("msvc"):
        flags = (f"/STACK:{linked_stack_bytes(context)}",)
    return replace(recipe, build=(*recipe.build, *(f"-Clink-arg={flag}" for flag in flags)))


def repair(recipe: Recipe, output: str) -> Iterator[Recipe]:
    """Every other edition: rustc's words seldom say that one would do, and it fails quickly."""
    for year in (2024, 2018, 2015) if _EDITION in recipe.build else ():
        warning = Text(
            f"This does not compile as Rust 2021, so it was built as Rust {year}. Check which "
            "edition your exam uses.",
            f"Rust 2021로는 컴파일되지 않아 Rust {year} 에디션으로 빌드했습니다. 시험에서 쓰는 "
            "에디션을 확인하세요.",
        )
        build = tuple(f"--edition={year}" if flag == _EDITION else flag for flag in recipe.build)
        yield replace(recipe, build=build, warnings=(*recipe.warnings, warning))


def hook_files(recipe: Recipe) -> Recipe | None:
    code = Code(recipe.text, LITERALS)
    edits = []
    for call in code.calls(_OPENS):
        if call.match[1] or code.has(r"\bfs::(?:\{[^;]*)?(?:read_to_string|\*)"):
            hooked = f"crate::judge_files::{call.match[1] or call.match[2]}"
            edits.append(Edit(*call.match.span(), f"{hooked}({code.line(call.start)}, "))
    if not edits:
        return None
    hook = Path(__file__).with_name("hook.rs").read_text("utf-8")
    return replace(recipe, text=code.edited(edits) + hook)


def imports(text: str) -> Iterator[tuple[str, int]]:
    code = Code(text, LITERALS)
    for found in code.find(r"\b(?:use|extern\s+crate)\s+([\w:]+)([^;]*)"):
        for name in re.findall(r"[\w:]+", found[2]) if found[1].endswith("::") else ():
            yield found[1] + name, code.line(found.start())
        yield found[1], code.line(found.start())


def explain_build(recipe: Recipe, output: str) -> Cause | None:
    found = re.search(
        rf"(?m)^error(?:\[\w+\])?: (.+)\n *--> {re.escape(recipe.file)}:(\d+)", output
    )
    if found is None:
        return None
    message = found[1]
    if re.match(r"file not found for module|couldn't read", message):
        message += tr(
            ". Only this one file is judged, as on an online judge.",
            ". 온라인 저지처럼 이 파일 하나만 채점합니다.",
        )
    return Cause(message, int(found[2]))


def suspects(recipe: Recipe, symptoms: Symptoms) -> Iterator[Suspect]:
    code = Code(recipe.text, LITERALS)
    writers = [Edit(*m.span(1), "with_capacity(0, ") for m in code.find(r"BufWriter::(new\()")]
    if symptoms.cut_short and writers and (leaving := next(code.find(r"\bexit\("), None)):
        message = tr(
            "exit drops the output that is still in the BufWriter. Call flush() first.",
            "exit는 BufWriter에 남은 출력을 버립니다. 먼저 flush()를 호출하세요.",
        )
        cure = replace(recipe, text=code.edited(writers))
        yield Suspect(Cause(message, code.line(leaving.start())), cure)


def explain_crash(recipe: Recipe, stderr: str) -> Cause | None:
    if "has overflowed its stack" in stderr:
        return Cause(overflow_advice(recipe.context))
    # Before Rust 1.73, the message stood in quotes before the place.
    found = re.search(r"panicked at (?:'(.*)', )?(.+?):(\d+):\d+(?::\n(.*))?", stderr)
    if found is None:
        return None
    return Cause(
        f"panic: {found[1] or found[4]}", int(found[3]) if found[2] == recipe.file else None
    )

"""Which ways through the reference solver no fixed test takes."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from judge.authoring.verifying.reference import Reference, replace_child, solve_text
from judge.kit import Problem


@dataclass(frozen=True, order=True)
class Branch:
    line: int
    condition: str
    outcome: bool


def untaken_branches(problem: Problem[Any], inputs: Iterable[str]) -> list[Branch]:
    reference = Reference(problem)
    conditions: list[ast.expr] = []
    for parent, node in list(reference.nodes()):
        if isinstance(node, ast.expr) and _is_condition(parent, node):
            note = ast.Name("_note_branch", ast.Load())
            replace_child(parent, node, ast.Call(note, [ast.Constant(len(conditions)), node], []))
            conditions.append(node)
    untaken = {(number, way) for number in range(len(conditions)) for way in (True, False)}

    def note_branch(number: int, value: object) -> bool:
        untaken.discard((number, bool(value)))
        return bool(value)

    instrumented = reference.load(_note_branch=note_branch)
    for text in inputs:
        if not untaken:
            break
        solve_text(instrumented, text)
    return sorted(
        Branch(conditions[number].lineno, _text(reference, conditions[number]), way)
        for number, way in untaken
    )


def _text(reference: Reference, node: ast.expr) -> str:
    return " ".join((ast.get_source_segment(reference.source, node) or "").split())


def _is_condition(parent: ast.AST, node: ast.expr) -> bool:
    if isinstance(parent, ast.If | ast.IfExp | ast.While):
        return node is parent.test and not isinstance(node, ast.Constant)
    return isinstance(parent, ast.comprehension) and node in parent.ifs

"""The reference solver's syntax tree, to instrument or to mutate and then run."""

import ast
import inspect
import sys
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any

from judge.grading.outputs import answer_text
from judge.kit import InCases, Problem, Trace


class Reference:
    """`solve`, with the functions, classes and constants of its file that it reaches by name.

    Whatever is there only to draw the trace is left out, since no answer depends on it.
    """

    def __init__(self, problem: Problem[Any]) -> None:
        self._set, self._problem = problem, (problem := _as_written(problem))
        self._module = sys.modules[type(problem).solve.__module__]
        self.file = Path(inspect.getfile(self._module))
        self.source = self.file.read_text(encoding="utf-8-sig")
        self.tree = ast.parse(self.source)
        self.roots = _reachable(self.tree, type(problem).solve.__qualname__.split(".")[0])

    @staticmethod
    def available(problem: Problem[Any]) -> bool:
        """False for a solver that is another program, or is not in its class's own file."""
        kind = type(_as_written(problem))
        own = kind.solve.__module__ == kind.__module__ and "." not in kind.__qualname__
        return problem.can("solve") and own and not kind.__module__.startswith("judge.")

    def nodes(self) -> Iterator[tuple[ast.AST, ast.AST]]:
        """Each node of the solver, after its parent."""
        for root in self.roots:
            yield from _walk(root)

    def load(self, **names: object) -> Problem[Any]:
        """The problem as the tree now stands."""
        namespace = {"__name__": self._module.__name__, "__file__": str(self.file), **names}
        namespace["__package__"] = self._module.__package__
        exec(compile(ast.fix_missing_locations(self.tree), self.file, "exec"), namespace)
        twin = copy(self._problem)
        twin.__class__ = namespace[type(self._problem).__name__]  # type: ignore[assignment]
        if not isinstance(self._set, InCases):
            return twin
        in_cases = copy(self._set)
        in_cases.one, in_cases.format = twin, InCases(twin, 1 << 30).format
        return in_cases


def _as_written(problem: Problem[Any]) -> Problem[Any]:
    return problem.one if isinstance(problem, InCases) else problem


def solve_text(problem: Problem[Any], text: str) -> str:
    return answer_text(problem.solve(problem.format.parse(text), Trace()))


def replace_child(parent: ast.AST, old: ast.AST, new: ast.AST) -> None:
    for name, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, name, new)
        elif isinstance(value, list):
            value[:] = [new if item is old else item for item in value]


def _draws_trace(node: ast.AST) -> bool:
    """An ``if`` that asks the trace, or a call of one of its methods."""
    match node:
        case ast.If(test=test):
            return any(map(_is_trace, ast.walk(test)))
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner))):
            return _is_trace(owner)
    return False


def _is_trace(node: ast.AST) -> bool:
    return getattr(node, "id", getattr(node, "attr", "")) in ("trace", "_trace")


def _walk(parent: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    for name, value in ast.iter_fields(parent):
        if name in ("annotation", "returns", "decorator_list", "bases"):
            continue
        if name != "orelse" and _draws_trace(parent):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                if not _draws_trace(child):
                    yield parent, child
                yield from _walk(child)


def _reachable(tree: ast.Module, problem_class: str) -> list[ast.stmt]:
    named: dict[str, list[ast.stmt]] = {}
    for top in tree.body:
        for node in [top, *top.body] if isinstance(top, ast.ClassDef) else [top]:
            if isinstance(node, ast.FunctionDef):
                hook = getattr(top, "name", "") == problem_class and hasattr(Problem, node.name)
                if node.name == "solve" or not hook:
                    owner = getattr(top, "name", "") if node.name.startswith("__") else node.name
                    named.setdefault(owner, []).append(node)
            elif isinstance(node, ast.Assign | ast.AnnAssign) and node is top:
                for target in ast.walk(node):
                    if isinstance(target, ast.Name) and isinstance(target.ctx, ast.Store):
                        named.setdefault(target.id, []).append(node)
    reached = list(named.get("solve", []))
    for root in reached:
        for _, part in _walk(root):
            for node in named.get(getattr(part, "id", getattr(part, "attr", "")), []):
                if node not in reached:
                    reached.append(node)
    return sorted(reached, key=lambda node: node.lineno)

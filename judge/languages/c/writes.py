"""Which variables a statement of C or C++ may write, read from its syntax tree."""

import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tree_sitter import Node

ANY = frozenset({-1})
"""In the place of variables' ids, where the syntax does not tell."""
NONE: frozenset[int] = frozenset()

_ONLY_READS = re.compile(
    r"min|max|abs|printf|puts|putchar|make_pair|make_tuple|get|tie|pow|sqrt|(?:static|const)_cast"
    r"|size|length|empty|front|back|top|at|c?r?begin|c?r?end|find|count|substr|c_str"
)
_WRITES_ARGUMENTS = ("swap", "splice", "merge", "get", "getline", "read")


class Name(NamedTuple):
    variables: frozenset[int]
    """What is written by a write to it, or through it."""
    rank: int | None = None
    """So many subscripts reach an object whose address can be taken before the statement runs."""


Scope = ChainMap[str, Name]


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def descendants(node: Node, stop: str = "") -> Iterator[Node]:
    """The node and those below it, in the source's order, but none below a node of type `stop`."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if node.type != stop:
            waiting += reversed(node.named_children)


class Effect(NamedTuple):
    variables: frozenset[int]
    calls: bool
    """It calls a function of the solution's, whose statements answer for what they write."""
    spot: str
    """An expression for the one object that is written, if there is one."""


@dataclass(frozen=True)
class Writes:
    functions: frozenset[tuple[str, int]]
    """The solution's own, by name and number of parameters."""
    macros: frozenset[str]
    """Those that may write."""

    def effect(self, statement: Node, scope: Scope) -> Effect:
        targets: list[Node] = []
        variables, calls = NONE, False
        for node in descendants(statement, stop="lambda_expression"):
            field = node.child_by_field_name
            target = None
            if node.type == "assignment_expression":
                target = field("left")
            elif node.type == "update_expression":
                target = field("argument")
            elif node.type == "binary_expression" and text(field("operator")) == ">>":
                target = field("right")
            elif node.type == "call_expression":
                name, target, arguments = _call(node)
                if (name, len(arguments)) in self.functions and not target:
                    calls = True
                elif _ONLY_READS.fullmatch(name) and not (target and name == "get"):
                    target = None
                elif not target or name in _WRITES_ARGUMENTS:
                    calls |= name in scope  # A lambda.
                    variables = variables.union(*(owners(a, scope, NONE) for a in arguments))
            elif node.type == "ERROR" or (node.type == "identifier" and text(node) in self.macros):
                variables = ANY
            if target and target.type != "number_literal":
                targets.append(target)
        outer = statement.named_children[0] if statement.named_children else statement
        alone = len(targets) == 1 and targets[0].parent in (outer, *outer.named_children[:1])
        is_sure = alone and statement.type == "expression_statement" and not (variables or calls)
        variables = variables.union(*(owners(target, scope) for target in targets))
        return Effect(variables, calls, _spot(targets[0], scope) if is_sure else "")


def owners(node: Node | None, scope: Scope, unknown: frozenset[int] = ANY) -> frozenset[int]:
    """The variables that an expression may be a part of, or point into."""
    if node is None:
        return NONE
    field = node.child_by_field_name
    if node.type == "identifier":
        return scope[text(node)].variables if text(node) in scope else unknown
    if text(field("operator")) == "->" or (node.type, text(node)[:1]) == (
        "pointer_expression",
        "*",
    ):
        return ANY
    if node.type in ("subscript_expression", "field_expression", "pointer_expression"):
        return owners(field("argument"), scope, unknown)
    parts = node.named_children
    if node.type == "call_expression":
        name, receiver, parts = _call(node)
        if receiver:
            return owners(field("function"), scope, unknown)
        if not _ONLY_READS.fullmatch(name):
            return unknown.union(*(owners(part, scope, NONE) for part in parts))
    elif node.type in ("qualified_identifier", "this"):
        return ANY
    elif node.type in ("lambda_expression", "sizeof_expression"):
        return NONE
    return NONE.union(*(owners(part, scope, unknown) for part in parts))


def _call(node: Node) -> tuple[str, Node | None, list[Node]]:
    """The function's name, the object if it is a method, and the arguments."""
    function, arguments = node.children[0], node.children[-1].named_children
    arguments = [each for each in arguments if each.type != "comment"]
    if function.type == "field_expression":
        return text(function.child_by_field_name("field")), function, arguments
    return text(function).partition("<")[0].rpartition("::")[2], None, arguments


def _spot(node: Node, scope: Scope) -> str:
    path = [node]
    while path[0].type in ("subscript_expression", "field_expression"):
        path.insert(0, path[0].children[0])
    rank = scope[text(path[0])].rank if text(path[0]) in scope else None
    if rank is None or rank >= len(path) or re.search(r"->|\w\s*\(|[\n/]", text(node)):
        return ""
    subscripts = all(each.type == "subscript_expression" for each in path[1 : rank + 1])
    return text(path[rank]) if subscripts else ""

"""Putting probes into C and C++ source: the calls that include/judge_watch.h answers."""

import re
from collections import ChainMap
from typing import NamedTuple

import tree_sitter_c
import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

from judge.languages.c.names import LITERALS, TAKEN_ON_SOME_SYSTEMS, TAKEN_SINCE_CPP17
from judge.languages.c.writes import ANY, NONE, Name, Scope, Writes, descendants, owners, text
from judge.languages.scanning.code import Code

_MOST_VARIABLES = 1023
_MOST_INDICES = 4
_MACRO = r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(\([^)]*\))?((?:.*\\\n)*.*)"
_RECORDS = ("struct_specifier", "class_specifier")
_LOOPS = ("for_statement", "for_range_loop", "while_statement", "do_statement")
_SIMPLE = (
    *("expression_statement", "return_statement", "break_statement", "continue_statement"),
    *("goto_statement", "throw_statement"),
)


class Declared(NamedTuple):
    name: str
    rank: int
    pointers: int
    is_reference: bool
    value: Node | None
    """Its initialiser, or what the grammar takes for a function's parameters in `vi v(n)`."""


def with_probes(source: str, cpp: bool, brackets: tuple[str, str]) -> str | None:
    """The source with each probe between `brackets`. None if its `main` is not found."""
    code = Code(source, LITERALS)
    macros = {found[1]: found[3] for found in code.find(_MACRO)}
    data = source.encode(errors="replace")
    grammar = Language((tree_sitter_cpp if cpp else tree_sitter_c).language())
    root = Parser(grammar).parse(_without_loop_macros(code, macros)).root_node
    prober = _Prober(root, cpp, macros)
    prober.outside(root, ChainMap())
    if not prober.started:
        return None
    pieces: list[str] = []
    done = 0
    for offset, probe in sorted(prober.probes, key=lambda each: each[0]):
        pieces += data[done:offset].decode(), probe.join(brackets)
        done = offset
    return "".join(pieces) + data[done:].decode()


def _without_loop_macros(code: Code, macros: dict[str, str]) -> bytes:
    """For the parser alone, `rep(i, n)` becomes an `if` of the same length."""
    data = bytearray(code.text.encode(errors="replace"))
    loops = [name for name, body in macros.items() if re.match(r"\s*(for|while)\b.*\)\s*$", body)]
    for call in code.calls(r"(?<!define )\b(?:" + "|".join(loops) + ")") if loops else ():
        start, end = (len(code.text[:at].encode(errors="replace")) for at in (call.start, call.end))
        if end - start >= 5:
            data[start:end] = b"if(1" + re.sub(rb".", b" ", data[start + 4 : end - 1]) + b")"
    return bytes(data)


def _declared(node: Node) -> Declared:
    rank, pointers, is_reference, value = 0, 0, False, None
    while node.type.endswith("declarator") and node.named_children:
        rank += node.type == "array_declarator"
        pointers += node.type == "pointer_declarator"
        is_reference |= node.type == "reference_declarator"
        value = value or node.child_by_field_name("value") or node.child_by_field_name("parameters")
        if node.type == "structured_binding_declarator":
            break
        node = node.child_by_field_name("declarator") or node.named_children[-1]
    return Declared(text(node), rank, pointers, is_reference, value)


def _parameters(function: Node) -> list[Node]:
    declarator = function.child_by_field_name("declarator")
    lists = (each for each in descendants(declarator or function) if each.type == "parameter_list")
    found = next(lists, None) if declarator else None
    parameters = found.named_children if found else []
    return [each for each in parameters if each.type != "comment" and text(each) != "void"]


def _function_name(function: Node) -> str:
    return _declared(function.child_by_field_name("declarator") or function).name


def _shown(name: str) -> str:
    """As it was before a repair renamed it."""
    own = name.removesuffix("_own")
    return own if own in TAKEN_SINCE_CPP17 | TAKEN_ON_SOME_SYSTEMS else name


def _line(node: Node) -> int:
    return node.start_point.row + 1


class _Prober:
    def __init__(self, root: Node, cpp: bool, macros: dict[str, str]) -> None:
        nodes = list(descendants(root))
        functions = [each for each in nodes if each.type == "function_definition"]
        signatures = {(_function_name(each), len(_parameters(each))) for each in functions}
        writing = r"(?<![=!<>])=(?!=)|\+\+|--|>>|\b(?:mem|swap|fill|sort|scanf|push|pop|emplace)"
        writers = (name for name, body in macros.items() if re.search(writing, body))
        self.writes = Writes(frozenset(signatures), frozenset(writers))
        self.functions = {name for name, _ in signatures}
        self.main = "judge_main" if "judge_main" in self.functions else "main"
        self.fields = {text(each) for each in nodes if each.type == "field_identifier"}
        self.jumps = [each for each in nodes if each.type == "goto_statement"]
        self.cpp = cpp
        self.probes: list[tuple[int, str]] = []
        self.started = False
        self.ids: dict[tuple[object, ...], int] = {}
        self.tags: list[str] = []
        self.function = ""
        self.counters: set[str] = set()

    def outside(self, node: Node, scope: Scope) -> None:
        """What is not in a function."""
        for child in node.named_children:
            if child.type == "function_definition":
                self._function(child, scope)
            elif child.type in ("declaration", "type_definition", "field_declaration", *_RECORDS):
                self._records(child, scope)
                if child.type == "declaration" and node.type != "template_declaration":
                    self._lambdas(child, scope)
                    self._declare(child, scope, child.end_byte)
            elif child.type != "ERROR":
                self.outside(child, scope)

    def _records(self, node: Node, scope: Scope, end: int | None = None) -> None:
        """Describes the struct that a declaration defines. In C that goes at `end`, after it."""
        record = node if node.type in _RECORDS else node.child_by_field_name("type")
        body = record and record.type in _RECORDS and record.child_by_field_name("body")
        if not record or not body or (self.function and not self.cpp):
            return
        is_member = node.type == "field_declaration"
        if is_member and not (node.child_by_field_name("declarator") or record.named_children[1:]):
            return  # An anonymous member can have no methods.
        end = end or (node.next_sibling if node is record and node.next_sibling else node).end_byte
        places = []
        for member in body.named_children:
            if member.type == "field_declaration":
                self._records(member, scope, end)
                if re.search(r"\bstatic\b|(?<!:):\s*\w+\s*[,;]", text(member)) or member.has_error:
                    continue
                for each in map(_declared, member.children_by_field_name("declarator")):
                    if not (each.pointers or each.is_reference or each.value):
                        name = f"judge_self->{each.name}"
                        places.append(self._place(f".{_shown(each.name)}", name, each.rank))
            elif member.type == "function_definition":
                self._function(member, scope, is_method=True)
        tag = text(record.child_by_field_name("name"))
        if not self.cpp and not tag:
            self.probes.append((body.start_byte, f" {(tag := f'judge_{body.start_byte}')} "))
        fields = "".join(f"JUDGE_FIELD({place})" for place in places)
        self.tags += [] if self.cpp else [tag]
        probe = f"JUDGE_FIELDS({'_' if self.cpp else tag}, {fields})"
        self.probes.append((body.end_byte - 1 if self.cpp else end, probe))

    def _place(self, shown: str, name: str, rank: int) -> str:
        parts = [name + "[0]" * depth for depth in range(min(rank, _MOST_INDICES) + 1)]
        records = "".join(f"struct {tag}: judge_fields_{tag}, " for tag in self.tags)
        sizes = ", ".join(f"sizeof {part}" for part in parts)
        return f'{{"{shown}", (void *)&{name}, JUDGE_TYPE({parts[-1]}, {records}), {{{sizes}}}}}'

    def _function(self, node: Node, scope: Scope, is_method: bool = False) -> None:
        body = node.child_by_field_name("body")
        is_lambda = node.type == "lambda_expression"
        name = (self.function or "lambda") if is_lambda else _function_name(node)
        head = text(node).partition("{")[0]
        # The library calls these while it moves items about.
        skipped = r"\boperator\b|~|\bconst(?:expr|eval)\b" if not is_lambda else r"\bconstexpr\b"
        if not body or body.type != "compound_statement" or re.search(skipped, head):
            return
        is_constructor = not is_lambda and not node.child_by_field_name("type") and name != "main"
        if (name == "main" and self.main != name) or (is_constructor and not body.named_children):
            return
        if is_method or "::" in name:
            fields = dict.fromkeys(self.fields, Name(NONE if is_constructor else ANY))
            scope = scope.new_child(fields)
        outer = self.function, self.counters
        self.function = "main" if name == self.main else re.sub(r".*::|\W", "", name)
        loops = (each for each in descendants(body) if each.type == "for_statement")
        updates = " ".join(text(each.child_by_field_name("update")) for each in loops)
        self.counters = set(re.findall(r"\w+(?=\s*(?:\+\+|--))|(?<=\+\+|--)\w+", updates))
        start = "judge_start(); " if name == self.main and not (is_method or is_lambda) else ""
        self.started |= bool(start)
        entry = f'{start}JUDGE_FUNCTION("{_shown(self.function)}", {_line(node)})'
        self.probes.append((body.start_byte + 1, entry))
        scope = scope.new_child()
        for parameter in _parameters(node):
            self._declare(parameter, scope, body.start_byte + 1)
        self._statement(body, scope)
        self.function, self.counters = outer

    def _lambdas(self, node: Node, scope: Scope) -> None:
        for each in descendants(node, stop="lambda_expression"):
            if each.type == "lambda_expression":
                self._function(each, scope)

    def _declare(self, node: Node, scope: Scope, at: int | None) -> None:
        """Enters a declaration's names, and binds its variables at an offset, if one is given."""
        kind = node.child_by_field_name("type")
        words = {text(each) for each in node.children if each != kind}
        is_parameter = "parameter" in node.type
        for declarator in node.children_by_field_name("declarator"):
            name, rank, pointers, is_reference, value = _declared(declarator)
            if value and value.type == "parameter_list" and not pointers:
                is_plain = kind and kind.type in ("primitive_type", "sized_type_specifier")
                if is_plain or name in self.functions or not value.named_children:
                    continue
            if is_reference:
                origin = node.child_by_field_name("right") or value
                reached = NONE if "const" in words else owners(origin, scope) if origin else ANY
                for each in re.findall(r"\w+", name):
                    scope[each] = Name(reached, rank)
            elif pointers or (rank and is_parameter):
                scope[name] = Name(ANY, rank + pointers)
            elif "extern" in words:
                scope[name] = Name(ANY)
            elif (
                at is None
                or words & {"const", "constexpr", "register"}
                or not name.isidentifier()
                or (name in self.counters and not (rank or is_parameter))
                or node.has_error
                or len(self.ids) == _MOST_VARIABLES
            ):
                scope.update(dict.fromkeys(re.findall(r"\w+", name), Name(NONE)))
            else:
                shown = f"{_shown(self.function)}:" * bool(self.function) + _shown(name)
                # Blocks that each declare `int tmp[4]` share a series, unless one hides the other.
                hides = sum(name in names for names in scope.maps)
                number = self.ids.setdefault((shown, text(kind), rank, hides), len(self.ids) + 1)
                scope[name] = Name(frozenset({number}), rank or None)
                mentions = sum(text(each) == name for each in descendants(node))
                is_unset = not (value or is_parameter or "static" in words or mentions > 1)
                unset = f"JUDGE_PLAIN({name}{'[0]' * rank})" if is_unset else "0"
                macro = "JUDGE_LOCAL" if self.function else "JUDGE_GLOBAL"
                binding = f"{number}, {_line(declarator)}, {self._place(shown, name, rank)}"
                self.probes.append((at, f"{macro}({len(self.probes)}, {unset}, {binding})"))

    def _mark(self, node: Node, scope: Scope, about: Node | None) -> str:
        """The call that says that `node` is about to run, and what its part `about` may write."""
        variables, calls, spot = self.writes.effect(about, scope) if about else (NONE, False, "")
        ids = sorted(ANY if variables >= ANY or len(variables) > 3 else variables)
        written = ", ".join(map(str, [*ids, 0, 0, 0][:3]))
        where = f"(void *)&{spot}, sizeof {spot}" if spot else "0, 0"
        return f"judge_at({_line(node)}, {calls:d}, {written}, {where})"

    def _before(self, node: Node, scope: Scope, about: Node | None) -> None:
        mark, parent = self._mark(node, scope, about), node.parent
        in_block = parent and parent.type == "compound_statement" and not parent.has_error
        # The second form keeps a statement one, under an `if` or a macro.
        alone = in_block or node.type == "declaration"
        self.probes.append((node.start_byte, f"{mark};" if alone else f"if ({mark}); else "))
        if about:
            self._lambdas(about, scope)

    def _statement(self, node: Node, scope: Scope) -> None:
        field = node.child_by_field_name
        if node.type in _SIMPLE:
            self._before(node, scope, node)
        elif node.type == "declaration":
            self._local(node, scope)
        elif node.type in ("type_definition", *_RECORDS):
            self._records(node, scope)
        elif node.type in ("if_statement", "switch_statement", *_LOOPS):
            scope = scope.new_child()
            first = field("initializer") or field("right")
            self._before(node, scope, first if node.type in _LOOPS else field("condition"))
            for header in (node, first, *descendants(field("condition") or node.children[0])):
                if header and header.type in ("declaration", "for_range_loop"):
                    self._declare(header, scope, None)
            for part in (field("condition"), field("update")) if node.type in _LOOPS else ():
                if part and part.type in ("condition_clause", "parenthesized_expression"):
                    part = part.named_children[-1] if part.named_children else None
                if part and part.type != "declaration" and not part.has_error:
                    self.probes.append((part.start_byte, f"{self._mark(part, scope, part)}, "))
            for body in filter(None, map(field, ("consequence", "alternative", "body"))):
                self._statement(body, scope)
        elif node.type.endswith(("_statement", "_clause")) or node.type.startswith("preproc_"):
            inner = scope.new_child() if node.type == "compound_statement" else scope
            for child in node.named_children if node.type != "attributed_statement" else ():
                self._statement(child, inner)

    def _local(self, node: Node, scope: Scope) -> None:
        block = node.parent
        assert block
        if block.type in ("compound_statement", "case_statement") or "preproc" in block.type:
            self._before(node, scope, node)
        self._records(node, scope)
        # No jump may pass a binding on its way into the binding's scope.
        earlier = {text(jump.children[1]) for jump in self.jumps if jump.end_byte <= node.end_byte}
        is_passed = earlier and any(
            each.type == "labeled_statement"
            and each.start_byte > node.start_byte
            and text(each.children[0]) in earlier
            for each in descendants(block)
        )
        binds = block.type == "compound_statement" and not is_passed
        self._declare(node, scope, node.end_byte if binds else None)

"""Putting calls of Watch.java into a source, with every line kept at its number.

Nothing is put after a statement that may not complete, and a variable is read only where it has
just been assigned, so the compiler's checks of reachability and definite assignment still pass.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import tree_sitter_java
from tree_sitter import Language, Node, Parser

_WATCH = " judge_watch.Watch"
_CHANGES_ITS_OBJECT = re.compile(
    "(add|remove|poll|offer|put|set|retain|replace|compute|insert|delete).*"
    "|push|pop|take|clear|sort|merge|append|reverse|translate|move"
)
_GIVES_A_VIEW = re.compile(r"(\w+I|i)terator|(sub|head|tail)(List|Set|Map)|(key|entry)Set|values")
_CHANGED_ARGUMENT = {"arraycopy": 2, "getChars": 2, "toArray": 0}
_CHANGES_ITS_FIRST = re.compile(
    "fill|(parallelS|s)(ort|etAll)|swap|rotate|reverse|shuffle|copy|(add|replace)All"
)
_LOOPS = ("for_statement", "enhanced_for_statement", "while_statement", "do_statement")
_BLOCKS = ("block", "constructor_body", "switch_block_statement_group")
_CLASS_BODIES = ("class_body", "enum_body", "interface_body", "annotation_type_body")
_FUNCTIONS = ("method_declaration", "constructor_declaration", "compact_constructor_declaration")
_SCOPES = (*_LOOPS, "block", "switch_block", "catch_clause", "try_with_resources_statement")
_NAMING = ("catch_formal_parameter", "resource", "enhanced_for_statement", "instanceof_expression")
_SCALARS = ("integral_type", "boolean_type", "floating_point_type")


@dataclass(frozen=True)
class Variable:
    series: str | None = None
    """Its name in the log, if it is watched by itself."""
    owner: Node | None = None
    """The body of the class, for a field of an object."""


@dataclass(frozen=True)
class Place:
    variables: dict[str, Variable] = field(default_factory=dict)
    class_body: Node | None = None
    function: str = ""
    in_loop: bool = False
    in_expression: bool = False
    """Inside a switch that gives a value, so the statement around it is not over."""


def with_probes(text: str) -> tuple[str, list[str]] | None:
    """The new text, and the names of the variables and functions that it refers to by number."""
    source = text.encode(errors="replace")
    root = Parser(Language(tree_sitter_java.language())).parse(source).root_node
    if root.has_error:
        return None
    probes = Probes(root)
    try:
        probes.visit(root, Place())
    except RecursionError:
        return None
    pieces: list[bytes] = []
    done = 0
    for offset, insertion in sorted(probes.insertions, key=lambda each: each[0]):
        pieces += source[done:offset], insertion.encode()
        done = offset
    return b"".join([*pieces, source[done:]]).decode(), list(probes.numbers)


class Probes:
    def __init__(self, root: Node) -> None:
        self.insertions: list[tuple[int, str]] = []
        self.numbers: dict[str, int] = {}
        self.wrappers: defaultdict[Node, list[tuple[str, str]]] = defaultdict(list)
        self.methods = {_name(each) for each in _all(root, "method_declaration")}
        self.drivers = {
            _name(each, "type")
            for each in _all(root, "object_creation_expression")
            if _parent(each).type in ("method_invocation", "expression_statement")
        }
        """Classes whose object may be in no variable, as in ``new Game().play()``."""
        self.fields: dict[Node, dict[str, Variable]] = {}
        for body in _all(root, *_CLASS_BODIES):
            self.fields[body] = dict(self._fields_of(body))

    def visit(self, node: Node, place: Place) -> None:
        if node.type in _SCOPES:
            in_loop = place.in_loop or node.type in _LOOPS
            place = replace(place, variables=dict(place.variables), in_loop=in_loop)
        if node.type in _CLASS_BODIES:
            place = Place({**place.variables, **self.fields[node]}, node)
            self._watch_members(node)
        elif node.type in (*_FUNCTIONS, "lambda_expression"):
            place = self._function(node, place)
        elif node.type == "local_variable_declaration":
            self._declaration(node, place)
        elif node.type in _NAMING and _name(node):
            place.variables[_name(node)] = Variable()
        elif node.type in ("assignment_expression", "update_expression"):
            self._write(node, place)
        elif node.type in ("method_invocation", "method_reference"):
            self._call(node, place)
        elif node.type == "switch_expression" and not _is_statement(node):
            place = replace(place, in_expression=True)
        if not place.in_expression:
            self._mark_statements(node)
        wrappers = self.wrappers.pop(node, [])
        self.insertions += [(node.start_byte, before) for before, _ in wrappers]
        for child in node.children:
            self.visit(child, place)
        self.insertions += [(node.end_byte, after) for _, after in reversed(wrappers)]

    def _mark_statements(self, node: Node) -> None:
        if node.type in _BLOCKS:
            for each in _parts(node):
                if each.type not in ("switch_label", "explicit_constructor_invocation"):
                    self.wrappers[each].append((f"{_WATCH}.at({_line(each)});", ""))
        elif node.type in (*_LOOPS, "if_statement"):
            for part in ("body", "consequence", "alternative"):
                if (body := node.child_by_field_name(part)) and body.type != "block":
                    self.wrappers[body].append((f"{{{_WATCH}.at({_line(body)});", "}"))

    def _fields_of(self, body: Node) -> Iterator[tuple[str, Variable]]:
        taken = {each.series for fields in self.fields.values() for each in fields.values()}
        for member in _members(body, "field_declaration", "constant_declaration"):
            for name in map(_name, member.children_by_field_name("declarator")):
                if not _has(member, "static") and member.type == "field_declaration":
                    yield name, Variable(owner=body)
                else:
                    yield (
                        name,
                        Variable(f"{_name(_parent(body))}.{name}" if name in taken else name),
                    )

    def _watch_members(self, body: Node) -> None:
        for member in _members(body, "block", "static_initializer"):
            self._frame(_parts(member)[-1] if member.type != "block" else member, "")
        for member in _members(body, "field_declaration"):
            final = _has(member, "final")
            for each in member.children_by_field_name("declarator"):
                series = self.fields[body][_name(each)].series
                constant = _is_scalar(each, member) or _name(member, "type") == "String"
                if series and not (final and (constant or not _name(each, "value"))):
                    binding = self._binding(series, _name(each), _line(each))
                    self.wrappers[member].insert(0, ("", f"static {{{binding}}}"))
        declaration = _parent(body)
        is_main = "main" in map(_name, _members(body, "method_declaration"))
        is_driver = is_main or _name(declaration) in self.drivers
        if declaration.type == "class_declaration" and is_driver:
            binding = self._binding("this" if is_main else _name(declaration), "this", _line(body))
            self.wrappers[body.children[-1]].append((f"{{{binding}}}", ""))
            # Before any field can take System.err.
            self.wrappers[body.children[0]].append(("", f"static {{{_WATCH}.begin();}}" * is_main))

    def _function(self, node: Node, place: Place) -> Place:
        place = Place(dict(place.variables), place.class_body, _name(node) or place.function)
        body, listed = node.child_by_field_name("body"), node.child_by_field_name("parameters")
        bindings = ""
        for parameter in (_parts(listed) if listed.children else [listed]) if listed else ():
            name = _name(parameter) or _name((_parts(parameter) or [parameter])[-1])
            name = name or _text(parameter)
            series = f"{place.function}:{name}"
            if body and node.type == "method_declaration" and _holds_state(parameter, node, body):
                place.variables[name] = Variable(series)
                bindings += f"{_WATCH}.pass({self._number(series)}, {name});"
            else:
                place.variables[name] = Variable()
        if body and body.type in _BLOCKS:
            self._frame(body, place.function, bindings, leaves=_name(node) != "main")
        return place

    def _frame(self, body: Node, function: str, bindings: str = "", leaves: bool = True) -> None:
        """Main's frame is never left: it may have started a thread that does the work."""
        chained = [each for each in body.children if each.type == "explicit_constructor_invocation"]
        entry = f"{_WATCH}.enter({self._number(function)});{bindings}"
        self.wrappers[(chained or body.children)[0]].append(("", entry + "try {" * leaves))
        if leaves:
            self.wrappers[body.children[-1]].append((f"}} finally {{{_WATCH}.leave();}}", ""))

    def _declaration(self, node: Node, place: Place) -> None:
        around = _parent(node)
        for each in node.children_by_field_name("declarator"):
            name = _name(each)
            passing = place.in_loop and _is_scalar(each, node) and not _assigns(around, name)
            if around.type not in _BLOCKS or passing:  # A loop's counter, or a name for a value.
                place.variables[name] = Variable()
                continue
            series = f"{place.function}:{name}"
            place.variables[name] = Variable(series)
            if each.child_by_field_name("value"):
                self.wrappers[node].insert(0, ("", self._binding(series, name, _line(each))))

    def _write(self, node: Node, place: Place) -> None:
        start = _parts(node)[0]
        while start.type in ("unary_expression", "cast_expression"):  # -x++ is parsed as (-x)++.
            start = _parts(start)[-1]
        target = start
        while target.type == "parenthesized_expression":
            target = _parts(target)[0]
        holder = _parts(target)[0] if target.type in ("array_access", "field_access") else None
        if holder and holder.type != "this" and self._is_object(holder, place):
            self._pass_through(holder, f"touch({_line(node)}, ")
            return
        name = _name(target, "field") or _text(target)
        variable = self._field(holder, name, place) if holder else place.variables.get(name)
        if variable and variable.series:
            written = "".join(_text(holder).split()) + "." + name if holder else name
            arguments = f"{self._number(variable.series)}, (Object) {written}"
        elif variable and variable.owner and (outer := _name(_parent(variable.owner))):
            arguments = f"-1, {outer}.this"
        elif not variable or variable.owner:  # Inherited, or of a class with no name.
            if _is_static(node):
                return
            arguments = "-1, this"
        else:
            return
        is_prefix = not node.children[0].is_named
        self.wrappers[node if is_prefix else start].append((f"{_WATCH}.set(", ""))
        self.wrappers[node].append(("", f", {_line(node)}, {arguments})"))

    def _call(self, node: Node, place: Place) -> None:
        name, receiver = _name(node), node.child_by_field_name("object")
        if node.type == "method_reference":
            name, receiver = _text(node.children[-1]), node.children[0]
        listed = node.child_by_field_name("arguments")
        arguments = _parts(listed) if listed else []
        touch, changed = f"touch({_line(node)}, ", _CHANGED_ARGUMENT.get(name)
        if receiver and self._is_object(receiver, place):
            if _CHANGES_ITS_OBJECT.fullmatch(name):
                self._pass_through(receiver, touch)
            elif _GIVES_A_VIEW.fullmatch(name):
                self._pass_through(receiver, "view(")
        elif re.search(r"\b(Arrays|Collections)$", _text(receiver)) or name not in self.methods:
            if _CHANGES_ITS_FIRST.fullmatch(name):
                changed = 0
            elif name == "asList" and len(arguments) == 1:
                changed, touch = 0, "view("
        if changed is not None and changed < len(arguments):
            argument = arguments[changed]
            if self._is_object(argument, place):
                self._pass_through(argument, touch)

    def _field(self, holder: Node, name: str, place: Place) -> Variable | None:
        """What ``this.name`` or ``SomeClass.name`` is."""
        for body, fields in self.fields.items():
            if holder.type == "this" and body == place.class_body:
                return fields.get(name)
            if _name(_parent(body)) == (_name(holder, "field") or _text(holder)):
                return fields.get(name, Variable())
        return None if holder.type == "super" else Variable()

    def _is_object(self, node: Node, place: Place) -> bool:
        """As opposed to the name of a class or a package, or an expression with no type alone."""
        if node.type not in ("identifier", "field_access"):
            kinds = ("array_access", "method_invocation", "parenthesized_expression", "this")
            return node.type in kinds
        name = _name(node, "field") or _text(node)
        known = name == "this" or _text(node) in place.variables
        return known or any(name in fields for fields in self.fields.values())

    def _pass_through(self, node: Node, call: str) -> None:
        self.wrappers[node].append((f"{_WATCH}.{call}", ")"))

    def _binding(self, series: str, value: str, line: int) -> str:
        return f"{_WATCH}.set(0, {line}, {self._number(series)}, (Object) {value});"

    def _number(self, name: str) -> int:
        return self.numbers.setdefault(name, len(self.numbers))


def _holds_state(parameter: Node, method: Node, body: Node) -> bool:
    """A number that is only read is no state, unless the method takes each step by recursion."""
    if _name(method) in ("main", "compare", "compareTo", "equals") or not _name(parameter):
        return False
    recursive = _name(method) in map(_name, _all(body, "method_invocation"))
    return recursive or not _is_scalar(parameter, parameter) or _assigns(body, _name(parameter))


def _assigns(scope: Node, name: str) -> bool:
    writes = _all(scope, "assignment_expression", "update_expression")
    return any(_text(_parts(each)[0]) == name for each in writes)


def _is_scalar(declarator: Node, declaration: Node) -> bool:
    kind = declaration.child_by_field_name("type")
    return kind is not None and kind.type in _SCALARS and not _name(declarator, "dimensions")


def _is_statement(switch: Node) -> bool:
    around = _parent(switch)
    if around.type == "expression_statement":
        return _parent(around).type != "switch_rule"
    return around.type in (*_BLOCKS, *_LOOPS, "if_statement", "labeled_statement")


def _is_static(node: Node) -> bool:
    while node.parent and node.type not in _CLASS_BODIES:
        if node.type == "static_initializer" or _has(node, "static"):
            return True
        node = node.parent
    return False


def _has(declaration: Node, modifier: str) -> bool:
    first = declaration.children[0]
    return first.type == "modifiers" and any(each.type == modifier for each in first.children)


def _members(body: Node, *kinds: str) -> list[Node]:
    inner = [each for each in body.children if each.type == "enum_body_declarations"]
    return [each for each in (inner or [body])[0].children if each.type in kinds]


def _all(node: Node, *kinds: str) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        if (node := waiting.pop()).type in kinds:
            yield node
        waiting += reversed(node.named_children)


def _parts(node: Node) -> list[Node]:
    return [each for each in node.named_children if not each.is_extra]


def _parent(node: Node) -> Node:
    return node.parent or node


def _name(node: Node, part: str = "name") -> str:
    return _text(node.child_by_field_name(part))


def _text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def _line(node: Node) -> int:
    return node.start_point[0] + 1

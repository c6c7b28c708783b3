"""A formula as MathML for a page, and as one line for a terminal.

The line is made from the MathML too: pylatexenc's drops ``\\ne``, and writes ``a+b/c`` for a
fraction of a sum.
"""

import html
import re
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

_LAYOUT_ATTRIBUTES = {
    *("accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness"),
    *("mathvariant", "maxsize", "minsize", "movablelimits", "notation", "stretchy", "width"),
}
_SCRIPTS = {
    **{"msub": "_", "msup": "^", "msubsup": "_^"},
    **{"munder": "_", "mover": "^", "munderover": "_^"},
}
_SPACED = {*"=≠<>≤≥⩽⩾≈≡∈∉⊂⊆∪∩→←⇒⇔+−±×·⋅÷⊕∧∨∣", "mod"}


def as_mathml(tex: str, *, block: bool = False) -> str:
    """Inert markup. What cannot be read is shown as it is written."""
    if (tree := _tree(tex, block)) is None:
        return f"<code>{html.escape(tex)}</code>"
    return tostring(tree, encoding="unicode", short_empty_elements=False)


def as_text(tex: str) -> str:
    # A comma between thousands gets no space after it.
    tree = _tree(re.sub(r"(?<=[0-9])(,|\{,\})(?=[0-9]{3})", r"\\text{,}", tex), False)
    return " ".join((tex if tree is None else _line(tree)).split())


def _tree(tex: str, block: bool) -> Element | None:
    if re.search(r"\\(def|(re)?new(command|environment))", tex):
        return None  # Macros that call each other can expand for ever.
    tex = re.sub(r"\\not\s*=", "≠", tex)
    try:
        tree: Element = convert_to_element(tex, display="block" if block else "inline")
    except Exception:  # The library's errors share no base class.
        return None
    # The library escapes nothing, and passes \href and \style on.
    for node in tree.iter():
        node.text = node.text and html.unescape(node.text)
        node.attrib = {key: v for key, v in node.attrib.items() if key in _LAYOUT_ATTRIBUTES}
    return tree


def _line(node: Element) -> str:
    parts = [_line(child) for child in node]
    match node.tag, parts:
        case "mfrac", [top, bottom]:
            between = " choose " if node.get("linethickness") == "0" else "/"
            return _unit(top) + between + _unit(bottom)
        case "mover", [base, mark] if node[1].tag == "mo":
            return _unit(base) + mark.strip()
        case "msup", [base, ("∘" | "′" | "″") as mark]:
            return base + mark.replace("∘", "°")
        case tag, [base, *scripts] if tag in _SCRIPTS:
            marked = zip(_SCRIPTS[tag], scripts, strict=False)
            base = _unit(base) if len(node[0]) else base.rstrip()
            gap = " " * (node[0].tag == "mo" and base[-1:] not in ")]}|⌋⌉")  # After a sum's bounds.
            return base + "".join(sign + _unit(script) for sign, script in marked) + gap
        case "mroot", [base, index]:
            return f"{_unit(base)}^(1/{_unit(index)})"
        case "msqrt", _:
            return "√" + _unit("".join(parts))
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return re.sub(r",\s+(?=[=≠<>≤≥]|$)", " ", ", ".join(parts))
        case "mspace", _:
            return " "
        case _, []:
            return _token(node)
    return _row(node, parts)


def _token(node: Element) -> str:
    text = node.text or ""
    if node.tag == "mtext":
        return text
    if text in _SPACED or (len(text) > 1 and text.isalpha()):
        return f" {text} "
    return ", " if text == "," else text


def _row(node: Element, parts: list[str]) -> str:
    """With the brackets and gaps that keep neighbours from being read as one."""
    line = ""
    for child, part, after in zip(node, parts, [*parts[1:], ""], strict=True):
        crowded = re.search(r"[^\s(\[{⌊⌈]$", line) or re.match(r"[^\s,.)\]}⌋⌉]", after)
        if crowded and child.tag in ("mfrac", "mstyle", "mrow") and "/" in part:
            part = _unit(part)
        elif part.strip() == "−" and not re.search(r"[\w)\]}⌋⌉|!]\s*$", line):
            part = "−"
        line += part + " " * (
            child.tag in (*_SCRIPTS, "msqrt") and bool(re.match(r"[\w√∑]", after))
        )
    return line


def _unit(text: str) -> str:
    text = text.strip()
    whole = re.fullmatch(r"[0-9.]+|.?|\([^()]*\)|[⌊⌈][^⌊⌈]*[⌋⌉]", text)
    return text if whole else f"({text})"

"""A LaTeX statement as Markdown, with its formulas between dollar signs."""

import logging
import re
from typing import Any

from pylatexenc import latex2text, latexwalker, macrospec

from judge.latex.formulas import as_text

_LISTING = r"(?s)\\begin\{(?:verbatim|lstlisting)\}[^\n]*\n(.*?)\\end\{(?:verbatim|lstlisting)\}"
_HEADING = "\n\n## %s\n\n"
# From a macro to its arguments and what it becomes.
_MACROS = {
    **dict.fromkeys(("section", "subsection", "subsubsection"), ("*{", "\n\n## %(2)s\n\n")),
    **dict.fromkeys(("emph", "textit"), ("{", "*%s*")),
    **dict.fromkeys(("problemname", "label"), ("{", "")),
    **{sign: ("", f"\\{sign}") for sign in "$_#"},
    "textbf": ("{", "**%s**"),
    "item": ("[", "\n- %(1)s "),
    "href": ("{{", "%(2)s (%(1)s)"),
    "includegraphics": ("[{", ""),
    "illustration": ("{{{", "\n\n%(3)s\n\n"),
    "caption": ("[{", "\n\n%(2)s\n\n"),
    "footnote": ("[{", " (%(2)s)"),
    "multicolumn": ("{{{", "%(3)s"),
    **dict.fromkeys(("makebox", "framebox"), ("[[{", "%(3)s")),
    **dict.fromkeys(("colorbox", "textcolor", "parbox"), ("[{{", "%(3)s")),
    "resizebox": ("{{{", "%(3)s"),
    "setlength": ("{{", ""),
    "cline": ("{", ""),
    "textbackslash": ("", "\\\\"),
    # The library would drop the rest.
    **dict.fromkeys(("mbox", "textmd", "textsf", "textup"), ("{", "%s")),
    **{"textsuperscript": ("{", "^%s"), "textsubscript": ("{", "\\_%s")},
    **{"textless": ("", "<"), "textgreater": ("", ">"), "textbar": ("", "|")},
    **{"textbraceleft": ("", "{"), "textbraceright": ("", "}"), "textquotedbl": ("", '"')},
    **{"textunderscore": ("", "\\_"), "LaTeX": ("", "LaTeX"), "TeX": ("", "TeX")},
    **{"newline": ("", "\n"), "par": ("", "\n\n"), "quad": ("", " ")},
}
_ARGUMENTS = {"wrapfigure": "[{{", "tabular": "[{", "minipage": "[{"}
_TYPED = str.maketrans({"–": "--", "—": "---", "“": '"', "”": '"'})
_DEFINITION = r"\\(?:def|(?:re)?newcommand)\{?\\([A-Za-z]+)\}?\{((?:[^{}]|\{[^{}]{0,40}\}){0,80})\}"

logging.getLogger("pylatexenc").addHandler(logging.NullHandler())


def markdown(tex: str) -> str:
    pieces = enumerate(re.split(_LISTING, _expanded(tex)))
    blocks = (f"```\n{piece.rstrip()}\n```" if at % 2 else _prose(piece) for at, piece in pieces)
    return "\n\n".join(filter(None, blocks))


def _expanded(tex: str) -> str:
    """The library drops a macro that it does not know, and statements name their bounds so."""
    meanings = dict(re.findall(_DEFINITION, tex))
    tex = re.sub(_DEFINITION, "", tex)
    return re.sub(r"\\([A-Za-z]+|.)", lambda found: meanings.get(found[1], found[0]), tex)


def _prose(tex: str) -> str:
    syntax, meaning = (each.get_default_latex_context_db() for each in (latexwalker, latex2text))
    syntax.add_context_category(
        "statement",
        macros=[macrospec.MacroSpec(name, args) for name, (args, _) in _MACROS.items()],
        environments=[macrospec.EnvironmentSpec(*each) for each in _ARGUMENTS.items()],
        prepend=True,
    )
    macros = {name: text for name, (_, text) in _MACROS.items()} | {"texttt": _code, "verb": _verb}
    environments = {name: _HEADING % name + "%s" for name in ("Input", "Output")}
    environments |= dict.fromkeys(("itemize", "center", "quote"), "\n\n%s\n\n")
    meaning.add_context_category(
        "statement",
        macros=[latex2text.MacroTextSpec(*each) for each in macros.items()],
        environments=[
            latex2text.EnvironmentTextSpec(*each)
            for each in (environments | {"tabular": _table, "enumerate": _steps}).items()
        ],
        prepend=True,
    )
    converter = latex2text.LatexNodes2Text(meaning, strict_latex_spaces=True)
    converter.math_node_to_text = _formula
    try:
        text = converter.latex_to_text(tex, latex_context=syntax)
    except Exception:  # The library fails in many ways on a macro that lacks its arguments.
        text = tex
    text = re.sub(r"(?m)^[ \t]+|[ \t]+$|(?<= ) +", "", text)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def _formula(node: Any) -> str:
    if node.isNodeType(latexwalker.LatexEnvironmentNode):
        return f"\n\n$${' '.join(node.latex_verbatim().split())}$$\n\n"
    opening, closing = node.delimiters
    tex = " ".join(node.latex_verbatim().removeprefix(opening).removesuffix(closing).split())
    if node.displaytype == "display":
        return f"\n\n$${tex}$$\n\n"
    # Markdown takes a dollar sign that touches a digit for money.
    source: str = node.parsing_state.s
    end = node.pos + node.len
    before, after = source[node.pos - 1 : node.pos], source[end : end + 1]
    return " " * before.isdigit() + f"${tex}$" + " " * (after.isdigit() or after == "$")


def _code(node: Any, l2tobj: Any) -> str:
    text = l2tobj.nodelist_to_text(node.nodeargd.argnlist)
    text = re.sub(r"(?<!\\)\$(.+?)\$", lambda formula: as_text(formula[1]), text)
    return "`" + re.sub(r"\\([$_#\\])", r"\1", text).translate(_TYPED) + "`"


def _verb(node: Any) -> str:
    return f"`{node.nodeargd.verbatim_text}`"


def _steps(node: Any, l2tobj: Any) -> str:
    items = l2tobj.nodelist_to_text(node.nodelist)
    return "\n\n" + re.sub(r"(?m)^- (?:([0-9]+)\. )?", lambda n: f"{n[1] or 1}. ", items) + "\n\n"


def _table(node: Any, l2tobj: Any) -> str:
    rows: list[list[list[Any]]] = [[[]]]
    for part in node.nodelist:
        if getattr(part, "macroname", "") == "\\":
            rows.append([[]])
        elif getattr(part, "specials_chars", "") == "&":
            rows[-1].append([])
        else:
            rows[-1][-1].append(part)
    texts = [[l2tobj.nodelist_to_text(cell) for cell in row] for row in rows]
    if any("\n|---" in text for row in texts for text in row):  # Markdown cannot nest tables.
        return "\n\n".join(["", *(text for row in texts for text in row), ""])
    cells = [[text.replace("|", "\\|") for text in row] for row in texts]
    width = max(map(len, cells))
    lines = [" ".join(" | ".join(row + [""] * (width - len(row))).split()) for row in cells]
    lines = [f"| {line} |" for line in lines if line.strip("| ")]
    return "\n".join(["\n", *lines[:1], "|---" * width + "|", *lines[1:], "\n"])

"""A Markdown statement as LaTeX, the one kind of statement that every Kattis tool reads."""

import re

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from judge.kit import Look, Tone
from judge.kit.boards import Panel
from judge.kit.figures import split_statement
from judge.latex.markdown import with_formulas

_MATHS = {
    **{"←": "leftarrow", "↑": "uparrow", "→": "rightarrow", "↓": "downarrow"},
    **{"↖": "nwarrow", "↗": "nearrow", "↘": "searrow", "↙": "swarrow"},
    **{"≤": "le", "≥": "ge", "≠": "ne", "×": "times", "∈": "in", "·": "cdot", "…": "ldots"},
}
_ESCAPES = str.maketrans(
    {
        **{mark: f"\\{mark}" for mark in "#$%&_{}"},
        **{mark: f"${mark}$" for mark in "<>|"},
        **{mark: f"$\\{name}$" for mark, name in _MATHS.items()},
        **{"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}", "[": "{[}", "]": "{]}"},
        **{"-": "-{}", "*": "{*}", "−": "$-$", "²": "$^2$", "³": "$^3$", "°": r"$^\circ$"},
    }
)
_AROUND = {
    "paragraph": ("", "\n\n"),
    "heading": ("\\section*{", "}\n\n"),
    "em": ("\\emph{", "}"),
    "strong": ("\\textbf{", "}"),
    "bullet_list": ("\\begin{itemize}\n", "\\end{itemize}\n\n"),
    "ordered_list": ("\\begin{enumerate}\n", "\\end{enumerate}\n\n"),
    "list_item": ("\\item ", ""),
    "blockquote": ("\\begin{quote}\n", "\\end{quote}\n\n"),
    "softbreak": ("\n", ""),
    "hardbreak": ("\\newline\n", ""),
    "hr": ("\\bigskip\n\n", ""),
}
_COLOURS = {
    Tone.DARK: "0.6,0.6,0.6",
    Tone.RED: "1,0.7,0.7",
    Tone.ORANGE: "1,0.82,0.6",
    Tone.YELLOW: "1,0.95,0.6",
    Tone.GREEN: "0.7,0.92,0.7",
    Tone.CYAN: "0.7,0.93,0.95",
    Tone.BLUE: "0.7,0.8,1",
    Tone.PURPLE: "0.87,0.75,1",
}
_HANGUL_FONTS = (
    *("Noto Sans CJK KR", "NanumGothic", "UnDotum"),
    *("Apple SD Gothic Neo", "Malgun Gothic"),
)
_HANGUL_SETUP = r"""\ifdefined\directlua\ifdefined\setmainfont
CHOICE
\setmainfont{\koreanfont}[AutoFakeSlant]\setsansfont{\koreanfont}
\directlua{luaotfload.add_fallback("korean", {"\koreanfont:mode=node;"})}
\setmonofont{lmmono10-regular}[RawFeature={fallback=korean}]
\renewcommand{\labelitemi}{$\bullet$}
\fi
\fi
\sloppy
"""
_OWN_DISPLAY = r"\s*\\begin\{(equation|align|gather|multline|eqnarray)\*?\}"
# In ems. A line of either tool's page is a little longer.
_LINE_WIDTH, _LETTER_WIDTH, _CELL_PADDING = 34, 0.6, 0.7


def latex(title: str, markdown: str) -> str:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    with_formulas(parser, markdown)
    pieces = (
        _node(SyntaxTreeNode(parser.parse(piece)))
        if isinstance(piece, str)
        else "\\begin{center}\n" + "\\quad\n".join(map(_panel, piece)) + "\\end{center}\n\n"
        for piece in split_statement(markdown)
    )
    text = f"\\problemname{{{_escaped(title)}}}\n\n{''.join(pieces)}".rstrip() + "\n"
    return _hangul_font() + text if re.search("[가-힣]", text) else text


def _hangul_font() -> str:
    """For problemtools, whose own fonts would leave a blank for every Korean letter."""
    choice = f"\\errmessage{{Install one of these fonts: {', '.join(_HANGUL_FONTS)}}}"
    for font in reversed(_HANGUL_FONTS):
        choice = f"\\IfFontExistsTF{{{font}}}{{\\def\\koreanfont{{{font}}}}}{{%\n{choice}}}"
    return _HANGUL_SETUP.replace("CHOICE", choice)


def _escaped(text: str) -> str:
    # A lone hyphen makes no ligature, and a title is compared with problem.yaml's as it stands.
    return text.translate(_ESCAPES if "--" in text else {**_ESCAPES, ord("-"): "-"})


def _node(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text":
            return _escaped(node.content)
        case "code_inline":
            return f"\\texttt{{{_escaped(node.content)}}}"
        case "math_block" if re.match(_OWN_DISPLAY, node.content):
            return node.content + "\n\n"
        case "math_inline" | "math_inline_double" | "math_block":
            return f"{node.markup}{node.content}{node.markup}" + "\n\n" * node.block
        case "fence" | "code_block":
            return f"\\begin{{verbatim}}\n{node.content}\\end{{verbatim}}\n\n"
        case "table":
            rows = [list(map(_node, row.children)) for row in node.walk() if row.type == "tr"]
            rows[1:2] = [[f"\\hline {row[0]}", *row[1:]] for row in rows[1:2]]
            return f"\\begin{{center}}\n{_tabular(rows, 'l')}\\end{{center}}\n\n"
    before, after = _AROUND.get(node.type, ("", ""))
    if node.type == "list_item" and node.parent and node.parent.type == "ordered_list":
        # Numbered here, since a figure between two steps would restart LaTeX's count.
        number = int(node.parent.attrs.get("start", 1)) + node.siblings.index(node)
        before = f"\\item[{number}.] "
    if node.type == "link" and node.markup != "autolink":
        after = f" ({_escaped(str(node.attrs['href']))})"
    return before + "".join(map(_node, node.children)) + after


def _panel(panel: Panel) -> str:
    """Every cell is as wide as the widest, so that the board is a grid."""
    texts = (look.text for row in panel.cells for look in row if look)
    width = max([1.0, *(sum(_LETTER_WIDTH if c.isascii() else 1 for c in text) for text in texts)])
    rows = [[_cell(look, width) for look in row] for row in panel.cells]
    board = _tabular(rows, "@{\\,}c@{}").rstrip()
    if (width + _CELL_PADDING) * max(map(len, rows)) > _LINE_WIDTH:
        board = f"\\resizebox{{0.9\\linewidth}}{{!}}{{{board}}}"
    return _tabular([[_escaped(panel.title)], [board]], "c") if panel.title else board + "\n"


def _cell(look: Look | None, width: float) -> str:
    text = f"\\makebox[{width:g}em]{{\\strut\\texttt{{{_escaped(look.text) if look else ''}}}}}"
    colour = _COLOURS.get(look.tone, "0.95,0.95,0.95") if look else "1,1,1"
    return f"\\colorbox[rgb]{{{colour}}}{{{text}}}"


def _tabular(rows: list[list[str]], column: str) -> str:
    body = "".join(" & ".join(row) + " \\\\\n" for row in rows)
    return f"\\begin{{tabular}}[t]{{{column * max(map(len, rows))}}}\n{body}\\end{{tabular}}\n"

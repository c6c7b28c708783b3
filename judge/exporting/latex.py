"""A Markdown statement as LaTeX, the one kind of statement that every Kattis tool reads."""

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from judge.kit import Look, Tone
from judge.kit.trace import Panel
from judge.views.figures import split_statement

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


def latex(title: str, markdown: str) -> str:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    pieces = (
        _node(SyntaxTreeNode(parser.parse(piece)))
        if isinstance(piece, str)
        else "\\begin{center}\n" + "\\quad\n".join(map(_panel, piece)) + "\\end{center}\n\n"
        for piece in split_statement(markdown)
    )
    return f"\\problemname{{{_escaped(title)}}}\n\n{''.join(pieces)}".rstrip() + "\n"


def _escaped(text: str) -> str:
    # A lone hyphen makes no ligature, and a title is compared with problem.yaml's as it stands.
    return text.translate(_ESCAPES if "--" in text else {**_ESCAPES, ord("-"): "-"})


def _node(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text":
            return _escaped(node.content)
        case "code_inline":
            return f"\\texttt{{{_escaped(node.content)}}}"
        case "fence" | "code_block":
            return f"\\begin{{verbatim}}\n{node.content}\\end{{verbatim}}\n\n"
        case "table":
            rows = [list(map(_node, row.children)) for row in node.walk() if row.type == "tr"]
            return f"\\begin{{center}}\n{_tabular(rows, 'l')}\\end{{center}}\n\n"
    before, after = _AROUND.get(node.type, ("", ""))
    if node.type == "link" and node.markup != "autolink":
        after = f" ({_escaped(str(node.attrs['href']))})"
    return before + "".join(map(_node, node.children)) + after


def _panel(panel: Panel) -> str:
    board = _tabular([list(map(_cell, row)) for row in panel.cells], "c@{\\,}")
    return _tabular([[_escaped(panel.title)], [board]], "c") if panel.title else board


def _cell(look: Look | None) -> str:
    if look is None:
        return ""
    colour = _COLOURS.get(look.tone, "0.95,0.95,0.95")
    return f"\\colorbox[rgb]{{{colour}}}{{\\strut\\texttt{{{_escaped(look.text)}}}}}"


def _tabular(rows: list[list[str]], column: str) -> str:
    body = "".join(" & ".join(row) + " \\\\\n" for row in rows)
    return f"\\begin{{tabular}}[t]{{{column * max(map(len, rows))}}}\n{body}\\end{{tabular}}\n"

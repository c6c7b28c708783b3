"""A Kattis package's titles and statements, as Markdown."""

import re
from collections.abc import Mapping
from pathlib import Path

from judge.interchange.kattis.importing.programs import fill_text
from judge.interchange.reading.draft import Draft, Table
from judge.interchange.reading.tree import expect

_VERBATIM = r"(?s)\\begin\{(?:verbatim|lstlisting)\}[^\n]*\n(.*?)\\end\{(?:verbatim|lstlisting)\}"
_FORMULA = r"(?s)(?<!\\)(?:\$\$?((?:\\.|[^$\\])+)\$\$?|\\\((.+?)\\\)|\\\[(.+?)\\\])"
_PROSE = (
    (r"(?ms)^\\ifdefined\b.*?(^\\fi\n)+|\\sloppy\b", ""),
    (r"\\problemname\{.*\}|\\(begin|end)\{(itemize|enumerate|center)\}", ""),
    (r"\\(?:sub)*section\*?\{(.*?)\}|\\begin\{(Input|Output)\}", r"\n## \1\2\n"),
    (r"\\end\{(Input|Output)\}|\\(noindent|nextsample|remainingsamples)\b(\{\})?", ""),
    (r"(?m)^[ \t]+", ""),
    (r"``|''", '"'),
    (r"\\item\b\s*", "- "),
    (r"\\(?:emph|textit)\{([^{}]*)\}", r"*\1*"),
    (r"\\textbf\{([^{}]*)\}", r"**\1**"),
    (r"\\texttt\{([^{}]*)\}", r"`\1`"),
)
_SIGNS = {
    **{"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠"},
    **{"times": "×", "cdot": "·", "ldots": "…", "dots": "…", ",": " ", "{": "{", "}": "}"},
}


def read_statement(draft: Draft, folder: Path, config: Table, constants: Mapping[str, str]) -> None:
    names = config.get("name") or {}
    names = names if isinstance(names, dict) else {"en": names}
    titles = {key: str(expect(name, (str, int, float), "name")) for key, name in names.items()}
    written = {}
    for place in ("problem_statement", "statement"):
        for path in sorted(draft.tree.children(folder / place), key=lambda p: p.suffix == ".md"):
            if named := re.fullmatch(r"problem(?:\.([\w-]+))?\.(md|tex)", path.name):
                locale, text = named[1] or "en", draft.tree.text(path)
                if named[2] == "tex":
                    text = re.sub(r"\\constant\{([\w.]+)\}", r"{{\1}}", text)
                text = fill_text(text, constants)
                if title := re.search(r"\\problemname\{(.+)\}", text):
                    titles.setdefault(locale, title[1])
                written[locale] = text if named[2] == "md" else _from_tex(text)
    for locale in [each for each in ("en", "ko") if each in written] or list(written)[:1]:
        draft.files[f"statement.{'ko' if locale == 'ko' else 'en'}.md"] = written[locale].encode()
    if titles:
        en = titles.get("en") or next(iter(titles.values()))
        draft.manifest["title"] = {"en": en, "ko": titles["ko"]} if "ko" in titles else en


def _from_tex(text: str) -> str:
    """Headings, lists, emphasis and listings. Anything else stays as it is written."""
    pieces = enumerate(re.split(_VERBATIM, text))
    blocks = (f"```\n{piece.rstrip()}\n```" if at % 2 else _prose(piece) for at, piece in pieces)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _prose(text: str) -> str:
    text = re.sub(r"(?<!\\)%.*", "", text)
    for pattern, markdown in _PROSE:
        text = re.sub(pattern, markdown, text)
    return re.sub(_FORMULA, _formula, text).strip()


def _formula(found: re.Match[str]) -> str:
    """As code, in which Markdown takes no * or _ for emphasis."""
    text = found[1] or found[2] or found[3]
    text = re.sub(r"\\([A-Za-z]+|.)", lambda sign: _SIGNS.get(sign[1], sign[0]), text)
    return f"`{' '.join(text.split())}`"

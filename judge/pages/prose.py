"""A statement's Markdown and its formulas, for a page and for a terminal."""

from collections.abc import Mapping, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from rich.markdown import Markdown

from judge.latex.markdown import with_formulas
from judge.pages.inert import inert
from judge.text import tr

_FORMULAS = ("math_inline", "math_inline_double", "math_block")


def page_prose(source: str, images: Mapping[str, str] | None = None) -> Markup:
    """An image that is not among `images` is never fetched: its description stands in for it."""

    def image(_: object, tokens: Sequence[Token], at: int, *__: object) -> str:
        about, data = tokens[at].content, (images or {}).get(str(tokens[at].attrs["src"]))
        shown = Markup('<img src="{}" alt="{}">').format(data, about)
        return str(shown if data else escape(_stand_in(about)))

    parser = _parser(source)
    parser.add_render_rule("image", image)
    for kind in _FORMULAS:
        parser.add_render_rule(kind, _mathml)
    return Markup(parser.render(source))


def terminal_prose(source: str) -> Markdown:
    shown = Markdown("", code_theme="ansi_dark", hyperlinks=False)
    shown.parsed = _parser(source).enable("strikethrough").parse(inert(source))
    for token in (each for top in shown.parsed for each in (top, *(top.children or ()))):
        if token.type in _FORMULAS:
            from judge.latex.formulas import as_text

            token.type, token.tag = ("code_block", "code") if token.block else ("text", "")
            token.content = inert(as_text(token.content))
        elif token.type == "image":
            token.type, token.tag, token.children = "text", "", None
            token.content = _stand_in(token.content)
    return shown


def _stand_in(description: str) -> str:
    return f"[{tr('Figure', '그림')}{': ' * bool(description)}{description}]"


def _parser(source: str) -> MarkdownIt:
    return with_formulas(MarkdownIt("commonmark", {"html": False}).enable("table"), source)


def _mathml(_: object, tokens: Sequence[Token], at: int, *__: object) -> str:
    from judge.latex.formulas import as_mathml

    return as_mathml(tokens[at].content, block=tokens[at].type != "math_inline")

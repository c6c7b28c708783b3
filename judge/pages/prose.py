"""A statement's Markdown and its formulas, for a page and for a terminal."""

from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from rich.markdown import Markdown

from judge.latex.markdown import with_formulas
from judge.pages.inert import inert

_FORMULAS = ("math_inline", "math_inline_double", "math_block")


def page_prose(source: str) -> Markup:
    parser = _parser(source).disable("image")
    for kind in _FORMULAS:
        parser.add_render_rule(kind, _mathml)
    return Markup(parser.render(source))


def terminal_prose(source: str) -> Markdown:
    shown = Markdown("", hyperlinks=False)
    shown.parsed = _parser(source).enable("strikethrough").parse(inert(source))
    for token in (each for top in shown.parsed for each in (top, *(top.children or ()))):
        if token.type in _FORMULAS:
            from judge.latex.formulas import as_text

            token.type, token.tag = ("code_block", "code") if token.block else ("text", "")
            token.content = inert(as_text(token.content))
    return shown


def _parser(source: str) -> MarkdownIt:
    return with_formulas(MarkdownIt("commonmark", {"html": False}).enable("table"), source)


def _mathml(_: object, tokens: Sequence[Token], at: int, *__: object) -> str:
    from judge.latex.formulas import as_mathml

    return as_mathml(tokens[at].content, block=tokens[at].type != "math_inline")

"""Markdown whose formulas stand between dollar signs."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

# A grid's '$' cell, or a price with some code after it.
_NO_FORMULA = r"""\$(?:['"’”),]|\.\D|[^$`]*`)"""


def with_formulas(parser: MarkdownIt, text: str) -> MarkdownIt:
    """The parser, now giving ``math_inline``, ``math_inline_double`` and ``math_block`` tokens."""
    if "$" not in text:
        return parser
    from mdit_py_plugins.dollarmath.index import dollarmath_plugin, math_inline_dollar

    # With neither a space inside nor a digit outside, "$5 or $10" stays a price.
    formula = math_inline_dollar(allow_space=False, allow_digits=False, allow_double=True)
    literal = re.compile(_NO_FORMULA)

    def inline(state: StateInline, silent: bool) -> bool:
        return not literal.match(state.src, state.pos) and formula(state, silent)

    parser.use(dollarmath_plugin, allow_labels=False).inline.ruler.at("math_inline", inline)
    return parser

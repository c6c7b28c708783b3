import pytest

from judge.interchange.kattis.exporting.latex import latex
from judge.latex.formulas import as_mathml, as_text
from judge.latex.prose import markdown
from judge.pages.prose import page_prose


@pytest.mark.parametrize(
    ("tex", "line"),
    [
        (r"1 \le n \le 2 \cdot 10^{5}", "1 ≤ n ≤ 2 · 10^5"),
        (r"a_1, \ldots, a_n \ne \frac{n}{2}", "a_1, …, a_n ≠ n/2"),
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"2^{n-1} + x_{i,j}", "2^(n − 1) + x_(i, j)"),
        (r"-10^9 < \sqrt{n+1}", "−10^9 < √(n + 1)"),
        (r"\sum_{i=1}^{n} (a_i + 1)", "∑_(i = 1)^n (a_i + 1)"),
        (r"(a+b)^2", "(a + b)^2"),
        (r"90^\circ", "90°"),
        (r"100{,}000", "100,000"),
        (r"\begin{align*} a &= b \\ c &= d \end{align*}", "a = b; c = d"),
        (r"\frac{", r"\frac{"),
    ],
)
def test_a_formula_on_one_line(tex, line):
    assert as_text(tex) == line


@pytest.mark.parametrize("tex", [r"\text{<script>}", r"\href{javascript:f()}{x}", r"\frac{<b>"])
def test_a_formula_is_inert_on_a_page(tex):
    assert not any(part in as_mathml(tex) for part in ("<script", "href=", "<b>"))


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\newcommand{\maxn}{10^{5}} $n \le \maxn$ % why", r"$n \le 10^{5}$"),
        (r"\textbf{Two \emph{or}} \texttt{a\_b}, \(x\)", "**Two *or*** `a_b`, $x$"),
        (r"\mbox{a} \textless{} \texttt{$\uparrow$\$}", "a < `↑$`"),
        (r"2$\times$3 for \$5", r"2 $\times$ 3 for \$5"),
        (r"\begin{tabular}{ll} a & b \\ 1 & 2 \end{tabular}", "| a | b |\n|---|---|\n| 1 | 2 |"),
    ],
)
def test_latex_becomes_markdown(tex, text):
    assert markdown(tex) == text


def test_prices_and_code_are_no_formulas():
    assert page_prose("$5 or $10, `$a$`") == "<p>$5 or $10, <code>$a$</code></p>\n"
    assert page_prose("'$' is gold; count '$'.") == "<p>'$' is gold; count '$'.</p>\n"


def test_formulas_are_exported_as_they_came():
    tex = "$a_1 \\le 10^{5}$\n\n\\begin{align*} a &= b \\end{align*}\n"
    assert latex("T", markdown(tex)).endswith("}\n\n" + tex)


def test_our_own_steps_and_figures_come_back_readable():
    tex = latex("T", "3. Move.\n\n```figure\n== Before\na:red b\nc d\n```\n")
    assert markdown(tex) == "3. Move.\n\nBefore\n\n| `a` | `b` |\n|---|---|\n| `c` | `d` |"


@pytest.mark.slow
def test_an_imported_statement_is_readable_in_a_terminal_and_on_a_page(cli, open_page):
    cli.write("pkg/problem.yaml", "name: Echo")
    for name in ("1.in", "1.ans"):
        cli.write(f"pkg/data/secret/{name}", "1\n")
    cli.write("pkg/statement/problem.en.tex", r"Print <x> if $10^{5} \ne \frac{n}{2}$. \[a_1\]")
    cli("problem", "import", "pkg", code=0)
    shown = cli("show", "pkg", code=0).out
    assert "Print <x> if 10^5 ≠ n/2." in shown and "a_1" in shown
    cli("show", "pkg", "--html", "page.html", code=0)
    page = open_page(cli.folder / "page.html")
    top, bottom = (part.bounding_box() for part in page.locator("mfrac > *").all())
    assert top["y"] < bottom["y"]
    assert page.locator("math[display=block] msub").count() == 1

"""An exam's judge has the standard library alone."""

import pytest

from tests.bench import SUMS, by_language

IMPORTS = [
    ("python", "import os, numpy.linalg as np"),
    ("pypy", "from numpy import array"),
    ("javascript", "const { sum } = require('numpy/fp');"),
    ("javascript", "import np from 'numpy';"),
]


@pytest.mark.parametrize(("language", "line"), by_language(IMPORTS))
def test_a_package_draws_a_warning_and_strict_rules_refuse_it(bench, language, line):
    (warning,) = bench.program(language, f"\n{line}\n").warnings
    failure = bench.failure(language, f"\n{line}\n", strict=True)
    assert warning.startswith("Line 2 imports numpy, ")
    assert (failure.message, failure.line) == (warning, 2)


@pytest.mark.parametrize(
    ("language", "lines"),
    by_language(
        [
            ("python", "from __future__ import annotations\nimport heapq, os.path, math, sys"),
            ("pypy", "import __pypy__, collections.abc, itertools, _collections"),
            ("javascript", "require('node:util'); require('fs/promises');"),
        ]
    ),
)
@pytest.mark.parametrize("strict", [False, True])
def test_the_standard_library_is_left_alone(bench, language, lines, strict):
    assert bench.sums(language, f"{lines}\n{SUMS[language]}", strict=strict) == ()


@pytest.mark.parametrize("language", ["python", pytest.param("pypy", marks=pytest.mark.slow)])
def test_strict_rules_hide_pythons_packages_but_not_exit(bench, language):
    text = "import sys\ntry: import numpy\nexcept ImportError: pass\nprint(*sys.path)\nexit()"
    assert "-packages" in bench.answer(bench.program(language, text))
    assert "-packages" not in bench.answer(bench.program(language, text, strict=True))


@pytest.mark.slow
@pytest.mark.parametrize(("strict", "printed"), [(False, "42"), (True, "none")])
def test_strict_rules_hide_node_modules(bench, strict, printed):
    text = "try {\nconsole.log(require('answer'));\n} catch { console.log('none'); }"
    files = {"node_modules/answer.js": b"module.exports = 42;"}
    program = bench.program("javascript", text, extra_files=files, strict=strict)
    assert (bench.answer(program), len(program.warnings)) == (printed, 0 if strict else 1)

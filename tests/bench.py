"""Building and running real programs, for the tests of `judge.building`."""

from textwrap import dedent

import pytest

from judge.building.build import CompileFailure, Program, Rules, build
from judge.building.selection import choose_language
from judge.building.source import source_from_bytes
from judge.building.templates import words
from judge.grading.grader import Allowance, Grader
from judge.grading.judging import compare_tokens
from judge.grading.suite import known_test
from judge.kit.language import Context, Recipe
from judge.languages import judge_languages
from judge.sandbox import open_runner
from judge.settings import Settings
from tests.toolchains import need

LANGUAGES = {language.id: language for language in judge_languages()}
# Too small a cache for precompiled headers, so that nothing is left running in the background.
SETTINGS = Settings(cache_mb=100)

# Each prints the sum of two numbers, and has a Korean comment on its first line.
SUMS = {
    "c": '// 합\n#include <stdio.h>\nint main() {\n  int a, b; scanf("%d %d", &a, &b);\n'
    '  printf("%d\\n", a + b);\n}\n',
    "cpp": '// 합\n#include <cstdio>\nint main() {\n  int a, b; scanf("%d %d", &a, &b);\n'
    '  printf("%d\\n", a + b);\n}\n',
    "java": "// 합\npublic class Main {\n  public static void main(String[] args) {\n"
    "    java.util.Scanner in = new java.util.Scanner(System.in);\n"
    "    System.out.println(in.nextInt() + in.nextInt());\n  }\n}\n",
    "python": "# 합\na, b = map(int, input().split())\nprint(a + b)\n",
    "javascript": "// 합\nconst [a, b] = require('fs').readFileSync(0, 'utf8').split(' ');\n"
    "console.log(+a + +b);\n",
    "rust": "// 합\n" + LANGUAGES["rust"].self_test,
}
SUMS["pypy"] = SUMS["python"]


def need_language(language):
    if language.id != "python":
        need(*(tool.name for tool in language.tools))


def by_language(cases):
    """Parameters that begin with a language. The first three in Python are the quick ones."""
    quick = [case for case in cases if case[0] == "python"][:3]
    return [pytest.param(*case, marks=() if case in quick else pytest.mark.slow) for case in cases]


def prepared(text, **context):
    """The recipe for a C++ source on any platform."""
    cpp = LANGUAGES["cpp"]
    context = Context(name="a.cpp", version="", **context)
    return cpp.prepare(
        Recipe(context=context, text=text, file="main.cpp", build=words(cpp.build), run=())
    )


class Recording:
    """A runner that keeps the commands it was given."""

    def __init__(self, runner):
        self.runner, self.commands = runner, []

    def run(self, command, stdin=b""):
        self.commands.append(command)
        return self.runner.run(command, stdin)


class Bench:
    def __init__(self, runner):
        self.runner = runner

    def build(self, language, text, *, name=None, settings=SETTINGS, extra_files=None, **rules):
        raw = text if isinstance(text, bytes) else dedent(text).encode()
        source = source_from_bytes(name or f"mine{LANGUAGES[language].extensions[0]}", raw)
        chosen = choose_language(source, list(LANGUAGES.values()), language)
        need_language(chosen)
        return build(
            source, chosen, self.runner, settings, Rules(**rules), extra_files=extra_files or {}
        )

    def program(self, language, text, **options):
        program = self.build(language, text, **options)
        assert isinstance(program, Program), program
        return program

    def failure(self, language, text, **options):
        failure = self.build(language, text, **options)
        assert isinstance(failure, CompileFailure)
        return failure

    def run(self, program, stdin=b"19 23\n", seconds=20, memory_mb=256):
        return self.runner.run(program.command(seconds, memory_mb), stdin)

    def answer(self, program, stdin=b"19 23\n", **limits):
        outcome = self.run(program, stdin, **limits)
        assert (outcome.exit_code, outcome.exceeded) == (0, None), outcome
        return outcome.stdout.decode().strip()

    def grader(self, program, seconds=20):
        strict = program.recipe.context.strict
        return Grader(program, self.runner, compare_tokens, Allowance(seconds, 256), strict)

    def judged(self, program, stdin="19 23\n", answer="42", **limits):
        """The verdict, the failure if there is one, and the warnings."""
        grader = self.grader(program, **limits)
        attempt = grader.attempt(known_test("test", stdin, answer))
        failure = grader.failure(attempt) if attempt.failed else None
        return attempt.verdict, failure, grader.program.warnings

    def sums(self, language, text, **options):
        """Check that a program adds two numbers, and give its warnings."""
        program = self.program(language, text, **options)
        assert self.answer(program) == "42"
        return program.warnings


@pytest.fixture(scope="module")
def bench():
    with open_runner(1) as runner:
        yield Bench(runner)

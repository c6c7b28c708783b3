import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.languages.java import JAVA
from judge.languages.java.classes import declared_classes, main_class
from judge.languages.scanning.code import Code

MAIN = "public static void main(String[] args) { System.out.println(42); }"
OTHER = MAIN.replace("42", "0")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        (f"public class Solution {{ {MAIN} }}", None),
        (f"public class Other {{ {OTHER} }} class Main {{ {MAIN} }}", None),
        (f"package boj.g4;\npublic class Main {{ {MAIN} }}", "package"),
        (f"package java.삼성;\nclass Main {{ {MAIN} }}", "package"),
        (f"package a.b; import a.b.Main.Node; class Main {{ class Node {{}} {MAIN} }}", "package"),
        (f"class Node {{ {OTHER} }} public class BOJ_15683 {{ {MAIN} }}", "BOJ_15683"),
        (f"public class 감시_15683 {{ {MAIN} }}", "감시_15683"),
        (f"public class Outer {{ static class Inner {{ {MAIN} }} }}", "Outer.Inner"),
    ],
)
def test_any_class_is_run(bench, text, mentions):
    warnings = bench.sums("java", text, name="다른 이름.java")
    assert len(warnings) == (mentions is not None)
    assert all(mentions in warning and "Main or Solution" in warning for warning in warnings)


@pytest.mark.slow
def test_an_unused_import_from_another_file_is_dropped(bench):
    (warning,) = bench.sums("java", f"import week3.Other.Node;\nclass Main {{ {MAIN} }}")
    assert warning.startswith("Line 1 imports")


@pytest.mark.slow
def test_strict_rules_want_main_or_solution(bench):
    failure = bench.failure("java", f"\nclass BOJ {{ {MAIN} }}", strict=True)
    assert (failure.line, "Main or Solution" in failure.message) == (2, True)
    assert bench.sums("java", f"public class Solution {{ {MAIN} }}", strict=True) == ()


def test_no_main_method_is_a_compile_error(bench):
    assert (
        "main method" in bench.failure("java", "class Solution { int f() { return 1; } }").message
    )


@pytest.mark.slow
def test_a_missing_brace_is_the_compilers_to_report(bench):
    assert "end of file" in bench.failure("java", f"public class Main {{ {MAIN}").message


names = st.from_regex(r"[A-Z가-힣_$][A-Z0-9가-힣_$]{1,6}", fullmatch=True)
gaps = st.sampled_from([" ", "\n", "\t", " /* class X { */ ", ' // } "\n'])
noise = st.lists(
    st.sampled_from(
        [
            f'String s = "class Fake {{ {MAIN} \\" ";',
            "char c = '{', d = '\\'', e = '\"';",
            f"/* {MAIN} */",
            f'String t = """\n }} class Block {{ {MAIN} """;',
            "Object o = String.class; int[] a = {1, 2};",
            f"void f() {{ class Local {{ {MAIN} }} }}",
            f"Object p = new Object() {{ {MAIN} }};",
            "void g() { run(() -> { int record = 1; }); }",
            "static void main(int n) {}",
            "enum Way { UP { }, DOWN }",
            "record Point(int x, int y) {}",
            '@SuppressWarnings({"a", "b"}) static class Node<T extends Comparable<T>> {}',
        ]
    ),
    max_size=4,
).map("\n".join)
signatures = st.sampled_from(
    [
        "public static void main ( String [ ] args )",
        "static public void main ( String args [ ] ) throws Exception",
        "public static final void main ( final java.lang.String ... 인자 )",
    ]
)


@pytest.mark.slow
@given(st.lists(names, min_size=1, max_size=3, unique=True), signatures, gaps, noise, noise)
def test_the_class_with_main_is_found_among_any_noise(path, signature, gap, before, after):
    text = f"{before} {signature.replace(' ', gap)} {{ }} {after}"
    for name in reversed(path):
        text = f"{before} class{gap}{name}{gap}implements Cloneable {{ {text} }}"
    text = f"class Helper {{ {after} }} {text.removeprefix(before)}"
    found = main_class(declared_classes(Code(text, JAVA.literals)), "Main.java")
    assert found.path == tuple(path)


@given(st.lists(st.sampled_from([*"{}()\"'\\;\n", "class A", "/*", "//", MAIN])).map(" ".join))
def test_broken_source_gives_only_classes_that_it_names(text):
    code = Code(text, JAVA.literals)
    assert len(code.bare) == len(code.plain) == len(text)
    assert all(set(each.path) == {"A"} for each in declared_classes(code))


@pytest.mark.slow
def test_the_starter_compiles_as_it_is_saved_and_passes_the_strict_rules(bench, tmp_path):
    assert bench.program("java", JAVA.starter, name="dice-rolling.java", strict=True).warnings == ()
    (tmp_path / "dice-rolling.java").write_text(JAVA.starter)
    subprocess.run(["javac", "dice-rolling.java"], cwd=tmp_path, check=True)


def test_the_first_releases_starter_is_still_known():
    released = (
        "import java.io.*;\nimport java.util.*;\n\npublic class Main {\n"
        "    public static void main(String[] args) throws IOException {\n"
        "        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));\n\n"
        "    }\n}\n"
    )
    texts = (released, JAVA.starter, released + "class More {}")
    assert [JAVA.is_starter(text) for text in texts] == [True, True, False]

"""Files as people really have them: encodings, names, paths and pasted characters."""

import os
import unicodedata

import pytest

from judge.building.build import build
from judge.building.selection import choose_language, find_language
from judge.building.source import read_source, source_from_bytes
from judge.decoding import MAX_SOURCE_BYTES
from judge.errors import RequestError
from judge.sandbox import open_runner
from tests.bench import LANGUAGES, SETTINGS, SUMS, Bench

ALL = list(LANGUAGES.values())
ODD = f"-a b\u2005it's #1 {{source}} 감시 {unicodedata.normalize('NFD', '주사위')}"


@pytest.mark.parametrize("language", SUMS)
@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig", "utf-16"])
def test_any_encoding_with_crlf_is_the_clean_file(bench, language, encoding):
    raw = SUMS[language].replace("\n", "\r\n").encode(encoding)
    program = bench.program(language, raw)
    assert (bench.answer(program), program.warnings, program.source.raw) == ("42", (), raw)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("python", "# -*- coding: cp949 -*-\nprint('감시')"),
        ("c", '#include <stdio.h>\nint main() { puts("감시"); }'),
        (
            "java",
            'class Main { public static void main(String[] a) { System.out.print("감시"); } }',
        ),
    ],
)
def test_korean_strings_are_printed_as_utf8(bench, language, text):
    assert bench.answer(bench.program(language, text.encode("cp949"))) == "감시"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "character"),
    [(language, "\u200b") for language in SUMS] + [(x, "\u00a0") for x in ("c", "java", "python")],
)
def test_a_pasted_invisible_character_is_named(bench, language, character):
    lines = SUMS[language].split("\n")
    lines[0] += character
    lines[2] = lines[2][:2] + character + lines[2][2:]
    failure = bench.failure(language, "\n".join(lines))
    assert failure.line == 3
    assert f"U+{ord(character):04X} {unicodedata.name(character)}" in failure.message
    assert "line 3, column 3" in failure.message


def test_invisible_characters_in_strings_and_comments_are_fine(bench):
    assert bench.sums("python", "x = '\u00a0\"' # \u200b\n'''\n\u3000'''\n" + SUMS["python"]) == ()


def test_javascript_allows_a_no_break_space(bench):
    assert bench.sums("javascript", SUMS["javascript"].replace("const ", "const\u00a0")) == ()


@pytest.mark.slow
@pytest.mark.parametrize("language", SUMS)
def test_a_compile_error_has_the_users_name_and_line(bench, language):
    lines = SUMS[language].split("\n")
    lines.insert(2, '"감시" = = ;')
    name = f"내 풀이{LANGUAGES[language].extensions[0]}"
    failure = bench.failure(language, "\n".join(lines).encode("cp949"), name=name)
    assert failure.line == 3
    assert failure.message
    assert name in failure.output
    assert "감시" in failure.output
    assert "cache" not in failure.output


@pytest.mark.slow
@pytest.mark.parametrize("language", SUMS)
def test_odd_paths_everywhere_and_nothing_written_beside(tmp_path, monkeypatch, language):
    for variable in ("JUDGE_HOME", "TMPDIR"):
        (tmp_path / variable / ODD).mkdir(parents=True)
        monkeypatch.setenv(variable, str(tmp_path / variable / ODD))
    monkeypatch.setattr("tempfile.tempdir", None)
    path = tmp_path / ODD / f"{ODD}{LANGUAGES[language].extensions[0]}"
    path.parent.mkdir()
    path.write_text(SUMS[language], encoding="utf-8")
    path.parent.chmod(0o555)
    with open_runner(1) as runner:
        Bench(runner).sums(language, path.read_bytes(), name=path.name)
        program = build(read_source(path), LANGUAGES[language], runner, SETTINGS)
    assert program.folder.is_relative_to(os.environ["JUDGE_HOME"])
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x7fELF\0\0", "binary"),
        (b"x" * (MAX_SOURCE_BYTES + 1), "larger than"),
    ],
    ids=["empty", "blank", "binary", "oversize"],
)
def test_unusable_files_are_refused(tmp_path, raw, cause):
    (tmp_path / "a.py").write_bytes(raw)
    with pytest.raises(RequestError, match=cause):
        read_source(tmp_path / "a.py")
    with pytest.raises(RequestError, match=cause):
        source_from_bytes("a.py", raw)


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(RequestError, match="folder"):
        read_source(tmp_path)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        *((f"a{end}", "x", "cpp") for end in (".cpp", ".cc", ".cxx", ".CPP")),
        ("a.c", "#include <stdio.h>\n// #include <vector>, std::sort\n", "c"),
        ("a.c", "#include <iostream>\n", "cpp"),
        ("a.C", "#include <stdio.h>\nusing namespace std;", "cpp"),
        ("a.b.PY", "x", "python"),
        ("a.java", "x", "java"),
        ("a.mjs", "x", "javascript"),
        ("a.rs", "x", "rust"),
    ],
)
@pytest.mark.parametrize("languages", [ALL, ALL[::-1]], ids=["forward", "backward"])
def test_the_extension_chooses(name, text, expected, languages):
    assert choose_language(source_from_bytes(name, text.encode()), languages, None).id == expected


def test_a_named_language_outranks_the_extension():
    assert choose_language(source_from_bytes("a.txt", b"x"), ALL, "PyPy3").id == "pypy"
    assert [find_language(name, ALL).id for name in ("C++", "js")] == ["cpp", "javascript"]


def test_unknown_languages_are_refused_with_the_choices():
    with pytest.raises(RequestError, match=r"'\.txt'.*cpp \(\.cpp\)"):
        choose_language(source_from_bytes("a.txt", b"x"), ALL, None)
    with pytest.raises(RequestError, match="Did you mean python"):
        find_language("pyhton", ALL)

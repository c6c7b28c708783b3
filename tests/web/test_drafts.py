"""An edit changes nothing about a file but what was edited."""

import codecs

import pytest

from judge.web.drafts import SolutionFile

TEXT = "# 합 구하기\nprint(1)\n"


@pytest.fixture
def solution(tmp_path):
    return SolutionFile(tmp_path / "a.py", tmp_path, "starter\n")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (b"", "cp949"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
    ],
)
def test_the_encoding_and_the_line_ends_stay(solution, mark, encoding, newline):
    def saved(text):
        return mark + text.replace("\n", newline).encode(encoding)

    solution.path.write_bytes(saved(TEXT))
    draft = solution.read()
    assert draft.text == TEXT
    assert solution.save(TEXT + "# 끝\n", draft.version).kept is None
    assert solution.path.read_bytes() == saved(TEXT + "# 끝\n")


def test_a_letter_that_the_old_encoding_lacks_is_not_lost(solution):
    solution.path.write_bytes(TEXT.encode("cp949"))
    solution.save(TEXT + "# 🙂\n", solution.read().version)
    assert solution.read().text == TEXT + "# 🙂\n"


def test_each_version_that_the_editor_never_saw_is_kept(solution, tmp_path):
    base = solution.save("one\n", "").version
    for outside in ("two\n", "three\n"):
        solution.path.write_text(outside)
        assert solution.save("mine\n", base).kept_text == outside
    held = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert held == {"a.py": "mine\n", "a.py.kept-1": "two\n", "a.py.kept-2": "three\n"}


def test_reading_writes_nothing(solution):
    assert solution.read().text == "starter\n" and not solution.path.exists()

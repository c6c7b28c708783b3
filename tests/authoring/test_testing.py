import pytest

from judge.testing import check_language, check_problem
from tests.support import RIGHT, TOTAL, add_problem


def test_notes_fail_only_a_strict_check(total):
    assert "note" in {finding.status for finding in check_problem("total")}
    with pytest.raises(AssertionError, match="there is no statement"):
        check_problem(total, strict=True)


def test_a_wrong_program_that_passes_fails_the_check(total):
    (total / "wrong").mkdir()
    (total / "wrong" / "fine.py").write_text(f"# WA: nothing\n{RIGHT}")
    with pytest.raises(AssertionError, match="expected WA, got AC"):
        check_problem("total")


def test_a_name_that_is_shadowed_or_unknown_fails_the_check(home):
    add_problem(home, TOTAL.replace("91234", "15683"))
    with pytest.raises(AssertionError, match="claimed by both cctv"):
        check_problem("total")
    with pytest.raises(AssertionError, match="No problem 'absent'"):
        check_problem("absent")


def test_a_language_must_pass_its_self_test(home):
    check_language("python")
    source = """
from judge.kit import *

@hookimpl
def judge_languages():
    return [Language(id="odd", name="Odd", extensions=(".odd",), tools=(Tool("python3"),),
                     run="{python3} {source}", self_test="print(41)")]
"""
    add_problem(home, source, "odd")
    with pytest.raises(AssertionError, match="printed '41"):
        check_language("odd")

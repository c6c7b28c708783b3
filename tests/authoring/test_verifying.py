from tests.support import RIGHT, TOTAL, add_problem

RARE_RULE = TOTAL.replace(
    "return sum(case.values)",
    "if len(case.values) == 2:\n            return max(case.values)\n        return "
    "sum(case.values)",
).replace("random_tests = 5", "random_tests = 1")


def findings(run, status):
    return [
        f"{f['check']}: {f['detail']}" for f in run.json[0]["findings"] if f["status"] == status
    ]


def test_a_stale_lock_is_the_plugins_fault_until_it_is_rewritten(cli, home, total):
    cli("problem", "lock", "total", code=0)
    add_problem(home, TOTAL.replace("[99] * 50", "[98] * 50"))
    (total / "tests.lock").write_text((total / "tests.lock").read_text() + "\n")
    assert (
        "out of date" in findings(cli("problem", "verify", "total", "--json", code=3), "failed")[0]
    )
    assert (
        "judge problem lock total" in cli("submit", "total", cli.write("a.py", RIGHT), code=3).err
    )
    cli("problem", "lock", "total", code=0)
    cli("problem", "verify", total, code=0)


def test_an_answer_pinned_before_the_reference_changed_is_not_held_against_the_user(
    cli, home, total
):
    cli("problem", "lock", "total", code=0)
    add_problem(home, TOTAL.replace("sum(case.values)", "min(4000, sum(case.values))"))
    capped = cli.write("a.py", "input()\nprint(min(4000, sum(map(int, input().split()))))")
    assert "out of date" in cli("submit", "total", capped, code=3).err


def test_a_wrong_sample_and_an_accepted_wrong_solution_are_reported(cli, total):
    (total / "wrong").mkdir()
    (total / "wrong" / "fine.py").write_text("# WA: nothing, in fact.\n" + RIGHT)
    vectors = cli.write("v/total.jsonl", '{"input": "1\\n5\\n", "answer": "6\\n"}\n').parent
    run = cli("problem", "verify", "total", "--vectors", vectors, "--json", code=3)
    first, second = findings(run, "failed")
    assert "expected '6', found '5'" in first
    assert "wrong/fine.py: expected WA, got AC" in second


def test_weak_tests_are_found_and_strengthened(cli, home):
    folder = add_problem(home, RARE_RULE)
    run = cli("problem", "verify", "total", "--strengthen", "--json", code=3)
    assert any("never true: len(case.values) == 2" in note for note in findings(run, "note"))
    assert any("max(case.values)  →  min(case.values)" in f for f in findings(run, "failed"))
    assert list((folder / "cases").glob("*.in"))
    mutants = cli("problem", "verify", "total", "--deep", "--json", code=0).json[0]["mutants"]
    assert mutants["killed"] >= 4 and not mutants.get("survived")


def test_a_statement_that_verifies_can_be_shown(cli, total):
    (total / "statement.ko.md").write_bytes("합을 구하세요.\r\n".encode("cp949"))
    cli("problem", "verify", "total", code=0)
    assert "합을 구하세요." in cli("show", "total", code=0).out
    (total / "statement.ko.md").write_bytes(b"\0\1")
    [fault] = findings(cli("problem", "verify", "total", "--json", code=3), "failed")
    assert "statement.ko.md is a binary file" in fault


def test_a_level_or_exam_that_no_filter_finds_is_reported(cli, home):
    add_problem(
        home, TOTAL.replace("    tags", '    level, exam = "골드 5", "삼성 2018"\n    tags')
    )
    run = cli("problem", "verify", "total", "--json", code=3)
    assert "'골드 5'. Write it as 'Gold V'" in findings(run, "failed")[0]
    assert "--year cannot find" in findings(run, "note")[0]


def test_the_scaffolds_placeholders_get_a_note(cli, home):
    cli("problem", "new", "fresh", code=0)
    (home / "problems/fresh/statement.en.md").write_text("My own words.")
    note = findings(cli("problem", "verify", "fresh", "--json", code=0), "note")[0]
    assert "placeholder text of judge problem new: statement.ko.md, hints.en.md" in note
    assert note.endswith("solutions/model.py, title")

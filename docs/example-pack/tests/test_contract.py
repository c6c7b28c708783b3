from judge.testing import check_language, check_problem


def test_the_problem_keeps_the_contract():
    check_problem("puddles", strict=True)


def test_go_builds_and_runs():
    check_language("go")

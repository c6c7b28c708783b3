"""The judge against ``oj`` and ``bt``, on the same tests, as whole processes, confinement on."""

import json
import shutil
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.harness import JUDGE, ROOT, call, in_turns, report, scratch
from benchmarks.peers import peer
from judge.engine.engine import Engine
from judge.grading.suite import fixed_suite

SOLUTION = (ROOT / "submissions" / "examples" / "cctv.cpp").read_text(encoding="utf-8")
COMPILE = ("g++", "-O2", "-Wall", "-std=gnu++17", "-static", "cctv.cpp", "-o", "solution", "-lm")


def compare(
    work: str, ours: Callable[..., object], peers: dict[str, Callable[[], object]], target: float
) -> None:
    judges: dict[str, Callable[[], object]] = {"judge": ours, "one job": partial(ours, "--jobs", 1)}
    times = in_turns({**judges, **peers})
    for name in peers:
        for label, wanted in (("judge", target), ("one job", 0)):
            figures = f"{label} {times[label]:.3f} s, {name} {times[name]:.3f} s"
            report(work, figures, times[name] / times[label], at_least=wanted)


def write_fixed_tests(folder: Path) -> int:
    folder.mkdir()
    with Engine() as bench:
        tests = fixed_suite(bench.problem("cctv")).tests
        for test in tests:
            (folder / f"{test.name}.in").write_bytes(test.input())
            (folder / f"{test.name}.ans").write_text(test.answer() if test.answer else "")
    return len(tests)


def write_package(tests: Path, package: Path) -> None:
    shutil.copytree(tests, package / "data" / "secret")
    (package / "submissions" / "accepted").mkdir(parents=True)
    # bt fails a run over <bits/stdc++.h> or a missing statement.
    headers = "\n".join(f"#include <{name}>" for name in ("array", "bitset", "iostream", "vector"))
    solution = SOLUTION.replace("#include <bits/stdc++.h>", headers)
    (package / "submissions" / "accepted" / "cctv.cpp").write_text(solution, encoding="utf-8")
    (package / "statement").mkdir()
    (package / "statement" / "problem.en.tex").write_text("\\problemname{}\n")
    (package / "problem.yaml").write_text(
        "problem_format_version: 2025-09\nname: cctv\nuuid: 0b1e6c1a-5d0e-4c57-9f3e-3f1c2f6a7b10\n"
    )


def wait_for_precompiled_header(home: Path) -> None:
    give_up = time.monotonic() + 120
    while not any("/." not in str(path.relative_to(home)) for path in home.rglob("*.gch")):
        if time.monotonic() > give_up:
            raise SystemExit("The precompiled header was not built.")
        time.sleep(0.5)


def main() -> None:
    oj, bt, edits = peer("oj"), peer("bt"), count()
    with scratch() as folder:
        Path("cctv.cpp").write_text(SOLUTION, encoding="utf-8")
        call(*COMPILE)
        call(JUDGE, "gen", "cctv", "--count", 200, "--seed", 1, "--size", 0.3, "--out", "tiny")
        write_package(Path("tiny"), Path("cctv"))
        fixed = write_fixed_tests(Path("fixed"))
        submit = partial(call, JUDGE, "submit", "cctv", "cctv.cpp")
        assert json.loads(submit("--json"))["tests_passed"] == fixed
        wait_for_precompiled_header(folder / "home")

        def oj_test(tests: str) -> None:
            assert "test success" in call(
                oj, "test", "-d", tests, "-f", "%s.%e", "-c", "./solution"
            )

        for answer in [*Path("tiny").glob("*.ans"), *Path("fixed").glob("*.ans")]:
            answer.rename(answer.with_suffix(".out"))  # the only suffix that oj reads

        def edit() -> None:
            Path("cctv.cpp").write_text(f"{SOLUTION}int edit = {next(edits)};\n", encoding="utf-8")

        def edit_and_submit(*options: object) -> None:
            edit()
            submit(*options)

        def edit_and_test() -> None:
            edit()
            call(*COMPILE)
            oj_test("fixed")

        bt_run = partial(
            call, bt, "run", "-B", "-G", "submissions/accepted/cctv.cpp", cwd=Path("cctv")
        )
        run = partial(call, JUDGE, "run", "cctv.cpp", "--tests", "tiny")
        compare(
            "run, 200 tiny tests", run, {"oj test": partial(oj_test, "tiny"), "bt run": bt_run}, 3
        )
        compare(f"submit, {fixed} tests", submit, {"oj test": partial(oj_test, "fixed")}, 1.5)
        compare("edit, then verdict", edit_and_submit, {"g++ and oj test": edit_and_test}, 2)
        times = in_turns(
            {"judge": partial(call, JUDGE, "--help"), "oj": partial(call, oj, "--help")}
        )
        figures = f"judge {times['judge']:.3f} s, oj {times['oj']:.3f} s"
        report("--help", figures, times["oj"] / times["judge"], at_least=1)


if __name__ == "__main__":
    main()

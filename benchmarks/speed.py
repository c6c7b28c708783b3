"""The judge against ``oj`` and ``bt``, on the same tests, as whole processes, confinement on."""

import json
import shutil
import subprocess
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from itertools import count
from pathlib import Path

from benchmarks.harness import JUDGE, call, in_turns, report, scratch
from benchmarks.peers import peer
from benchmarks.solutions import SOLUTIONS, Solution, lay_out
from judge.api import Judge
from judge.engine.engine import Engine
from judge.grading.suite import fixed_suite

CPP = SOLUTIONS["C++"]
oj = cache(partial(peer, "oj"))


def running(peers: dict[str, Callable[[], object]]) -> None:
    ours = partial(call, JUDGE, "run", CPP.file, "--tests", "tiny")
    times = in_turns({"judge": ours, "one job": partial(ours, "--jobs", 1), **peers})
    for name, target in (("oj test", 6.5), ("bt run", 3)):
        for label, wanted in (("judge", target), ("one job", 0)):
            figures = f"{label} {times[label]:.3f} s, {name} {times[name]:.3f} s"
            report("run, 200 tiny tests", figures, times[name] / times[label], at_least=wanted)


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
    solution = Path(CPP.file).read_text("utf-8").replace("#include <bits/stdc++.h>", headers)
    (package / "submissions" / "accepted" / "cctv.cpp").write_text(solution, encoding="utf-8")
    (package / "statement").mkdir()
    (package / "statement" / "problem.en.tex").write_text("\\problemname{}\n")
    (package / "problem.yaml").write_text(
        "problem_format_version: 2025-09\nname: cctv\nuuid: 0b1e6c1a-5d0e-4c57-9f3e-3f1c2f6a7b10\n"
    )


def oj_test(tests: str, solution: Solution = CPP) -> None:
    command = (oj(), "test", "-d", tests, "-f", "%s.%e", "-c", solution.run)
    assert "test success" in call(*command)


def submitting(tests: int) -> None:
    submit = partial(call, JUDGE, "submit", "cctv")
    assert json.loads(submit(CPP.file, "--json"))["tests_passed"] == tests
    with Judge() as judge:
        times = in_turns(
            {
                "judge": partial(submit, CPP.file, "--no-sweep"),
                "a warm Judge": partial(judge.submit, "cctv", CPP.file, sweep=False),
                "oj test": partial(oj_test, "fixed"),
            },
            rounds=15,
        )
    for name, target in (("judge", 2.5), ("a warm Judge", 8)):
        figures = f"{name} {times[name]:.3f} s, oj test {times['oj test']:.3f} s"
        report(f"submit, {tests} tests", figures, times["oj test"] / times[name], at_least=target)
    for name, solution in SOLUTIONS.items():
        swept = partial(submit, *solution.arguments)
        times = in_turns({"with": swept, "without": partial(swept, "--no-sweep")}, rounds=5)
        figures = f"{times['with']:.2f} s with it, {times['without']:.2f} s without"
        report(f"the sweep, {name}", figures, times["with"] / times["without"])


def watching(name: str, target: float) -> None:
    """Each watcher has a file of its own, so that a save wakes only one."""
    solution, edits = SOLUTIONS[name], count()

    def watcher(file: str, *options: str) -> Callable[[], None]:
        command = [JUDGE, "submit", "cctv", shutil.copy(solution.file, file), "--watch", "--json"]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = held.enter_context(subprocess.Popen([*command, *options], **streams))  # type: ignore[call-overload]
        held.callback(process.terminate)
        process.stdout.readline()

        def save() -> None:
            solution.edit(next(edits))
            shutil.copy(solution.file, file)
            assert json.loads(process.stdout.readline())["verdict"] == "AC"

        return save

    def by_hand() -> None:
        solution.edit(next(edits))
        solution.compile()
        oj_test("fixed", solution)

    with ExitStack() as held:
        swept = watcher(f"swept-{solution.file}")
        unswept = watcher(f"unswept-{solution.file}", "--no-sweep")
        times = in_turns({"with the sweep": swept, "without": unswept, "by hand": by_hand})
    other = times.pop("by hand")
    for label, seconds in times.items():
        figures = f"{label} {seconds:.3f} s, the compiler and oj test {other:.3f} s"
        report(f"edit to verdict, {name}", figures, other / seconds, at_least=target)


def main() -> None:
    bt = peer("bt")
    with scratch() as folder:
        lay_out(folder)
        call(JUDGE, "gen", "cctv", "--count", 200, "--seed", 1, "--size", 0.3, "--out", "tiny")
        write_package(Path("tiny"), Path("cctv"))
        fixed = write_fixed_tests(Path("fixed"))
        for answer in [*Path("tiny").glob("*.ans"), *Path("fixed").glob("*.ans")]:
            answer.rename(answer.with_suffix(".out"))  # the only suffix that oj reads
        bt_run = partial(
            call, bt, "run", "-B", "-G", "submissions/accepted/cctv.cpp", cwd=Path("cctv")
        )
        running({"oj test": partial(oj_test, "tiny"), "bt run": bt_run})
        submitting(fixed)
        watching("C++", 4)
        watching("Java", 3)
        times = in_turns(
            {"judge": partial(call, JUDGE, "--help"), "oj": partial(call, oj(), "--help")}
        )
        figures = f"judge {times['judge']:.3f} s, oj {times['oj']:.3f} s"
        report("--help", figures, times["oj"] / times["judge"], at_least=1)


if __name__ == "__main__":
    main()

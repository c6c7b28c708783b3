from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from judge.api import RequestError
from judge.cli import output
from judge.cli.client import Work, open_judge
from judge.cli.options import Json, Tolerance, argument, option
from judge.text import plural, tr

if TYPE_CHECKING:
    from judge.api.results import ImportedProblem

_LISTED = 20
_NAMED = 4


def command(
    path: Annotated[
        Path,
        argument(
            "PATH",
            "A folder of inputs and answers, a Kattis package, or a testcase-ac clone or one "
            "problem in it; as a folder, a zip or a tar.",
            "입력과 정답 파일이 든 폴더, Kattis 패키지, testcase-ac 클론이나 그 안의 문제 "
            "폴더입니다. zip, tar 파일도 됩니다.",
        ),
    ],
    problem_id: Annotated[
        str | None,
        option(
            "--id",
            "ID",
            "The id to give it. Default: from its folder's name.",
            "문제에 붙일 id입니다. 생략하면 폴더 이름으로 정합니다.",
        ),
    ] = None,
    seconds: Annotated[
        float | None,
        option(
            "--time-limit",
            "SECONDS",
            "Instead of the time limit that it states.",
            "문제에 적힌 시간 제한 대신 쓸 값입니다.",
            min=0.01,
            max=3600,
        ),
    ] = None,
    memory_mb: Annotated[
        int | None,
        option(
            "--memory-limit",
            "MB",
            "Instead of the memory limit that it states.",
            "문제에 적힌 메모리 제한 대신 쓸 값입니다.",
            min=1,
            max=1_000_000,
        ),
    ] = None,
    tolerance: Tolerance = None,
    replace: Annotated[
        bool,
        option(
            "--replace",
            None,
            "Update problems that were imported before and now differ.",
            "전에 가져온 문제의 내용이 달라졌으면 덮어씁니다.",
        ),
    ] = False,
    as_json: Json = False,
) -> int:
    with open_judge() as judge, Work() as work:
        results = judge.import_problems(
            path,
            id=problem_id,
            time_limit=seconds,
            memory_limit=memory_mb,
            replace=replace,
            tolerance=tolerance,
            **work.control,
        )
    usable = [result for result in results if result.problem]
    if as_json:
        output.write_json(results.to_json())
    elif len(results) == 1 and not usable:
        raise RequestError(f"{results[0].source}: {results[0].reason}")
    else:
        _show(results, usable)
    return 0 if usable else 2


def _show(results: list["ImportedProblem"], usable: list["ImportedProblem"]) -> None:
    words = {
        "imported": tr("Imported", "가져옴"),
        "replaced": tr("Replaced", "덮어씀"),
        "unchanged": tr("Already imported", "이미 가져옴"),
        "skipped": tr("Skipped", "건너뜀"),
    }
    if len(usable) <= _LISTED:
        for result in usable:
            aliases = f" ({', '.join(result.aliases)})" if result.aliases else ""
            output.say(f"✓ {words[result.status]}: {result.problem}{aliases}", "green")
    if len(results) > 1:
        counts = Counter(result.status.value for result in results)
        totals = (f"{word}: {counts[status]:,}" for status, word in words.items() if counts[status])
        output.say(" · ".join(totals), "bold")
    _show_grouped(((r.reason, r.source) for r in results if r.reason), "✗", "yellow")
    fresh = (result for result in usable if result.status != "unchanged")
    _show_grouped(((note, r.problem or "") for r in fresh for note in r.notes), "·", "dim")
    if len(usable) == 1:
        name = (*usable[0].aliases, usable[0].problem)[0]
        name = usable[0].problem if " " in str(name) else name
        output.say(
            tr(f"\nSolve it:  judge submit {name} FILE", f"\n제출: judge submit {name} FILE")
        )
        output.say(tr(f"Its files: {usable[0].folder}", f"위치: {usable[0].folder}"), "dim")
    elif usable:
        find = "judge list --tag imported --search TEXT"
        output.say(tr(f"\nFind one:  {find}", f"\n문제 찾기: {find}"))


def _show_grouped(remarks: Iterable[tuple[str, str]], mark: str, style: str) -> None:
    """Each remark once, with a few of the problems that it is about."""
    about = defaultdict(list)
    for remark, name in remarks:
        about[remark].append(name)
    commonest = sorted(about, key=lambda remark: -len(about[remark]))
    for remark in commonest[: _NAMED * 2]:
        names = about[remark]
        output.say(f"{mark} {remark}", style)
        more = len(names) - _NAMED
        rest = tr(f" and {more:,} more", f" 외 {more:,}개") if more > 0 else ""
        output.say(f"    {', '.join(names[:_NAMED])}{rest}", "dim")
    if left := len(commonest[_NAMED * 2 :]):
        output.say(
            tr(
                f"{mark} … and {plural(left, 'other remark')}; --json lists all.",
                f"{mark} … 그 밖에 {left:,}가지. 전체는 --json으로 봅니다.",
            ),
            "dim",
        )

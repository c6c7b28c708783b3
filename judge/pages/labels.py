"""The words and figures that a page and a terminal show alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from judge.curriculum.levels import level_name as level_name
from judge.curriculum.names import slot_name as slot_name
from judge.curriculum.names import tag_name as tag_name
from judge.curriculum.names import technique_name as technique_name
from judge.curriculum.techniques import TECHNIQUES
from judge.text import Text, plural, tr

if TYPE_CHECKING:
    from judge.api.results import (
        Contents,
        ExamProfile,
        ExamSession,
        Listing,
        Report,
        Standing,
        Statement,
        Stats,
        Summary,
        Tally,
    )

VERDICT_NAMES = {
    "AC": Text("Accepted", "맞았습니다"),
    "WA": Text("Wrong answer", "틀렸습니다"),
    "PE": Text("Presentation error", "출력 형식 오류"),
    "TLE": Text("Time limit exceeded", "시간 초과"),
    "MLE": Text("Memory limit exceeded", "메모리 초과"),
    "OLE": Text("Output limit exceeded", "출력 초과"),
    "RE": Text("Runtime error", "런타임 에러"),
    "CE": Text("Compile error", "컴파일 에러"),
}


STYLE_NAMES = {
    "plain": Text("One case", "케이스 하나"),
    "cases": Text("T cases", "케이스 T개"),
    "functions": Text("Functions", "함수 작성"),
}
HEADINGS = {
    "unsolved": Text("Finish these", "마저 풀 문제"),
    "due": Text("Due again", "복습할 문제"),
    "weak-tag": Text("Weak tags", "약한 유형"),
    "new": Text("Something new", "새로 풀 문제"),
}


def memory(kilobytes: int) -> str:
    return f"{kilobytes / 1024:.1f} MB"


def when(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def duration(span: timedelta) -> str:
    minutes, seconds = divmod(max(0, round(span.total_seconds())), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def sweep_passed(count: int) -> str:
    return tr(f"{plural(count, 'small input')} passed too", f"작은 입력 {count:,}개도 통과")


def submission_name(number: int) -> str:
    return tr(f"submission {number}", f"제출 {number}번")


def circumstances(summary: Summary) -> list[str]:
    words = [tr("imported", "가져온 코드")] if summary.origin == "import" else []
    if summary.autosave:
        words.append(tr("saved under --watch", "--watch 자동 제출"))
    if summary.exam_id:
        words.append(tr(f"exam {summary.exam_id}", f"모의고사 {summary.exam_id}회"))
    elif summary.strict:
        words.append(tr("strict rules", "시험 규칙 적용"))
    words += filter(None, [style_name(summary.style)])
    return words


def about(problem: Listing) -> list[str]:
    """Its level, where it was set, and what it takes."""
    subjects = (*map(tag_name, problem.tags), *map(technique_name, problem.techniques))
    known = level_name(problem.level), slot_name(problem.exam), ", ".join(dict.fromkeys(subjects))
    return list(filter(None, known))


def rules_line(profile: ExamProfile) -> str:
    rules = [
        tr("exact output", "출력 형식 엄격"),
        tr("no file redirects", "파일 입출력 금지"),
        tr("Java class Main or Solution", "Java 클래스는 Main 또는 Solution"),
    ]
    if limit := profile.max_submissions:
        rules.append(tr(f"{plural(limit, 'submission')} a problem", f"문제당 제출 {limit}번"))
    if profile.stack_mb:
        rules.append(tr(f"a {profile.stack_mb} MB stack", f"스택 {profile.stack_mb} MB"))
    if banned := ", ".join(profile.banned_imports):
        rules.append(tr(f"no import of {banned}", f"{banned} import 금지"))
    if style := style_name(profile.style):
        rules.append(style)
    return tr("Rules: ", "규칙: ") + "; ".join(rules)


def technique_names() -> dict[str, str]:
    return {each: technique_name(each) for each in TECHNIQUES}


def style_name(style: str) -> str:
    """Nothing for the usual one."""
    return tr(f"style: {style}", f"{style} 방식") if style in ("cases", "functions") else ""


def facts(statement: Statement) -> list[str]:
    """The lines under a problem's title."""
    problem, limits = statement.problem, statement.limits
    seconds = tr(f"{limits.seconds:g} s", f"{limits.seconds:g}초")
    own = [tr(f"{name} {s:g} s", f"{name} {s:g}초") for name, s in limits.language_seconds.items()]
    if limits.extra_time:
        own.append(tr("slower languages get extra time", "느린 언어는 추가 시간 있음"))
    else:
        own.append(
            tr("no extra time for other languages", "그 밖의 언어별 추가 시간 없음")
            if own
            else tr("no extra time for any language", "언어별 추가 시간 없음")
        )
    names = (problem.id, *(alias for alias in problem.aliases if alias != str(problem.title)))
    return [
        " · ".join(filter(None, (*names, *about(problem)))),
        f"{tr('Limits', '제한')}: {seconds}, {limits.memory_mb} MB ({'; '.join(own)})",
    ]


def attempts_title(progress: Stats) -> str:
    mean = progress.mean_attempts
    return tr(f"Attempts until AC (mean {mean:.1f})", f"맞히기까지 제출 수 (평균 {mean:.1f}번)")


def attempt_groups(progress: Stats) -> dict[str, int]:
    groups = Counter(dict.fromkeys(("1", "2", "3", "4", "5+"), 0))
    for attempts, count in progress.attempts_to_ac.items():
        groups[str(attempts) if attempts < 5 else "5+"] += count
    return groups


def worth_showing(
    tallies: Mapping[str, Tally], most: int, named: Callable[[str], str]
) -> dict[str, Tally]:
    """Where there are too many, the most practised. The order is kept."""
    kept = sorted(tallies, key=lambda key: -tallies[key].attempted)[:most]
    return {named(k) or tr("(none)", "(없음)"): each for k, each in tallies.items() if k in kept}


def strength(tally: Tally) -> str:
    if tally.weak:
        return tr("weak", "약함")
    if not tally.attempted:
        return ""
    strong = tally.unaided > 1 and 4 * tally.unaided >= 3 * tally.attempted
    return tr("strong", "강함") if strong else tr("fair", "보통")


def problem_name(problem: str, titles: Mapping[str, Listing]) -> str:
    """An id is made of English words, so a Korean reader gets the title."""
    return tr(problem, titles[problem].title.ko if problem in titles else problem)


def outcome(session: ExamSession, standing: Standing) -> str:
    if standing.time_to_ac is not None:
        after = duration(standing.time_to_ac)
        return tr(f"solved after {after}", f"{after} 만에 해결")
    return tr("not solved", "미해결") if session.time_left is None else tr("running", "진행 중")


def contents(held: Contents) -> str:
    return tr(
        f"{plural(held.submissions, 'submission')}, {plural(held.notes, 'note')}, "
        f"{plural(held.cases, 'case')} and {plural(held.exams, 'exam')}",
        f"제출 {held.submissions:,}개, 메모 {held.notes:,}개, 케이스 {held.cases:,}개, "
        f"모의고사 {held.exams:,}회",
    )


def passed(judged: Summary | Report) -> str:
    """``21+/40`` where judging may have stopped before tests that would pass."""
    stopped = judged.verdict != "AC" and judged.tests_passed + 1 < judged.tests_total
    return f"{judged.tests_passed}{'+' if stopped else ''}/{judged.tests_total}"


def outcomes(report: Report) -> str:
    """What became of every test, so that one which was not run or checked counts as neither."""
    good, total = report.tests_passed, report.tests_total
    if good == total:
        return tr(f"{good} of {total} tests passed", f"테스트 {total}개 중 {good}개 통과")
    unchecked = sum(result.verdict is None for result in report.results)
    counts = (
        (good, Text("{} passed", "{}개 통과")),
        (len(report.results) - good - unchecked, Text("{} failed", "{}개 실패")),
        (unchecked, Text("{} unchecked (no answer)", "{}개는 정답이 없어 채점 안 함")),
        (total - len(report.results), Text("{} not run", "{}개 실행 안 함")),
    )
    return ", ".join(str(words).format(number) for number, words in counts if number)

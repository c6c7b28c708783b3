"""The checks on what a problem teaches with. All of it is optional, but what is there must work."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from judge.authoring.verifying.presentation import is_placeholder
from judge.curriculum.techniques import TECHNIQUES
from judge.errors import RequestError
from judge.grading.guarded_problem import GuardedProblem
from judge.grading.known_programs import known_programs
from judge.grading.korean_names import NAMES_FILE
from judge.grading.lock import answered_samples
from judge.kit import Text
from judge.solving.prose import image_addresses, image_file, written
from judge.solving.statements import sample_note
from judge.solving.teaching import hints_in, is_model
from judge.text import plural, tr

Remark = tuple[Literal["ok", "note", "failed"], str]


def teaching_findings(guarded: GuardedProblem) -> Iterator[Remark]:
    folder = guarded.problem.folder
    hints = {locale: hints_in(folder, locale) for locale in Text._fields}
    explanations = {locale: written(folder, "explanation", locale) for locale in Text._fields}
    programs = known_programs(guarded)
    wrong = {f"wrong/{each.path.name}" for each in programs if each.verdict != "AC"}
    remarks = [*_techniques(guarded), *_names(guarded)]
    if len(hints["en"]) != len(hints["ko"]):
        words = tr(
            "hints.en.md and hints.ko.md have different numbers of hints",
            "hints.en.md와 hints.ko.md의 힌트 수가 다릅니다",
        )
        remarks.append(("failed", words))
    for locale, text in explanations.items():
        if text and not is_placeholder(folder, f"explanation.{locale}.md"):
            remarks += _pitfalls(text, wrong)
        notes = (
            p for each in answered_samples(guarded) for p in sample_note(guarded, each, locale)
        )
        prose = [text, *hints[locale], *(piece for piece in notes if isinstance(piece, str))]
        if not guarded.exact:  # An imported statement's figures are often left behind.
            with suppress(RequestError):  # The display check has said why.
                prose.append(guarded.statement(locale))
        for address in image_addresses("\n\n".join(prose)):
            if not image_file(folder, address):
                words = tr(
                    f"the image {address} is not a picture of at most 5 MB in the problem's folder",
                    f"{address}: 문제 폴더 안에 있는 5 MB 이하의 그림 파일이 아닙니다",
                )
                remarks.append(("note", words))
    yield from dict.fromkeys(remarks)
    count, models = len(hints["en"]), sum(is_model(each.path) for each in programs)
    if not remarks and (count or explanations["en"] or models):
        explained = int(bool(explanations["en"]))
        yield (
            "ok",
            tr(
                f"{plural(count, 'hint')}, {plural(explained, 'explanation')}, "
                f"{plural(models, 'model solution')}",
                f"힌트 {count}개, 해설 {explained}개, 모범 코드 {models}개",
            ),
        )


def _pitfalls(explanation: str, wrong: set[str]) -> Iterator[Remark]:
    named = set(re.findall(r"`(wrong/[^`]+)`", explanation))
    for name in sorted(named - wrong):
        words = tr(
            f"the explanation names {name}, which is missing", f"해설의 {name} 파일이 없습니다"
        )
        yield "failed", words
    for name in sorted(wrong - named):
        yield "note", tr(f"the explanation leaves out {name}", f"해설에 {name} 설명이 없습니다")


def _techniques(guarded: GuardedProblem) -> Iterator[Remark]:
    for name in guarded.problem.techniques:
        if name not in TECHNIQUES:
            words = tr(
                f"the technique '{name}' has no lesson. See the ids with: judge lesson",
                f"'{name}' 기법에는 강의가 없습니다. 기법의 id 보기: judge lesson",
            )
            yield "note", words


def _names(guarded: GuardedProblem) -> Iterator[Remark]:
    """Only a problem that has begun to translate them is held to it."""
    if not guarded.names.tests or is_placeholder(guarded.problem.folder, NAMES_FILE):
        return
    used = {name for name, _ in guarded.edge_cases()}
    for name, _ in guarded.tiny_cases("fixed"):
        if not name.endswith("-1"):
            break
        used.add(name.removeprefix("tiny-").removesuffix("-1"))
    if odd := ", ".join(sorted(used ^ guarded.names.tests.keys())):
        words = tr(
            f"{NAMES_FILE} and the tests do not agree on: {odd}",
            f"{NAMES_FILE}의 이름이 테스트와 맞지 않습니다: {odd}",
        )
        yield "note", words

"""Bringing a backup back."""

from dataclasses import replace
from pathlib import Path

from judge import clock
from judge.engine.request import Request
from judge.errors import RequestError
from judge.history.backups import opened_backup
from judge.history.exams import list_exams
from judge.history.merging import Added, merge
from judge.text import tr


def restore(request: Request, file: Path) -> Added:
    """Merge a backup into the history: all of it, or nothing."""
    with opened_backup(file) as copy, request.database.writing(thorough=True) as connection:
        running = [exam for exam in list_exams(connection) if exam.running(clock.now())]
        added = merge(connection, copy)
        # A later one would be taken for the last exam, once this one is over.
        if running and added.exams and list_exams(connection)[-1].id != running[-1].id:
            raise RequestError(
                tr(
                    "The backup holds an exam that began after the one that is running. Nothing "
                    "was restored. Try again after: judge exam finish",
                    "진행 중인 시험보다 나중에 시작한 시험이 백업에 있어 복원하지 않았습니다. "
                    "judge exam finish 뒤에 다시 실행하세요.",
                ),
                "exam-running",
            )
        return replace(added, file=file)

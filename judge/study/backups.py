"""Taking the history out, and back."""

from pathlib import Path

from judge import clock
from judge.engine.engine import Workbench
from judge.errors import RequestError
from judge.history.backups import Contents, opened_backup, write_backup
from judge.history.exams import list_exams
from judge.history.merging import Added, merge
from judge.text import tr


def back_up(bench: Workbench, file: Path, *, overwrite: bool) -> Contents:
    return write_backup(bench.database, file, overwrite=overwrite)


def restore(bench: Workbench, file: Path) -> Added:
    """Merge a backup into the history: all of it, or nothing."""
    with opened_backup(file) as copy, bench.database.writing(thorough=True) as connection:
        running = [exam for exam in list_exams(connection) if exam.running(clock.now())]
        added = merge(connection, copy)
        # Only the latest exam can be running, so a later one would end this one unseen.
        if running and added.exams and list_exams(connection)[-1].id != running[-1].id:
            raise RequestError(
                tr(
                    "The backup holds an exam that began after the one that is running. Nothing "
                    "was restored. Try again after: judge exam finish",
                    "진행 중인 시험보다 나중에 시작한 시험이 백업에 있어 복원하지 않았습니다. "
                    "judge exam finish 뒤에 다시 실행하세요.",
                )
            )
        return added

"""Writes a line for each submission, and adds ``judge diary`` to read them."""

from pathlib import Path

import typer

from judge.api import Judge
from judge.api.results import Submission
from judge.kit import hookimpl

DIARY = Path("diary.txt")


@hookimpl
def judge_submission_recorded(submission: Submission) -> None:
    with DIARY.open("a", encoding="utf-8") as file:
        print(f"{submission.id} {submission.problem} {submission.verdict}", file=file)


@hookimpl
def judge_commands(app: typer.Typer) -> None:
    @app.command()
    def diary() -> None:
        """Show the submissions made from this folder."""
        if DIARY.exists():
            print(DIARY.read_text(encoding="utf-8"), end="")
        with Judge() as judge:
            print("Solved in all:", len(judge.problems(status="solved")))

from typing import Annotated

from judge.api import Judge, RequestError
from judge.cli import output
from judge.cli.client import open_judge
from judge.cli.options import SubmissionId, argument, option
from judge.text import tr


def command(
    submission_id: SubmissionId,
    words: Annotated[
        list[str] | None,
        argument(
            "[TEXT]",
            "The new note. Without it, the present one is shown.",
            "새 메모입니다. 생략하면 지금의 메모를 보여 줍니다.",
        ),
    ] = None,
    clear: Annotated[bool, option("--clear", None, "Remove the note.", "메모를 지웁니다.")] = False,
) -> None:
    if words and clear:
        raise RequestError(
            tr("Give TEXT or --clear, not both.", "메모 내용과 --clear는 함께 쓸 수 없습니다.")
        )
    with open_judge() as judge:
        if words or clear:
            _change(judge, submission_id, " ".join(words or ()).strip())
        elif note := judge.submission(submission_id).summary.note:
            output.say(note)
        else:
            output.tell(
                tr(
                    f'No note yet. Add one with: judge note {submission_id} "TEXT"',
                    f'아직 메모가 없습니다. 남기려면: judge note {submission_id} "내용"',
                )
            )


def _change(judge: Judge, number: int, note: str) -> None:
    earlier = judge.set_note(number, note)
    output.say(
        tr(f"Saved the note on submission {number}.", f"{number}번 제출에 메모를 남겼습니다.")
        if note
        else tr(f"Submission {number} has no note now.", f"{number}번 제출의 메모를 지웠습니다.")
    )
    if earlier and earlier != note:
        output.tell(tr(f"It was: {earlier}", f"이전 메모: {earlier}"))

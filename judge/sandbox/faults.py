"""The errors of a back end, none of which is the solution's fault."""

from judge.errors import JudgeError
from judge.text import tr


def cannot_launch(program: str, cause: str) -> JudgeError:
    return JudgeError(
        tr(f"Could not launch {program}: {cause}", f"{program} 실행에 실패했습니다: {cause}")
    )


def cannot_prepare(cause: object) -> JudgeError:
    return JudgeError(
        tr(
            f"Could not get ready to run programs: {cause}",
            f"프로그램을 실행할 준비를 하지 못했습니다: {cause}",
        )
    )


def worker_lost(cause: str) -> JudgeError:
    return JudgeError(
        tr(
            f"The judge's worker process ended unexpectedly: {cause}",
            f"채점기의 작업 프로세스가 예기치 않게 종료되었습니다: {cause}",
        )
    )


def runner_closed() -> JudgeError:
    return JudgeError(
        tr("The run was stopped before it ended.", "실행이 끝나기 전에 중단되었습니다.")
    )

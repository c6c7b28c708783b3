"""The errors of a back end, none of which is the solution's fault."""

from judge.errors import JudgeError
from judge.sandbox import ulimits
from judge.text import Text, tr


def cannot_launch(program: str, cause: str) -> JudgeError:
    return _fault(
        tr(f"Could not launch {program}: {cause}", f"{program} 실행에 실패했습니다: {cause}")
    )


def cannot_prepare(cause: object) -> JudgeError:
    return _fault(
        tr(
            f"Could not get ready to run programs: {cause}",
            f"프로그램을 실행할 준비를 하지 못했습니다: {cause}",
        )
    )


def worker_lost(cause: str) -> JudgeError:
    return _fault(
        tr(
            f"The judge's worker process ended unexpectedly: {cause}",
            f"채점기의 작업 프로세스가 예기치 않게 종료되었습니다: {cause}",
        )
    )


def held_back(limits: list[ulimits.Ulimit], *, building: bool) -> JudgeError:
    who = Text("The compiler", "컴파일러가") if building else Text("The program", "프로그램이")
    lead = tr(
        f"{who.en} had less room than it is allowed, and failed, so there is no verdict.",
        f"{who.ko} 허용된 만큼의 자원을 받지 못한 채 실패해서 판정할 수 없습니다.",
    )
    return JudgeError(lead + "\n" + ulimits.advice(limits))


def runner_closed() -> JudgeError:
    return JudgeError(
        tr("The run was stopped before it ended.", "실행이 끝나기 전에 중단되었습니다.")
    )


def _fault(message: str) -> JudgeError:
    return JudgeError(ulimits.with_advice(message))

"""The lines of ``judge doctor``, worded once for every back end."""

from collections.abc import Mapping

from judge.sandbox import ulimits
from judge.sandbox.api import Protection
from judge.text import Text, tr

_DESCRIPTIONS = {
    "limits": Text("Time, memory and output are limited", "시간, 메모리, 출력 크기 제한"),
    "processes": Text("The number of processes is bounded", "프로세스 개수 제한"),
    "cleanup": Text(
        "Nothing is left running, even if the judge is killed",
        "채점기가 강제 종료되어도 프로세스가 남지 않음",
    ),
    "network": Text("No network connections", "네트워크 연결 차단"),
    "write": Text("No writing outside the scratch folder", "임시 폴더 밖에 쓰기 차단"),
    "read": Text("No reading of answers, history or your files", "정답, 기록, 개인 파일 읽기 차단"),
    "signals": Text("No signals to other programs", "다른 프로그램에 시그널 보내기 차단"),
}
_UNAVAILABLE = Text("Only the Linux back end enforces this", "Linux에서만 적용됩니다")

UNCONFINED = dict.fromkeys(("network", "write", "read", "signals"), _UNAVAILABLE)


def describe(
    lacking: Mapping[str, Text], notes: Mapping[str, Text] | None = None
) -> list[Protection]:
    """Every protection, given why some are lacking and what to remark on others."""
    details = {**(notes or {}), **lacking}
    lines = [
        Protection(name, str(description), name not in lacking, str(details.get(name, "")))
        for name, description in _DESCRIPTIONS.items()
    ]
    if limits := ulimits.inherited():
        room = tr("Programs get all that their limits allow", "제한만큼의 자원을 모두 제공")
        lines.append(Protection("ulimit", room, False, ulimits.advice(limits)))
    return lines


def describe_linux(features: Mapping[str, int]) -> list[Protection]:
    """What a kernel with these features enforces; ``landlock`` is its ABI version."""
    lacking: dict[str, Text] = {}
    notes: dict[str, Text] = {}
    if not features["seccomp"]:
        lacking["network"] = Text("seccomp is not available", "seccomp를 쓸 수 없습니다")
        lacking["write"] = Text(
            "Without seccomp, the permissions and times of files can be changed",
            "seccomp가 없어 파일의 권한과 시각은 바꿀 수 있습니다",
        )
        notes["cleanup"] = Text(
            "Without seccomp, a detached child survives if the judge and its worker both die",
            "seccomp가 없어, 채점기와 작업 프로세스가 함께 죽으면 분리된 자식이 남을 수 있습니다",
        )
    if features["landlock"] < 6:
        lacking["signals"] = Text(
            "Needs Landlock of Linux 6.12 or later", "Linux 6.12 이상의 Landlock이 필요합니다"
        )
    if not features["landlock"]:
        lacking["read"] = lacking["write"] = Text(
            "Needs Landlock: Linux 5.13 or later, with it switched on",
            "Landlock이 필요합니다(Linux 5.13 이상에서 켜져 있어야 합니다)",
        )
    if absent := ", ".join(name for name in ("pidfd", "memfd", "schedstat") if not features[name]):
        notes["limits"] = Text(
            f"Measured by slower means, for lack of {absent}",
            f"일부 커널 기능({absent})이 없어 더 느린 방법으로 측정합니다",
        )
    return describe(lacking, notes)

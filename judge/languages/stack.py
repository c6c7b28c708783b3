"""The stack: its size where that is fixed by the linker, and what to say when it overflows."""

from judge.kit.language import Context
from judge.text import tr

_LINKED_STACK_MB = 512  # The most that macOS allows on Apple silicon.


def linked_stack_bytes(context: Context) -> int:
    return min(context.stack_mb or _LINKED_STACK_MB, _LINKED_STACK_MB) << 20


def stack_flags(context: Context) -> tuple[str, ...]:
    """For a compiler that drives the linker as gcc does."""
    size = linked_stack_bytes(context)
    if context.platform == "macos":
        return (f"-Wl,-stack_size,{size:#x}",)
    if context.platform == "windows":
        return (f"-Wl,--stack,{size}",)
    return ()


def overflow_advice(context: Context) -> str:
    advice = tr(
        "The stack overflowed: the recursion never ends, or goes too deep. Check its base case, "
        "and that visited states are marked.",
        "스택이 넘쳤습니다. 재귀가 끝나지 않거나 너무 깊습니다. "
        "종료 조건과 방문 표시를 확인하세요.",
    )
    if context.stack_mb:
        advice += tr(
            f" The exam rules limit the stack to {context.stack_mb} MB, local arrays included.",
            f" 시험 규칙에 따라 스택은 지역 배열을 포함해 {context.stack_mb} MB로 제한됩니다.",
        )
    return advice

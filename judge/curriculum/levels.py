"""The one scale of difficulty."""

from judge.text import tr

_TIERS = {
    "Bronze": "브론즈",
    "Silver": "실버",
    "Gold": "골드",
    "Platinum": "플래티넘",
    "Diamond": "다이아몬드",
    "Ruby": "루비",
}
_STEPS = {"V": 5, "IV": 4, "III": 3, "II": 2, "I": 1}

LEVELS = tuple(f"{tier} {step}" for tier in _TIERS for step in _STEPS)
"""From easy to hard."""


def level_name(level: str) -> str:
    if level not in LEVELS:
        return level
    tier, step = level.split()
    return tr(level, f"{_TIERS[tier]} {_STEPS[step]}")


def spellings(level: str) -> tuple[str, ...]:
    """All that a user may type to mean this level, or its whole tier."""
    tier, step = level.split()
    numbered = (f"{name}{_STEPS[step]}" for name in (tier, tier[0], _TIERS[tier]))
    return (tier, _TIERS[tier], level, *numbered)

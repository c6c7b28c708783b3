"""A problem's stage follows from what it declares, so a plugin's problems join the path too."""

from collections.abc import Collection

from judge.curriculum.levels import LEVELS
from judge.curriculum.techniques import STAGES

_STAGE_OF = {each.id: at for at, stage in enumerate(STAGES) for each in stage.techniques}
_LONG = _STAGE_OF["many-phases"]
_HARD = LEVELS[LEVELS.index("Gold I") :]
EXAM_STAGE = len(STAGES) - 1


def stage_of(techniques: Collection[str], level: str, tags: Collection[str]) -> int | None:
    """The first in which all its techniques have been taught. None if it names none of ours.

    A hard problem waits for the long simulations. An original one is worth most unseen, in an exam.
    """
    taught = [_STAGE_OF[each] for each in techniques if each in _STAGE_OF]
    if not taught:
        return None
    return EXAM_STAGE if "original" in tags else max(*taught, _LONG if level in _HARD else 0)

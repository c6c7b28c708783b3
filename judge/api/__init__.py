"""Everything that the judge does, for any front end. See docs/api.md.

Events are in `judge.api.events`, and the types of the results in `judge.api.results`.
"""

from judge.api.judge import Control, Judge
from judge.errors import Cancelled, Error, JudgeError, RequestError

__all__ = ["Cancelled", "Control", "Error", "Judge", "JudgeError", "RequestError"]

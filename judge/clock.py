"""The time of day. ``JUDGE_NOW``, in ISO 8601, fixes it so that dated features can be tested."""

import os
from datetime import UTC, datetime

from judge.errors import RequestError
from judge.text import tr


def now() -> datetime:
    if not (fixed := os.environ.get("JUDGE_NOW")):
        return datetime.now(UTC)
    try:
        return datetime.fromisoformat(fixed).astimezone(UTC)
    except ValueError:
        raise RequestError(
            tr(
                f"JUDGE_NOW is not an ISO 8601 time: {fixed}",
                f"JUDGE_NOW가 ISO 8601 시각이 아닙니다: {fixed}",
            )
        ) from None

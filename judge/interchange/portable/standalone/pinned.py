"""Validators for where no rule is known: they recognise the tests that were exported."""

from hashlib import sha256


def fingerprint(data: bytes) -> str:
    return sha256(data).hexdigest()


class Pinned:
    def __init__(self, answers: dict[str, str]) -> None:
        """From the fingerprint of each input to that of its answer."""
        self._answers = answers

    def refusal(self, case: bytes) -> str | None:
        if fingerprint(case) in self._answers:
            return None
        return "Not an exported test. The problem has no validator: write one to add tests."

    def objection(self, case: bytes, answer: bytes) -> str | None:
        """A test that was added later is left to the accepted submissions."""
        given = fingerprint(answer)
        if self._answers.get(fingerprint(case), given) == given:
            return None
        return "Not the answer that was exported for this input."

"""The JSON that commands print. Programs depend on these fields: add to them, never change them."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from judge.grading.results import Failure, Report
from judge.history.records import Summary


def moment(value: datetime) -> str:
    """ISO 8601, in the user's time zone."""
    return value.astimezone().isoformat(timespec="seconds")


def failure_json(failure: Failure | None) -> dict[str, Any] | None:
    return asdict(failure) if failure else None


def report_json(report: Report) -> dict[str, Any]:
    return {
        "problem": report.problem,
        "language": report.language,
        "verdict": None if report.unchecked else report.verdict,
        "time_ms": report.time_ms,
        "memory_kb": report.memory_kb,
        "tests_passed": report.tests_passed,
        "tests_total": report.tests_total,
        "warnings": report.warnings,
        "failure": failure_json(report.failure),
        "stderr": report.stderr,
        "time_limit_ms": report.time_limit_ms,
        "memory_limit_kb": report.memory_limit_kb,
        "toolchain": report.toolchain,
        "tests": [vars(result) for result in report.results],
    }


def summary_json(summary: Summary) -> dict[str, Any]:
    return {**summary._asdict(), "submitted_at": moment(summary.submitted_at)}

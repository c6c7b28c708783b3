"""Histories written straight into the store, since judging them would take minutes."""

from datetime import datetime

from judge import home
from judge.building.source import source_from_bytes
from judge.grading.results import Failure, Report, Result, Verdict
from judge.history.database import Database, driver_of
from judge.history.queries import set_note
from judge.history.recording import add_submission

COUNTEREXAMPLE = Failure(
    "Line 1 differs.", "edge-two", "1\n77\n", "77\n", "76\n", shrunk_from=9, free_spacing=True
)
HOSTILE = "\x1b]0;title\x07\x1b[2J\x9b31m\u202e[bold]x[/] </pre><script>alert(1)</script>"


def writing():
    return Database(home.database_file()).writing()


def moment(text):
    """Korean time, unless it has an offset."""
    parsed = datetime.fromisoformat(text)
    return parsed if parsed.tzinfo else datetime.fromisoformat(f"{parsed.isoformat()}+09:00")


def judged(problem, verdict, language="python", failure=COUNTEREXAMPLE, **more):
    results = (
        Result("sample-1", Verdict.AC, 12, 9000),
        Result("edge-two", Verdict(verdict), 34, 9100),
    )
    failure = None if verdict == "AC" else failure
    return Report(problem, language, Verdict(verdict), results, 2, failure, **more)


def add(
    connection,
    problem,
    verdict,
    at,
    *,
    code="print(1)\n",
    file="a.py",
    note="",
    exam_id=None,
    **report,
):
    source = source_from_bytes(file, code.encode() if isinstance(code, str) else code)
    number = add_submission(
        driver_of(connection),
        source,
        judged(problem, verdict, **report),
        moment(at),
        exam_id=exam_id,
    )
    # Placed by its date, as an imported file is, so that a test can seed in any order.
    connection.exec_driver_sql(
        "UPDATE submissions SET place = submitted_at WHERE id = ?", (number,)
    )
    if note:
        set_note(connection, number, note)
    return number


def seed(*rows, **details):
    """Each row is like ``"cctv WA 2026-03-07T09:00"``. Gives the id of the last."""
    with writing() as connection:
        return [add(connection, *row.split(), **details) for row in rows][-1]


def seed_hostile():
    """A failure, then an AC, with `HOSTILE` wherever a user's text can be."""
    failure = Failure(HOSTILE, HOSTILE, HOSTILE, HOSTILE, HOSTILE, HOSTILE, line=1)
    details = {"file": f"{HOSTILE}.py", "note": HOSTILE, "failure": failure, "warnings": (HOSTILE,)}
    seed("cctv WA 2026-03-01T09:00", code=f"print('{HOSTILE}')\n", toolchain=HOSTILE, **details)
    seed("cctv AC 2026-03-01T10:00", code=f"# {HOSTILE}\n", **details)

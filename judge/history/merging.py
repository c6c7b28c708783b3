"""Adding another database's rows to this one. Nothing here is removed, and nothing comes twice."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Column, Connection, Table

from judge.history import tables
from judge.history.packing import source_hash, unpacked
from judge.history.salvaging import DETAILS_LOST
from judge.history.submissions import show_latest_judgement
from judge.json_values import json_of


@dataclass(frozen=True)
class Added:
    submissions: int
    renumbered: int
    """How many of those submissions found their id taken."""
    rejudges: int
    """New judgements of submissions that were here already."""
    notes: int
    cases: int
    exams: int
    file: Path | None = None
    aids: int = 0
    """Hints and explanations that were seen."""

    def to_json(self) -> dict[str, Any]:
        return json_of(self, "file", **vars(self))


def merge(connection: Connection, other: Path) -> Added:
    """`other` is in today's format, and stays attached until the connection is closed."""
    run = connection.exec_driver_sql
    run("ATTACH DATABASE ? AS other", (f"{other.as_uri()}?mode=ro",))
    columns = ", ".join(tables.sources.c.keys())
    run(f"INSERT OR IGNORE INTO main.sources ({columns}) SELECT {columns} FROM other.sources")
    exams = _add_rows(connection, tables.exams, ["uid"])
    submissions = _add_rows(connection, tables.submissions, ["uid"])
    _fill_in_salvaged(connection)
    _add_rows(connection, tables.judgements, ["submission_id", "judged_at", "verdict"])
    cases = _add_rows(connection, tables.cases, ["problem", "input_hash"])
    aids = _add_rows(connection, tables.aids, ["problem", "hint", "seen_at"])
    run(
        f"INSERT INTO main.results ({', '.join(tables.results.c.keys())})"
        f" SELECT {', '.join(map(_translated, tables.results.c))} FROM other.results theirs"
        " WHERE judgement_id IN (SELECT old FROM judgements_ids WHERE fresh)"
    )
    _finish_exams(connection)
    _improve_evidence(connection)
    renumbered = run("SELECT count(*) FROM submissions_ids WHERE fresh AND old != new").scalar_one()
    rejudges, notes = _show_rejudges(connection), _merge_notes(connection)
    return Added(submissions, renumbered, rejudges, notes, cases, exams, aids=aids)


def merged_note(ours: str, theirs: str) -> str:
    """Our note, and then each line of theirs that it lacks."""
    if not ours:
        return theirs
    known = {"", *ours.split("\n")}
    return "\n".join([ours, *(line for line in theirs.split("\n") if line not in known)])


def _add_rows(connection: Connection, table: Table, identity: Sequence[str]) -> int:
    """Copy the rows that are not here. Each keeps its id if that is free.

    Leaves the temporary table ``NAME_ids``, from each row's id there to its id here.
    """
    run, name = connection.exec_driver_sql, table.name
    ids, columns = f"{name}_ids", [column for column in table.c if column.name != "id"]
    same = " AND ".join(f"ours.{key} = {_translated(table.c[key])}" for key in identity)
    run(f"CREATE TEMP TABLE {ids} (old INTEGER PRIMARY KEY, new INTEGER, fresh INTEGER)")
    run(
        f"INSERT OR IGNORE INTO {ids} SELECT theirs.id, ours.id, 0"
        f" FROM other.{name} theirs CROSS JOIN main.{name} ours ON {same}"
    )
    run(
        f"INSERT OR IGNORE INTO {ids} SELECT id, id, 1 FROM other.{name}"
        f" WHERE id NOT IN (SELECT id FROM main.{name})"
    )
    top = max(run(f"SELECT max(id) FROM {side}.{name}").scalar() or 0 for side in ("main", "other"))
    run(
        f"INSERT INTO {ids} SELECT id, ? + row_number() OVER (ORDER BY id), 1 FROM other.{name}"
        f" WHERE id NOT IN (SELECT old FROM {ids})",
        (top,),
    )
    return run(
        f"INSERT INTO main.{name} (id, {', '.join(column.name for column in columns)})"
        f" SELECT new, {', '.join(map(_translated, columns))}"
        f" FROM other.{name} theirs JOIN {ids} ON old = theirs.id WHERE fresh"
    ).rowcount


def _translated(column: Column[object]) -> str:
    """The column of ``theirs``, with a reference to another row given as that row's id here."""
    for key in column.foreign_keys:
        if key.column.name == "id":
            return f"(SELECT new FROM {key.column.table.name}_ids WHERE old = theirs.{column.name})"
    return f"theirs.{column.name}"


def _in_both(table: str) -> str:
    return (
        f"FROM {table}_ids JOIN main.{table} ours ON ours.id = new"
        f" JOIN other.{table} theirs ON theirs.id = old WHERE NOT fresh"
    )


def _fill_in_salvaged(connection: Connection) -> None:
    """A repair leaves stand-ins for what it could not read."""
    run, both = connection.exec_driver_sql, _in_both("submissions")
    for column, lost in (("source_hash", source_hash(b"")), ("exam_id", None)):
        theirs = _translated(tables.submissions.c[column])
        query = f"SELECT {theirs}, new {both} AND ours.{column} IS ? AND theirs.{column} IS NOT ?"
        for row in run(query, (lost, lost)).all():
            run(f"UPDATE main.submissions SET {column} = ? WHERE id = ?", tuple(row))
    run(
        f"DELETE FROM main.judgements WHERE warnings = ? AND submission_id IN (SELECT new {both})",
        (DETAILS_LOST,),
    )


def _finish_exams(connection: Connection) -> None:
    connection.exec_driver_sql(
        "UPDATE main.exams SET finished_at ="
        " (SELECT finished_at FROM other.exams theirs WHERE theirs.uid = exams.uid),"
        " time_up = time_up OR uid IN (SELECT uid FROM other.exams WHERE time_up)"
        " WHERE finished_at IS NULL"
    )


def _improve_evidence(connection: Connection) -> None:
    """An earlier backup may have caught a submission before its failure was shrunk."""
    run = connection.exec_driver_sql
    differing = f"{_in_both('judgements')} AND coalesce(ours.failure, '') != theirs.failure"
    for number, ours, theirs in run(f"SELECT new, ours.failure, theirs.failure {differing}").all():
        if not ours or (unpacked(theirs).shrunk_from and not unpacked(ours).shrunk_from):
            run("UPDATE main.judgements SET failure = ? WHERE id = ?", (theirs, number))


def _show_rejudges(connection: Connection) -> int:
    query = (
        "SELECT submission_id FROM judgements_ids JOIN main.judgements ON id = new"
        " WHERE fresh AND submission_id IN (SELECT new FROM submissions_ids WHERE NOT fresh)"
    )
    rejudged = connection.exec_driver_sql(query).scalars().all()
    for number in set(rejudged):
        show_latest_judgement(connection, number)
    return len(rejudged)


def _merge_notes(connection: Connection) -> int:
    run = connection.exec_driver_sql
    count: int = run(
        "SELECT count(*) FROM submissions_ids JOIN main.submissions ON id = new"
        " WHERE fresh AND note != ''"
    ).scalar_one()
    differing = f"{_in_both('submissions')} AND ours.note != theirs.note"
    for number, ours, theirs in run(f"SELECT new, ours.note, theirs.note {differing}").all():
        if (note := merged_note(ours, theirs)) != ours:
            run("UPDATE main.submissions SET note = ? WHERE id = ?", (note, number))
            count += 1
    return count

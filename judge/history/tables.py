"""The schema. Every change to it needs a migration; a test holds the two together.

Times are milliseconds since 1970, UTC. A ``uid`` identifies a row across databases, which is what
lets a backup be merged. The wide values live outside ``submissions``, so that scanning it is quick.

Rows are in the order of ``place``: their time, or just after the row before if the clock went back.
"""

from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

exams = Table(
    "exams",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", Text, nullable=False),
    Column("problems", Text, nullable=False),  # a JSON list of ids
    Column("profile", Text, nullable=False),  # a JSON object
    Column("started_at", Integer, nullable=False),
    Column("ends_at", Integer, nullable=False),
    Column("finished_at", Integer),
    Column("time_up", Boolean, nullable=False, server_default="0"),
    Column("place", Integer, nullable=False, server_default="0"),
    UniqueConstraint("uid", name="uq_exams_uid"),
)

sources = Table(
    "sources",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

submissions = Table(
    "submissions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("uid", Text, nullable=False),
    Column("problem", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("submitted_at", Integer, nullable=False),
    Column("file", Text, nullable=False),
    Column("source_hash", Text, ForeignKey("sources.hash"), nullable=False),
    Column("origin", Text, nullable=False),
    Column("strict", Boolean, nullable=False),
    Column("profile", Text),  # a JSON object: the rules of a strict submission outside an exam
    Column("exam_id", Integer, ForeignKey("exams.id")),
    Column("note", Text, nullable=False),
    Column("place", Integer, nullable=False, server_default="0"),
    Column("autosave", Boolean, nullable=False, server_default="0"),
    Column("style", Text, nullable=False, server_default="plain"),
    # Of the latest judgement:
    Column("verdict", Text, nullable=False),
    Column("time_ms", Integer, nullable=False),
    Column("memory_kb", Integer, nullable=False),
    Column("tests_passed", Integer, nullable=False),
    Column("tests_total", Integer, nullable=False),
    UniqueConstraint("uid", name="uq_submissions_uid"),
    Index("ix_submissions_time", "place"),
    Index("ix_submissions_problem", "problem", "place"),
    Index("ix_submissions_status", "problem", "verdict"),
    Index("ix_submissions_source", "source_hash"),
    Index("ix_submissions_exam", "exam_id"),
)

# Within a submission, the order of judged_at is the order of judging. A message is stored as
# [English, Korean], or as a string where only one wording is known.
judgements = Table(
    "judgements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("submission_id", Integer, ForeignKey("submissions.id"), nullable=False),
    Column("judged_at", Integer, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("tests_total", Integer, nullable=False),
    Column("toolchain", Text, nullable=False),
    Column("tests_digest", Text, nullable=False),
    Column("time_limit_ms", Integer, nullable=False),
    Column("memory_limit_kb", Integer, nullable=False),
    Column("warnings", Text, nullable=False),  # a JSON list of messages
    Column("stderr", Text, nullable=False),
    Column("failure", LargeBinary),  # a JSON object, compressed with zlib: inputs reach megabytes
    Index("ix_judgements_submission", "submission_id"),
)

results = Table(
    "results",
    metadata,
    Column("judgement_id", Integer, ForeignKey("judgements.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("test", Text, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("time_ms", Integer, nullable=False),
    Column("memory_kb", Integer, nullable=False),
    Column("test_ko", Text, nullable=False, server_default=""),
    sqlite_with_rowid=False,
)

cases = Table(
    "cases",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("problem", Text, nullable=False),
    Column("input_hash", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("saved_at", Integer, nullable=False),
    Column("input", Text, nullable=False),
    UniqueConstraint("problem", "input_hash", name="uq_cases_input"),
    sqlite_autoincrement=True,
)

aids = Table(
    "aids",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("problem", Text, nullable=False),
    Column("hint", Integer, nullable=False),  # its number, or 0 for the explanation
    Column("seen_at", Integer, nullable=False),
    Column("place", Integer, nullable=False),  # that of the next submission
)

unfinished_rejudges = Table(
    "unfinished_rejudges",
    metadata,
    Column("scope", Text, primary_key=True),  # the problems and ids that were asked for
    Column("last_judgement", Integer, nullable=False),  # the highest id when it began
)

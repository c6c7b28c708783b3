"""The first schema."""

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Text,
    UniqueConstraint,
)

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "exams",
        Column("id", Integer, primary_key=True),
        Column("uid", Text, nullable=False),
        Column("problems", Text, nullable=False),
        Column("profile", Text, nullable=False),
        Column("started_at", Integer, nullable=False),
        Column("ends_at", Integer, nullable=False),
        Column("finished_at", Integer),
        UniqueConstraint("uid", name="uq_exams_uid"),
    )
    op.create_table(
        "sources",
        Column("hash", Text, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "submissions",
        Column("id", Integer, primary_key=True),
        Column("uid", Text, nullable=False),
        Column("problem", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("submitted_at", Integer, nullable=False),
        Column("file", Text, nullable=False),
        Column("source_hash", Text, ForeignKey("sources.hash"), nullable=False),
        Column("origin", Text, nullable=False),
        Column("strict", Boolean, nullable=False),
        Column("profile", Text),
        Column("exam_id", Integer, ForeignKey("exams.id")),
        Column("note", Text, nullable=False),
        Column("verdict", Text, nullable=False),
        Column("time_ms", Integer, nullable=False),
        Column("memory_kb", Integer, nullable=False),
        Column("tests_passed", Integer, nullable=False),
        Column("tests_total", Integer, nullable=False),
        UniqueConstraint("uid", name="uq_submissions_uid"),
        Index("ix_submissions_time", "submitted_at"),
        Index("ix_submissions_problem", "problem", "submitted_at"),
        Index("ix_submissions_status", "problem", "verdict"),
        Index("ix_submissions_source", "source_hash"),
        Index("ix_submissions_exam", "exam_id"),
    )
    op.create_table(
        "judgements",
        Column("id", Integer, primary_key=True),
        Column("submission_id", Integer, ForeignKey("submissions.id"), nullable=False),
        Column("judged_at", Integer, nullable=False),
        Column("verdict", Text, nullable=False),
        Column("tests_total", Integer, nullable=False),
        Column("toolchain", Text, nullable=False),
        Column("tests_digest", Text, nullable=False),
        Column("time_limit_ms", Integer, nullable=False),
        Column("memory_limit_kb", Integer, nullable=False),
        Column("warnings", Text, nullable=False),
        Column("stderr", Text, nullable=False),
        Column("failure", LargeBinary),
        Index("ix_judgements_submission", "submission_id"),
    )
    op.create_table(
        "results",
        Column("judgement_id", Integer, ForeignKey("judgements.id"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("test", Text, nullable=False),
        Column("verdict", Text, nullable=False),
        Column("time_ms", Integer, nullable=False),
        Column("memory_kb", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "cases",
        Column("id", Integer, primary_key=True),
        Column("problem", Text, nullable=False),
        Column("input_hash", Text, nullable=False),
        Column("origin", Text, nullable=False),
        Column("saved_at", Integer, nullable=False),
        Column("input", Text, nullable=False),
        UniqueConstraint("problem", "input_hash", name="uq_cases_input"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "unfinished_rejudges",
        Column("scope", Text, primary_key=True),
        Column("last_judgement", Integer, nullable=False),
    )

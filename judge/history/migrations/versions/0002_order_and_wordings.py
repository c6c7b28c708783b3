"""An order that does not depend on the clock. From here on, messages may have two wordings."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer

revision, down_revision = "0002", "0001"


def upgrade() -> None:
    op.add_column("exams", Column("time_up", Boolean, nullable=False, server_default="0"))
    for table in ("exams", "submissions"):
        op.add_column(table, Column("place", Integer, nullable=False, server_default="0"))
    op.execute("UPDATE submissions SET place = submitted_at")
    op.execute(
        "UPDATE exams SET place = (SELECT max(started_at) FROM exams e WHERE e.id <= exams.id)"
    )
    for name, columns in (("time", ["place"]), ("problem", ["problem", "place"])):
        op.drop_index(f"ix_submissions_{name}")
        op.create_index(f"ix_submissions_{name}", "submissions", columns)

"""Hints and explanations seen, saves under ``--watch``, styles, and tests' names in Korean."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text

revision, down_revision = "0003", "0002"


def upgrade() -> None:
    op.add_column("submissions", Column("autosave", Boolean, nullable=False, server_default="0"))
    op.add_column("submissions", Column("style", Text, nullable=False, server_default="plain"))
    op.add_column("results", Column("test_ko", Text, nullable=False, server_default=""))
    op.create_table(
        "aids",
        Column("id", Integer, primary_key=True),
        Column("problem", Text, nullable=False),
        Column("hint", Integer, nullable=False),
        Column("seen_at", Integer, nullable=False),
        Column("place", Integer, nullable=False),
    )

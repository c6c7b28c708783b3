"""Alembic migrations. A released one is never edited: add the next."""

"""The SQLite store of submissions: tables, queries and migrations."""

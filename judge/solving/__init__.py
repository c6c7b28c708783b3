"""Judging solutions and asking problems, inside an engine. Knows no history."""

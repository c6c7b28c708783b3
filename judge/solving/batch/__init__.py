"""Judging many solutions at once, for ``import`` and ``rejudge``."""

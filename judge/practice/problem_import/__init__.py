"""Turning problems that exist elsewhere into folders with a ``problem.toml``."""

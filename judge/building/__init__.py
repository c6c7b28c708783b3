"""Toolchains, and building sources through a cache. Knows no problem."""

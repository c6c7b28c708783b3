"""Test folders for ``oj test``."""

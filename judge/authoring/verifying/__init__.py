"""Checks on a problem itself: its files, its generator and the strength of its tests."""

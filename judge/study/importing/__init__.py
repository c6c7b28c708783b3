"""Bringing in a folder of existing solutions."""

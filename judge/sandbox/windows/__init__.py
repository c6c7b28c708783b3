"""The Windows back end: each run in a Job Object of its own."""

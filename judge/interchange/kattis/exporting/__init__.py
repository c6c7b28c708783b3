"""Writing a Kattis package."""

"""Reading a Kattis package."""

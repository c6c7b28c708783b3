"""Test sets, verdicts, counterexample search and shrinking."""

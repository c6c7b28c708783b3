"""Writing a problem: the scaffold, the lock and the checks."""

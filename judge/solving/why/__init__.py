"""Where and why a solution goes wrong."""

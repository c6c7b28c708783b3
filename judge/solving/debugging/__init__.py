"""From a failing input to a debugger that has stopped in the solution."""

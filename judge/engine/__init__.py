"""The processes in which plugins' code runs, so that it can always be stopped."""

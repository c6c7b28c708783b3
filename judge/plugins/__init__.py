"""Finding plugins, and the registry of the problems and languages that they add."""

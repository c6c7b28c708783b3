"""Reading source text without being fooled by its comments and strings."""

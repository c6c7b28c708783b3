"""Everything that the author of a problem or a language imports."""

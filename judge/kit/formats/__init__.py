"""Input formats: one declaration gives the parser, the validator, the writer and the bounds."""

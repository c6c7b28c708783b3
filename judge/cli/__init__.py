"""One small module per command: parse arguments, call a use case, print."""

"""Following a solution's own variables through the steps of the rules: see docs/why.md."""

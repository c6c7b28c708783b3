"""The HTML of a statement, a trace and a report, and the pieces that a terminal shows too."""

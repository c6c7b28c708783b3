"""Terminal, HTML and JSON rendering. No decisions."""

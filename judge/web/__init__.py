"""The workspace in the browser: a second front end on `judge.api`."""

"""The testcase-ac repository's problem folders."""

"""Turning source files into measured, confined processes. Knows no problem."""

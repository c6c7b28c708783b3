"""Writing a problem out for other judges."""

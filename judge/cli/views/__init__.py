"""Results as a terminal shows them. No decisions."""

"""Side-by-side measurements. Run one from the checkout: ``python -m benchmarks.NAME``."""

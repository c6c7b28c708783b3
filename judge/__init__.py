"""An offline practice judge for coding tests."""

__version__ = "0.1.0"

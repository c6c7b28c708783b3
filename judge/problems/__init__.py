"""The bundled problems: here in a wheel, in the top-level ``problems/`` in a checkout."""

from pathlib import Path

_checkout = Path(__file__).resolve().parents[2]
if (_checkout / "pyproject.toml").is_file() and (_checkout / "problems").is_dir():
    __path__.append(str(_checkout / "problems"))

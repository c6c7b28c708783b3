"""Shell scripts that play the part of a tool."""

from dataclasses import replace

from tests.bench import SETTINGS


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def naming(**tools):
    return replace(SETTINGS, toolchains={name: str(path) for name, path in tools.items()})

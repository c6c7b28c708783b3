"""Installing into a clean environment."""

import os
import subprocess
import sys


def output(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments):
    return output(sys.executable, "-m", "uv", "--system-certs", *arguments)


def installed(requirement, folder, python=sys.executable):
    uv("venv", "--python", python, folder / "env")
    scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    uv("pip", "install", "--python", folder / "env", requirement)
    return scripts

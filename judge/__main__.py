"""The ``judge`` command."""

import gc
import sys

from judge.engine.launching import discard_unused, launch_ahead

_NEEDED = {
    "run": ("judge.languages", "judge.solving.trying"),
    "submit": ("judge.languages", "judge.solving.submitting", "tomllib"),
}
"""What the engine loads ahead for the commands that are run most often."""


def main() -> None:
    # Most of a command's time goes on imports, which make many objects and no garbage.
    gc.set_threshold(300_000)
    try:
        if _may_need_an_engine():
            launch_ahead(*_NEEDED.get(sys.argv[1], ()))
        from judge.cli.main import start

        code = start()
    except KeyboardInterrupt:
        code = 130
    finally:
        discard_unused()
    gc.freeze()  # and nothing needs collecting on the way out
    sys.exit(code)


def _may_need_an_engine() -> bool:
    """With a standard stream closed, a pipe would be given its number."""
    asks_for_help = len(sys.argv) < 2 or {"-h", "--help", "--version"} & set(sys.argv)
    return not asks_for_help and all((sys.stdin, sys.stdout, sys.stderr))


if __name__ == "__main__":
    main()

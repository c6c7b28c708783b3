"""The ``judge`` command."""

import gc
import sys


def main() -> None:
    # Most of a command's time goes on imports, which make many objects and no garbage.
    gc.set_threshold(300_000)
    try:
        from judge.cli.main import start

        code = start()
    except KeyboardInterrupt:
        code = 130
    gc.freeze()  # and nothing needs collecting on the way out
    sys.exit(code)


if __name__ == "__main__":
    main()

"""The process that launches and watches runs, one at a time.

It runs under ``python -I -S`` as a package of its own. Every judge command waits for it to start,
so it uses relative imports and leaves out ``typing``, ``dataclasses``, ``enum``, ``pathlib`` and
``contextlib``, which together would double that wait.
"""

"""The two ways in which a command fails without giving a verdict."""


class RequestError(Exception):
    """The request was wrong: an unknown problem, a missing file or toolchain. Exit code 2."""


class JudgeError(Exception):
    """The judge or a plugin failed. Exit code 3, and never the user's verdict."""

"""The built-in languages. Every command loads their declarations; the rest waits for a build."""

from judge.kit import hookimpl
from judge.kit.language import Language
from judge.running.languages.c import C
from judge.running.languages.cpp import CPP
from judge.running.languages.java import JAVA
from judge.running.languages.javascript import JAVASCRIPT
from judge.running.languages.python import PYPY, PYTHON
from judge.running.languages.rust import RUST


@hookimpl
def judge_languages() -> list[Language]:
    return [C, CPP, JAVA, PYTHON, PYPY, JAVASCRIPT, RUST]

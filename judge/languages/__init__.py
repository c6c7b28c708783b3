"""The built-in languages. Each folder's ``__init__`` declares one, from the modules beside it."""

from judge.kit import hookimpl
from judge.kit.language import Language
from judge.languages.c import C
from judge.languages.cpp import CPP
from judge.languages.java import JAVA
from judge.languages.javascript import JAVASCRIPT
from judge.languages.python import PYPY, PYTHON
from judge.languages.rust import RUST


@hookimpl
def judge_languages() -> list[Language]:
    return [C, CPP, JAVA, PYTHON, PYPY, JAVASCRIPT, RUST]

"""The READMEs' commands can be pasted into sh and into Windows PowerShell 5.1, which has no &&."""

import re

import pytest

from tests.support import ROOT


@pytest.mark.parametrize("name", ["README.md", "README.ko.md"])
def test_each_shell_is_given_the_same_commands_on_a_line_of_its_own(name):
    text = (ROOT / name).read_text(encoding="utf-8")
    sh, powershell = (
        "".join(re.findall(rf"(?s)```{shell}\n(.*?)```", text)) for shell in ("sh", "powershell")
    )
    _, tests = sh.splitlines()
    assert "/pytest" in tests and tests in (ROOT / ".ci" / "run").read_text(encoding="utf-8")
    assert not re.search(r"&&|\|\||activate", powershell)
    # An editable install writes its path in UTF-8, and Python 3.11 reads it in the code page.
    windows = sh.replace("install -qe", "install -q").replace("python3", "py").replace(" &&", ";")
    assert powershell == windows.replace(".venv/bin/", ".\\.venv\\Scripts\\")

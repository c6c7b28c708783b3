"""The READMEs' commands can be pasted into sh and into Windows PowerShell 5.1, which has no &&."""

import re
from pathlib import Path

import pytest


@pytest.mark.parametrize("name", ["README.md", "README.ko.md"])
def test_each_shell_is_given_the_same_commands_one_to_a_line(name):
    text = (Path(__file__).parents[1] / name).read_text(encoding="utf-8")
    sh, powershell = (
        "".join(re.findall(rf"(?s)```{shell}\n(.*?)```", text)) for shell in ("sh", "powershell")
    )
    assert "/pytest" in sh
    assert not re.search(r"&&|\|\||;|activate", sh + powershell)
    # An editable install writes its path in UTF-8, and Python 3.11 reads it in the code page.
    windows = sh.replace("install -qe", "install -q").replace("python3", "py")
    assert powershell == windows.replace(".venv/bin/", ".\\.venv\\Scripts\\")

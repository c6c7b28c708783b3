"""A slip in a plugin's language is named as the plugin's, and is never a verdict."""

import pytest

from judge.languages import judge_languages
from judge.plugins.language_rules import check_language
from tests.support import RIGHT

PLUGIN = """
from judge.kit import *

usual = dict(id="zed", name="Zed", extensions=(".zz",), tools=(Tool("python3"),),
             run="{python3} {source}", self_test="print(sum(map(int, input().split())))")

@hookimpl
def judge_languages():
    return [Language(**usual | dict(%s))]
"""


@pytest.fixture
def submit(cli, home, total):
    def submit(fields, source=RIGHT, *options, code):
        cli.write(home / "problems" / "zed" / "problem.py", PLUGIN % fields)
        return cli("submit", "total", cli.write("a.zz", source), *options, code=code)

    return submit


def test_the_built_in_languages_keep_the_rules():
    assert [check_language(language) for language in judge_languages()] == [None] * 7


def test_without_a_slip_the_verdicts_are_the_users(submit):
    submit("", code=0)
    assert submit("", "exit(4)", "--json", code=1).json["verdict"] == "RE"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ("time=2", "Language.time"),
        ("time=Allowance(0)", "Language.time"),
        ('run_env={"A": 1}', "Language.run_env"),
        ('out_of_memory="("', "Language.out_of_memory"),
        ('tools=(Tool("python3", version=Probe("--version")),)', "Tool.version"),
        ('tools=(Tool("python3", install="apt"),)', "Tool.install"),
    ],
)
def test_a_wrong_field_keeps_the_plugin_out(submit, fields, named):
    said = submit(fields, code=2).err
    assert "Plugin 'zed' failed" in said and named in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "source"),
    [
        ('run="{python3} {sorce}"', RIGHT),
        ('run="{python3} -c pass"', RIGHT),
        ("prepare=lambda recipe: None", RIGHT),
        ('imports=lambda text: ["os"]', RIGHT),
        ('explain_crash=lambda recipe, stderr: "why"', "exit(4)"),
        ('explain_crash=lambda recipe, stderr: Cause("why", "1")', "exit(4)"),
    ],
)
def test_a_wrong_command_or_function_gives_no_verdict(cli, submit, fields, source):
    assert "Zed" in submit(fields, source, "--strict", code=3).err
    assert cli("history", "--json").json == []

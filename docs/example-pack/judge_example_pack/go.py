"""The Go language."""

from judge.kit import Allowance, Language, Probe, Tool, hookimpl

GO = Language(
    id="go",
    name="Go",
    aliases=("golang",),
    extensions=(".go",),
    tools=(
        Tool(
            "go",
            install={"linux": "sudo apt install golang", "macos": "brew install go"},
            version=Probe(("version",)),
        ),
    ),
    build="{go} build -o {program} {source}",
    # Go would otherwise go to the network for a module that it lacks.
    build_env={"GOPROXY": "off", "GOTOOLCHAIN": "local", "CGO_ENABLED": "0"},
    time=Allowance(plus=2),
    memory=Allowance(plus=512),
    out_of_memory=r"^fatal error: (runtime: )?out of memory",
    starter="package main\n\nfunc main() {\n}\n",
    self_test='package main\nimport "fmt"\n'
    "func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }",
)


@hookimpl
def judge_languages() -> list[Language]:
    return [GO]

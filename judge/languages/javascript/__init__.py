import sys

from judge.kit.language import Allowance, Language, Probe, Tool
from judge.languages.javascript import source

# The first three exist only as node:test and the like, so not every Node lists them.
_MODULES = "'has sea sqlite test ' + require('module').builtinModules.join(' ')"

JAVASCRIPT = Language(
    id="javascript",
    name="JavaScript",
    aliases=("js", "node", "nodejs", "node.js"),
    extensions=(".js", ".cjs", ".mjs"),
    tools=(
        Tool(
            "node",
            alternatives=("nodejs",),
            install={
                "linux": "sudo apt install nodejs",
                "macos": "brew install node",
                "windows": "winget install OpenJS.NodeJS.LTS",
            },
            version=Probe(("-p", "'Node.js ' + process.versions.node"), r"(Node\.js \d.*)"),
            locate=Probe(("-p", "'at ' + process.execPath"), r"(?m)^at (.+)"),
            facts={"modules": Probe(("-p", _MODULES), r"(?m)^has (.+)")},
        ),
    ),
    build="{node} --check {source}",
    run="{node} --stack-size={stack_kb} --max-old-space-size={memory_mb} {source}",
    time=Allowance(3, 2),
    memory=Allowance(2),
    headroom_mb=64,
    # Node takes the size on trust. A Mac has just under 64 MB, of which 8 are kept as a margin.
    runtime_stack_mb=56 if sys.platform == "darwin" else 64,
    starter='const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");\n\n',
    self_test=(
        'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n'
        "console.log(a + b); // 두 수의 합\n"
    ),
    out_of_memory=(
        r"^FATAL ERROR: .*out of memory|^RangeError: Array buffer allocation failed"
        r"|^# Fatal (?:JavaScript|javascript|process) (?:OOM|out of memory|invalid size)"
    ),
    literals=source.LITERALS,
    imports=source.imports,
    prepare=source.prepare,
    explain_build=source.explain,
    explain_crash=source.explain,
    hook_files=source.hook_files,
    suspects=source.suspects,
)

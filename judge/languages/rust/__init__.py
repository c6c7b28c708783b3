from judge.kit.language import Language, Probe, Tool
from judge.languages.rust import source

_STARTER = """\
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();

}
"""
_SELF_TEST = """\
fn main() { // 두 수의 합
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
}
"""

RUST = Language(
    id="rust",
    name="Rust",
    aliases=("rs",),
    extensions=(".rs",),
    tools=(
        Tool(
            "rustc",
            install=dict.fromkeys(("linux", "macos", "windows"), "https://rustup.rs"),
            locate=Probe(("--print", "sysroot"), r"(?m)^((?:/|\w:).*)"),
            facts={"host": Probe(("-vV",), r"host: (.+)")},
        ),
    ),
    build="{rustc} --edition=2021 -O -A warnings --cfg ONLINE_JUDGE {source} -o {program}",
    starter=_STARTER,
    self_test=_SELF_TEST,
    out_of_memory=r"^memory allocation of \d+ bytes failed",
    literals=source.LITERALS,
    imports=source.imports,
    prepare=source.prepare,
    repair=source.repair,
    explain_build=source.explain_build,
    explain_crash=source.explain_crash,
    hook_files=source.hook_files,
    suspects=source.suspects,
)

from judge.kit.language import Language, Probe, Tool
from judge.languages.deferred import deferred

_STARTER = """\
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();

}
"""
_SELF_TEST = """\
fn main() {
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
    literals=(
        r'//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|\bb?r(?P<fence>#*)"[\s\S]*?(?:"(?P=fence)|\Z)'
        r"""|"(?:\\[\s\S]|[^"\\])*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n])'"""
    ),
    imports=deferred("rust.source", "imports"),
    prepare=deferred("rust.source", "prepare"),
    explain_build=deferred("rust.source", "explain_build"),
    explain_crash=deferred("rust.source", "explain_crash"),
)

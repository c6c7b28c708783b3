"""Leftover file redirects read the test's input, with a warning, in every usual spelling."""

import re
import sys

import pytest

SCAN = 'int a, b; scanf("%d %d", &a, &b); printf("%d", a + b);'
ADD = "print(sum(map(int, input().split())))"
SPLIT = "print(sum(map(int, text.split())))"
NEXT = "System.out.println(in.nextInt() + in.nextInt());"
LOG = "console.log(String(text).trim().split(' ').reduce((a, b) => +a + +b));"
PARSE = 'println!("{}", text.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());'

# The code under test starts on line 3 of each.
FRAMES = {
    "c": "#include <stdio.h>\nint main() {\n%s\n}",
    "cpp": "#include <fstream>\n#include <iostream>\nusing namespace std; int main() { %s\n}",
    "java": "import java.io.*; import java.util.*; import java.nio.file.*;\n"
    "class Main { public static void main(String[] args) throws Exception {\n%s\n}}",
    "python": "import io, os, sys\nfrom pathlib import Path\n%s\n",
    "javascript": "const fs = require('fs');\n\n%s\n",
    "rust": "use std::{fs, fs::File};\nfn main() {\n%s\n}",
}

LEFTOVERS = [
    ("c", f'freopen("input.txt", "r", stdin); {SCAN}'),
    ("c", f'if (!freopen("C:\\\\a (1)\\\\x.txt",\n "rt", stdin)) return 1; {SCAN}'),
    ("c", f'FILE *f; freopen_s(&f, "/etc/passwd", "r", stdin); {SCAN}'),
    ("c", 'FILE *f = fopen("a", "r"); int a, b; fscanf(f, "%d %d", &a, &b); printf("%d", a + b);'),
    ("cpp", 'ifstream cin("data"); int a, b; cin >> a >> b; cout << a + b;'),
    (
        "cpp",
        'std::ifstream in; in.open("x"); ios::sync_with_stdio(false); cin.rdbuf(in.rdbuf());'
        "int a, b; cin >> a >> b; cout << a + b; in.close();",
    ),
    ("python", f'sys.stdin = open("input.txt")\n{ADD}'),
    ("python", f"sys.stdin = open(\n  r'C:\\내 폴더\\a', 'r', encoding='cp949',\n)\n{ADD}"),
    ("python", f"f = open(os.path.join(os.path.dirname(__file__), 'x'))\nsys.stdin = f\n{ADD}"),
    ("python", f'input = io.open("a", "rb").readline\n{ADD}'),
    ("python", f'with open(file="a") as f:\n  text = f.read()\n{SPLIT}'),
    ("python", f'input = sys.stdin.readline; input = open("15683.txt").readline\n{ADD}'),
    ("python", f'text = Path("a.txt").read_text()\n{SPLIT}'),
    ("python", f'sys.stdin = (Path(__file__).parent / "a").open()\n{ADD}'),
    ("python", f'p = Path("input.txt"); text = p.read_text()\n{SPLIT}'),
    ("python", f'text = Path(__file__).with_name("input.txt").read_bytes()\n{SPLIT}'),
    ("python", f'if __name__ == "__main__":sys.stdin = open("a")\n{ADD}'),
    (
        "java",
        'System.setIn(new FileInputStream("res/input.txt"));'
        f"Scanner in = new Scanner(System.in); {NEXT}",
    ),
    (
        "java",
        f'Scanner in = new Scanner(System.in); in = new Scanner(new File("input.txt")); {NEXT}',
    ),
    ("java", f'File file = new File("a"); Scanner in = new Scanner(file); {NEXT}'),
    (
        "java",
        f'try {{ FileReader f = new FileReader("a.txt"); Scanner in = new Scanner(f); {NEXT} }}'
        " catch (FileNotFoundException e) {}",
    ),
    ("java", f'Scanner in = new Scanner(Files.newBufferedReader(Paths.get("a"))); {NEXT}'),
    (
        "java",
        'System.setIn(Main.class.getResourceAsStream("a.txt"));'
        f"Scanner in = new Scanner(System.in); {NEXT}",
    ),
    ("javascript", f'const text = fs.readFileSync("./input.txt"); {LOG}'),
    ("javascript", f"const p = __dirname + '/a'; const text = fs.readFileSync(p, 'utf8'); {LOG}"),
    ("javascript", f"fs.createReadStream(`a.txt`).on('data', text => {{ {LOG} }});"),
    ("rust", f'let text = fs::read_to_string("input.txt").unwrap(); {PARSE}'),
    (
        "rust",
        f'let text = std::io::read_to_string(File::open("a").unwrap()).unwrap(); {PARSE}',
    ),
]

OUTPUTS = [
    ("c", f'freopen("output.txt", "w", stdout); {SCAN}'),
    ("cpp", 'ofstream out("output.txt"); int a, b; cin >> a >> b; out << a + b << endl;'),
    ("python", f'sys.stdout = open("output.txt", "w")\n{ADD}'),
    (
        "java",
        'System.setOut(new PrintStream(new FileOutputStream("o")));'
        f"Scanner in = new Scanner(System.in); {NEXT}",
    ),
    ("javascript", "fs.writeFileSync('output.txt', '42');"),
]

HARMLESS = [
    ("c", f'// freopen("input.txt", "r", stdin);\nchar *s = "freopen(s, s, stdin)"; {SCAN}'),
    ("c", f'#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif\n{SCAN}'),
    ("c", f'#ifdef BOJ\n#else\nfreopen("input.txt", "r", stdin);\n#endif\n{SCAN}'),
    ("c", f'#if defined(LOCAL)\nfreopen("input.txt", "r", stdin);\n#endif\n{SCAN}'),
    ("c", f'#define FILES \\\n  freopen("input.txt", "r", stdin)\n{SCAN}'),
    ("c", f'freopen("/dev/stdin", "r", stdin); {SCAN}'),
    ("c", f'FILE *log = fopen("log.txt", "w"); fputs("noise", log); {SCAN}'),
    ("python", f'# sys.stdin = open("input.txt")\n{ADD}'),
    ("python", f"Path(__file__).read_text()\n{ADD}"),
    ("python", f"text = Path('/dev/stdin').read_text()\n{SPLIT}"),
    ("python", f"text = open(0).read()\n{SPLIT}"),
    ("python", f"text = open(sys.stdin.fileno()).read()\n{SPLIT}"),
    ("python", f"text = open('/dev/stdin').read()\n{SPLIT}"),
    ("python", f"text = open('dev/stdin').read()\n{SPLIT}"),
    ("python", f"if os.path.exists('input.txt'):\n  sys.stdin = open('input.txt')\n{ADD}"),
    ("python", f"open('log.txt', 'w').write('noise')\n{ADD}"),
    (
        "java",
        'if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("a"));'
        'new Scanner("1"); new PrintWriter(System.out).flush();'
        f"Scanner in = new Scanner(new FileInputStream(FileDescriptor.in)); {NEXT}",
    ),
    ("javascript", f"const text = fs.readFileSync('/dev/stdin'); {LOG}"),
    ("javascript", f"const text = fs.readFileSync('./dev/stdin'); {LOG}"),
    (
        "javascript",
        "const path = process.platform === 'linux'\n  ? '/dev/stdin'\n  : './input.txt';\n"
        f"const text = fs.readFileSync(path); {LOG}",
    ),
    (
        "javascript",
        "let text; if (process.platform === 'linux') { text = fs.readFileSync(0); }\n"
        f"else {{ text = fs.readFileSync('input.txt'); }} {LOG}",
    ),
]


@pytest.mark.parametrize(("language", "body"), LEFTOVERS + OUTPUTS)
def test_a_leftover_uses_the_standard_stream_and_warns(bench, language, body):
    (warning,) = bench.sums(language, FRAMES[language] % body)
    assert warning.startswith("Line 3 ")
    assert "before an exam" in warning


@pytest.mark.parametrize(
    ("language", "body"), [case for case in LEFTOVERS + OUTPUTS if not case[1].startswith("try")]
)
def test_strict_rules_refuse_a_leftover(bench, language, body):
    failure = bench.failure(language, FRAMES[language] % body, strict=True)
    assert failure.line == 3
    assert "redirects" in failure.message


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(("language", "body"), HARMLESS)
def test_what_an_online_judge_accepts_draws_no_warning(bench, language, body, strict):
    assert bench.sums(language, FRAMES[language] % body, strict=strict) == ()


@pytest.mark.parametrize(("debug", "exit_code"), [(False, 0), (True, 1)])
def test_under_strict_rules_a_switch_decides_as_it_would_in_the_exam(bench, debug, exit_code):
    text = f"import sys\nDEBUG = {debug}\nif DEBUG:\n  sys.stdin = open('input.txt')\n{ADD}"
    assert bench.run(bench.program("python", text, strict=True)).exit_code == exit_code
    assert len(bench.sums("python", text)) == 1


@pytest.mark.parametrize("platform", ["windows", "macos"])
@pytest.mark.parametrize(
    ("language", "body"),
    [
        case
        for case in LEFTOVERS + HARMLESS
        if case[0] in ("python", "javascript") and re.search("dev/stdin|input.txt", case[1])
    ],
)
def test_other_platforms_need_no_dev_stdin(bench, monkeypatch, platform, language, body):
    monkeypatch.setattr("judge.running.build.PLATFORM", platform)
    program = bench.program(language, FRAMES[language] % body)
    assert not re.search(r"\(\W*dev/stdin", program.recipe.text)
    assert bench.answer(program) == "42"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, stdin cannot be opened anew")
def test_input_that_is_opened_twice_starts_anew(bench):
    text = "print(sum(int(open('input.txt').read().split()[i]) for i in (0, 1)))"
    assert len(bench.sums("python", text)) == 1


def test_a_helper_keeps_its_files(bench):
    program = bench.program("python", "print(open('input.txt').read())", own_files=True)
    assert b"FileNotFoundError" in bench.run(program).stderr


def test_lines_keep_their_numbers(bench):
    text = FRAMES["c"] % 'freopen(\n"input.txt",\n"r", stdin);\nint x = ;'
    assert bench.failure("c", text).line == 6

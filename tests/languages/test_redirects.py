"""Leftover file redirects read the test's input, with a warning, in every usual spelling."""

import re
import sys

import pytest

from judge.building.toolchain import PLATFORM

SCAN = 'int a, b; scanf("%d %d", &a, &b); printf("%d", a + b);'
CIN = "int a, b; cin >> a >> b; cout << a + b;"
ADD = "print(sum(map(int, input().split())))"
SPLIT = "print(sum(map(int, text.split())))"
NEXT = "System.out.println(in.nextInt() + in.nextInt());"
SCANNER = f"Scanner in = new Scanner(System.in); {NEXT}"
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
    (
        "c",
        'FILE *f = fopen("in.txt", "r"); if (!f) return 1; int a, b; fscanf(f, "%d %d", &a, &b);'
        'printf("%d", a + b);',
    ),
    ("cpp", 'auto in = ifstream("input.txt"); int a, b; in >> a >> b; cout << a + b;'),
    ("cpp", 'ifstream in; in = ifstream{"a"}; int a, b; in >> a >> b; cout << a + b;'),
    ("cpp", 'ifstream *in = new ifstream("a"); int a, b; *in >> a >> b; cout << a + b;'),
    ("python", f'text = open(os.path.join(os.path.dirname(__file__), "1.txt")).read()\n{SPLIT}'),
    ("python", f'text = open(Path(__file__).with_suffix(".txt")).read()\n{SPLIT}'),
    ("python", f"text = open(__file__[:-3]).read()\n{SPLIT}"),
    ("python", f'def load(): sys.stdin = open("a")\ndef main(): load(); {ADD}\nmain()'),
    ("javascript", f'const text = `${{fs.readFileSync("./input.txt")}}`; {LOG}'),
    ("javascript", f'const text = fs.readFileSync(__filename.replace("js", "txt")); {LOG}'),
    (
        "javascript",
        f'function load() {{ return fs.readFileSync("a"); }} const text = load(); {LOG}',
    ),
]

OUTPUTS = [
    (
        "python",
        f'old = sys.stdout; sys.stdout = open("o", "w")\n{ADD}\n'
        "sys.stdout.close()\nsys.stdout = old",
    ),
    ("cpp", f'ofstream o("o"); auto old = cout.rdbuf(o.rdbuf()); {CIN} cout.rdbuf(old);'),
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
    (
        "javascript",
        "let text; try { text = fs.readFileSync(0); }"
        f" catch {{ text = fs.readFileSync('input.txt'); }} {LOG}",
    ),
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
    ("javascript", f"const text = `${{fs.readFileSync('dev/stdin')}}`; {LOG}"),
    ("javascript", f"const s = `fs.readFileSync('a.txt')`, text = fs.readFileSync(0); {LOG}"),
    ("javascript", f"const text = fs.readFileSync(process.argv[2] || 0); {LOG}"),
    ("javascript", f"const n = 1, fd = 0, text = fs.readFileSync(fd, 'utf8'); {LOG}"),
    ("python", f"text = open('input.txt' if sys.platform == 'x' else 'dev/stdin').read()\n{SPLIT}"),
    ("python", f"open('t.txt', 'w').write(input())\ntext = open('t.txt').read()\n{SPLIT}"),
]

# Each goes on to stdin when the file is missing, and most go wrong if it seems to be there.
PROBES = [
    ("c", f'FILE *f = fopen("input.txt", "r"); int home = !!f; if (home) puts("home"); {SCAN}'),
    (
        "cpp",
        'bool home(); if (home()) { freopen("input.txt", "r", stdin); cout << "home"; }'
        f'{CIN} }} bool home() {{ ifstream f("input.txt"); return (bool)f;',
    ),
    (
        "c",
        f'FILE *f = fopen("input.txt", "r"); if (f != NULL) {{ freopen("input.txt", "r", stdin);'
        f" fclose(f); }} {SCAN}",
    ),
    (
        "c",
        'FILE *f = fopen("input.txt", "r"); if (!f) f = stdin;'
        'int a, b; fscanf(f, "%d %d", &a, &b); printf("%d", a + b);',
    ),
    (
        "cpp",
        'if (FILE *f = fopen("input.txt", "r")) { fclose(f); freopen("input.txt", "r", stdin); }'
        + CIN,
    ),
    (
        "cpp",
        f'if (fopen("in.txt", "r")) {{ freopen("in.txt", "r", stdin); cout << "home"; }} {CIN}',
    ),
    ("cpp", f'if (ifstream("input.txt").good()) cout << "home"; {CIN}'),
    ("cpp", f'ifstream f("input.txt"); if (f.is_open()) cin.rdbuf(f.rdbuf()); {CIN}'),
    (
        "cpp",
        'ifstream f("input.txt"); if (f.peek() != EOF) freopen("input.txt", "r", stdin);'
        f"ios::sync_with_stdio(false); {CIN}",
    ),
    (
        "python",
        'try:\n  sys.stdin = open("input.txt")\n  sys.stdout = open("output.txt", "w")\n'
        f'  print("home")\nexcept FileNotFoundError:\n  pass\n{ADD}',
    ),
    (
        "python",
        f'def home():\n  sys.stdin = open("a")\n  print("home")\ntry: home()\nexcept: pass\n{ADD}',
    ),
    (
        "python",
        "from contextlib import suppress\n"
        f'with suppress(OSError):\n  input = open("input.txt").readline\n  print("home")\n{ADD}',
    ),
    (
        "java",
        'try { System.setIn(new FileInputStream("input.txt")); System.out.println("home"); }'
        f" catch (FileNotFoundException e) {{}} {SCANNER}",
    ),
    (
        "java",
        'Scanner in; try (FileReader f = new FileReader("input.txt"); Reader g = f) {'
        ' in = new Scanner("1 1"); }'
        f" catch (IOException e) {{ in = new Scanner(System.in); }} {NEXT}",
    ),
    (
        "java",
        'InputStream f = Main.class.getResourceAsStream("a.txt");'
        f'if (f != null) {{ System.setIn(f); System.out.println("home"); }} {SCANNER}',
    ),
    (
        "javascript",
        "let text; try { text = fs.readFileSync('input.txt'); console.log('home'); }"
        f" catch {{ text = fs.readFileSync(0); }} {LOG}",
    ),
    (
        "rust",
        'let text = match fs::read_to_string("input.txt") { Ok(_) => String::new(),'
        f" Err(_) => std::io::read_to_string(std::io::stdin()).unwrap() }}; {PARSE}",
    ),
]

# A closing brace first ends main, so that a function can follow.
NEVER_RUN = [
    ("c", f'{SCAN} }} void files() {{ freopen("input.txt", "r", stdin);'),
    (
        "c",
        f"void files(); files(); {SCAN} }} void files() {{\n#ifdef ONLINE_JUDGE\nreturn;\n#endif\n"
        'freopen("input.txt", "r", stdin);',
    ),
    ("python", f'def files():\n  sys.stdin = open("input.txt")\n{ADD}'),
    (
        "python",
        f'def files():\n  sys.stdin = open("a")\nif os.getenv("AT_HOME"):\n  files()\n{ADD}',
    ),
    (
        "java",
        f"{SCANNER} }} static Reader open(String s) throws IOException {{"
        ' return new FileReader(s + ".in");',
    ),
    (
        "javascript",
        "const home = () => { return fs.readFileSync('input.txt'); };"
        f"const text = fs.readFileSync(0); {LOG}",
    ),
    (
        "rust",
        '#[cfg(feature = "home")] let f = File::open("input.txt").unwrap();'
        '#[cfg(not(feature = "home"))] let f = std::io::stdin();'
        f"let text = std::io::read_to_string(f).unwrap(); {PARSE}",
    ),
]

SIDE_OUTPUTS = [
    (
        "cpp",
        '\n#define out cout\nofstream log("debug.txt"); log << "noise";'
        "int a, b; cin >> a >> b; out << a + b;",
    ),
    (
        "cpp",
        f'ofstream f("o"); auto old = cout.rdbuf(f.rdbuf()); cout << 1; cout.rdbuf(old); {CIN}',
    ),
    (
        "python",
        'real = sys.stdout\nsys.stdout = open(os.devnull, "w")\nprint("noise")\n'
        f"sys.stdout = real\n{ADD}",
    ),
    (
        "python",
        f'sys.stdout = open("debug.txt", "w")\nprint(1)\nsys.stdout = sys.__stdout__\n{ADD}',
    ),
    (
        "python",
        'real = sys.stdout\nsys.stdout = open("debug.txt", "w")\nprint("noise")\n'
        "print(sum(map(int, input().split())), file=real)",
    ),
    (
        "java",
        'PrintStream real = System.out; System.setOut(new PrintStream("debug.txt"));'
        f'System.out.println("noise"); System.setOut(real); {SCANNER}',
    ),
]

# Each notices that the file is missing, or would notice another fault, and cannot go on.
DOOMED = [
    ("cpp", f'ifstream f("input.txt"); if (!f) return 1; cin.rdbuf(f.rdbuf()); {CIN}'),
    ("python", f'try: sys.stdin = open("input.txt")\nexcept ValueError: pass\n{ADD}'),
    ("python", f'try: sys.stdin = open("input.txt")\nexcept OSError: sys.exit(1)\n{ADD}'),
    ("python", f'try: sys.stdin = open("input.txt"); {ADD}\nexcept: pass'),
    (
        "java",
        'try { System.setIn(new FileInputStream("input.txt")); solve(); }'
        f" catch (Exception e) {{ e.printStackTrace(); }} }} static void solve() {{ {SCANNER}",
    ),
    (
        "java",
        'try { System.setIn(new FileInputStream("input.txt")); }'
        f" catch (IOException e) {{ throw new RuntimeException(e); }} {SCANNER}",
    ),
]

SWITCHES = [
    ("python", f"DEBUG = True\nif DEBUG:\n  sys.stdin = open('input.txt')\n{ADD}"),
    (
        "python",
        f"DEBUG = True\ninput = open('input.txt' if DEBUG else '/dev/stdin').readline\n{ADD}",
    ),
    ("python", f"DEBUG = True\nsys.stdin = open(str(Path('a'))) if DEBUG else sys.stdin\n{ADD}"),
    ("python", f"DEBUG = True\ndef files(): sys.stdin = open('a')\nif DEBUG: files()\n{ADD}"),
    (
        "javascript",
        "const home = true;"
        f"const text = fs.readFileSync(home ? 'input.txt' : './dev/stdin'); {LOG}",
    ),
]


@pytest.mark.parametrize(("language", "body"), LEFTOVERS + OUTPUTS + DOOMED)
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
@pytest.mark.parametrize(("language", "body"), HARMLESS + PROBES + NEVER_RUN + SIDE_OUTPUTS)
def test_what_an_online_judge_accepts_draws_no_warning(bench, language, body, strict):
    assert bench.sums(language, FRAMES[language] % body, strict=strict) == ()


@pytest.mark.parametrize(("language", "body"), DOOMED)
def test_under_strict_rules_a_doomed_program_fails_as_it_would_in_the_exam(bench, language, body):
    assert bench.run(bench.program(language, FRAMES[language] % body, strict=True)).stdout == b""


@pytest.mark.parametrize("platform", sorted({PLATFORM, "windows"}))
@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize(("language", "body"), SWITCHES)
def test_under_strict_rules_a_switch_decides_as_it_would_in_the_exam(
    bench, monkeypatch, platform, language, body, on
):
    monkeypatch.setattr("judge.building.build.PLATFORM", platform)
    text = FRAMES[language] % (body if on else body.replace("True", "0").replace("true", "0"))
    outcome = bench.run(bench.program(language, text, strict=True))
    assert (outcome.exit_code, outcome.stdout.strip()) == ((1, b"") if on else (0, b"42"))
    assert len(bench.sums(language, text)) == 1


def test_under_strict_rules_a_test_of_the_platform_is_answered_as_on_linux(bench, monkeypatch):
    monkeypatch.setattr("judge.building.build.PLATFORM", "windows")
    body = f"sys.platform = 'win32'\nif sys.platform == 'win32':\n  sys.stdin = open('a')\n{ADD}"
    assert bench.sums("python", FRAMES["python"] % body, strict=True) == ()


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
    monkeypatch.setattr("judge.building.build.PLATFORM", platform)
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

"""Leftover file redirects read the test's input, with a warning, in every usual spelling."""

from dataclasses import replace

import pytest

from judge.diagnosis.sanitizers import sanitize
from judge.grading.grader import Allowance
from judge.grading.suite import known_test
from judge.text import Text, wordings
from tests.bench import LANGUAGES, SETTINGS, Recording, by_language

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
FRAMES["pypy"] = FRAMES["python"]

LEFTOVERS = [
    ("c", f'freopen("input.txt", "r", stdin); {SCAN}'),
    ("c", f'if (!freopen("C:\\\\a (1)\\\\x.txt",\n "rt", stdin)) return 1; {SCAN}'),
    ("c", f'freopen("/etc/passwd", "r", stdin); {SCAN}'),
    ("python", f'text = open("/etc/passwd").read()\n{SPLIT}'),
    ("python", "print(sum(int(open('input.txt').read().split()[i]) for i in (0, 1)))"),
    ("python", f'text = f"{{open(chr(97)).read()}}"\n{SPLIT}'),
    ("python", f'text = input(); text = open("input.txt", encoding="utf-16").read()\n{SPLIT}'),
    ("java", f'System.in.read(); Scanner in = new Scanner(new File("a")); {NEXT}'),
    ("javascript", f"let text = fs.readFileSync(0); text = fs.readFileSync('a'); {LOG}"),
    ("pypy", f'text = Path("input.txt").read_text()\n{SPLIT}'),
    ("cpp", 'fstream in("input.txt"); int a, b; in >> a >> b; cout << a + b;'),
    (
        "java",
        f'Scanner in = new Scanner(System.in); System.setIn(new FileInputStream("a")); {NEXT}',
    ),
    ("javascript", f"fs.promises.readFile('input.txt').then(text => {{ {LOG} }});"),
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
    ("python", f'sys.stdout = open("res/o.txt", "w")\n{ADD}'),
    ("python", f'sys.stdout = open("o", "w")\nopen("out.log", "w").write("noise")\n{ADD}'),
    ("rust", 'use std::io::Write; write!(File::create("output.txt").unwrap(), "42").unwrap();'),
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
    (
        "python",
        "text = ''\nfor path in ['input.txt', '/dev/stdin']:\n"
        f"  try: text += open(path).read()\n  except OSError: pass\n{SPLIT}",
    ),
    (
        "python",
        "for path in ['input.txt', 'dev/stdin']:\n"
        f"  try: text = open(path).read(); break\n  except OSError: pass\n{SPLIT}",
    ),
    (
        "javascript",
        "let text = ''; for (const path of ['input.txt', '/dev/stdin'])"
        f" try {{ text += fs.readFileSync(path); }} catch {{}} {LOG}",
    ),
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

HANGING = [
    ("c", f'freopen("input.txt", "r", stdin); while (getchar() != 49); ungetc(49, stdin); {SCAN}'),
    (
        "python",
        "import time; f = None\nwhile not f:\n  try: sys.stdin = f = open('a')\n"
        f"  except OSError: time.sleep(0.1)\n{ADD}",
    ),
]
REDIRECT = 'import sys\nsys.stdin = open("input.txt")\n'


def told(program, **context):
    """The same build under other rules, or as if on another platform."""
    context = replace(program.recipe.context, **context)
    return replace(program, recipe=replace(program.recipe, context=context))


def total(*numbers):
    return known_test("test", " ".join(map(str, numbers)), str(sum(numbers)))


@pytest.mark.slow
@pytest.mark.parametrize(("language", "body"), by_language(LEFTOVERS + OUTPUTS + DOOMED))
def test_a_leftover_is_served_with_a_warning_but_not_under_strict_rules(bench, language, body):
    program = bench.program(language, FRAMES[language] % body)
    verdict, _, (warning,) = bench.judged(program)
    assert verdict == "AC"
    assert warning.startswith("Line 3 ")
    assert "before an exam" in warning

    verdict, failure, (advice,) = bench.judged(told(program, strict=True))
    assert (verdict in ("WA", "RE"), failure.line) == (True, 3)
    assert advice.startswith("Remove the redirect on line 3")
    assert "Line 3 redirects" in failure.message
    assert "3번째 줄에서" in wordings(failure.message).ko


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "body"), by_language(HARMLESS + PROBES + NEVER_RUN + SIDE_OUTPUTS)
)
def test_what_an_online_judge_accepts_draws_no_warning(bench, language, body):
    program = bench.program(language, FRAMES[language] % body)
    for each in (program, told(program, strict=True)):
        assert bench.judged(each) == ("AC", None, ())
    _, failure, warnings = bench.judged(program, answer="41")
    assert (failure.actual.strip(), "Line 3" in failure.message, warnings) == ("42", False, ())


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["linux", "windows"])
@pytest.mark.parametrize(("language", "body"), by_language(SWITCHES))
def test_a_switch_decides_as_it_would_in_the_exam(bench, platform, language, body):
    on, off = (
        told(bench.program(language, FRAMES[language] % text), platform=platform)
        for text in (body, body.replace("True", "0").replace("true", "0"))
    )
    verdict, _, warnings = bench.judged(on)
    assert (verdict, len(warnings)) == ("AC", 1)
    assert bench.judged(told(on, strict=True))[0] == "RE"
    assert bench.judged(told(off, strict=True)) == ("AC", None, ())


@pytest.mark.slow
@pytest.mark.parametrize(("language", "body"), HANGING)
def test_a_program_that_waits_for_its_file_is_served(bench, language, body):
    verdict, _, warnings = bench.judged(
        bench.program(language, FRAMES[language] % body), seconds=0.5
    )
    assert (verdict, len(warnings)) == ("AC", 1)


def test_a_test_of_the_platform_is_answered_as_on_linux(bench):
    body = f"sys.platform = 'win32'\nif sys.platform == 'win32':\n  sys.stdin = open('a')\n{ADD}"
    program = bench.program("python", FRAMES["python"] % body, strict=True)
    assert bench.judged(told(program, platform="windows")) == ("AC", None, ())
    assert bench.judged(told(program, platform="linux"))[0] == "RE"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ('#if !defined(WIN32)\n#else\nfreopen("a", "r", stdin);\n#endif', "AC"),
        ('#ifdef WIN32\n#endif\nint platform; freopen("a", "r", stdin);', "WA"),
    ],
)
def test_only_a_redirect_under_a_platform_macro_is_excused(bench, body, verdict):
    program = bench.program("c", FRAMES["c"] % f"#define WIN32\n{body}\n{SCAN}", strict=True)
    assert bench.judged(told(program, platform="windows"))[0] == verdict


def test_a_language_with_no_hook_keeps_what_its_own_prepare_does(bench, monkeypatch):
    def prepare(recipe):
        text = recipe.text.replace('"input.txt"', "0")
        return replace(recipe, text=text, warnings=(Text("Mended.", "고쳤습니다."),))

    plugin = replace(LANGUAGES["python"], prepare=prepare, hook_files=None, suspects=None)
    monkeypatch.setitem(LANGUAGES, "python", plugin)
    for path, verdict in (("input.txt", "AC"), ("other.txt", "RE")):
        program = bench.program("python", REDIRECT.replace("input.txt", path) + ADD)
        assert bench.judged(program)[::2] == (verdict, ("Mended.",))


def test_visual_studios_freopen_is_served(bench):
    text = FRAMES["c"] % f'FILE *f; freopen_s(&f, "/etc/passwd", "r", stdin); {SCAN}'
    verdict, _, warnings = bench.judged(bench.program("c", text))
    assert (verdict, warnings[-1][:7]) == ("AC", "Line 3 ")


@pytest.mark.parametrize(
    ("text", "verdict", "mention", "line"),
    [
        (REDIRECT + "print(input()[0])", "WA", "found '1'", None),
        (REDIRECT + "input()\n1 / 0", "RE", "ZeroDivisionError", 4),
        (REDIRECT + "misspelt", "RE", "NameError", 3),
        ("import sys; input()\nsys.stdout = open('o', 'w')\nprint(7)", "WA", "found '7'", None),
        ("input()\nf = open('res/out.txt', 'w')\n1 / 0", "RE", "ZeroDivisionError", 3),
    ],
)
def test_a_wrong_program_gets_its_real_failure(bench, text, verdict, mention, line):
    got, failure, warnings = bench.judged(bench.program("python", text))
    assert (got, failure.line, len(warnings)) == (verdict, line, 1)
    assert mention in failure.message


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        f"try: text = open('input.txt').read()\nexcept OSError: text = input() + ' 1'\n{SPLIT}",
        f"try: text = open('a').read()\nexcept: text = open('/dev/stdin').read() * 2\n{SPLIT}",
        "try: open('input.txt')\nexcept OSError: pass\n1 / 0",
        "log = open('d.txt', 'w'); log.write(input())\nif not log: print(42)",
        "open('output.txt', 'w').write('42'); print(input())",
    ],
)
def test_a_failure_that_no_redirect_explains_stands(bench, text):
    program = bench.program("python", text)
    for each in (program, told(program, strict=True)):
        _, failure, warnings = bench.judged(each)
        assert (failure.actual.encode(), warnings) == (bench.run(program).stdout, ())
        assert "redirects" not in failure.message


def test_a_test_passed_by_luck_does_not_count_for_the_served_program(bench):
    body = 'freopen("input.txt", "r", stdin); int a = 0, b = 0; scanf("%d %d", &a, &b);'
    program = bench.program("c", FRAMES["c"] % (body + 'printf("%d", a < 0 ? 1 : a + b);'))
    attempts = bench.grader(program).attempts([total(-1, 1), total(1, 2)])
    assert [attempt.verdict for attempt in attempts] == ["WA", "AC"]


def test_a_run_with_no_answer_is_served_or_told_why_not(bench):
    text = f"import sys\ntry: sys.stdin = open('input.txt'); {ADD}\nexcept OSError: print(0)"
    for strict, printed in ((False, b"3"), (True, b"0")):
        grader = bench.grader(bench.program("python", text, strict=strict))
        assert grader.attempt(replace(total(1, 2), answer=None)).outcome.stdout.strip() == printed
        assert "line 2" in grader.program.warnings[0].lower()


@pytest.mark.parametrize(
    "text",
    [REDIRECT + "print(input())", "print(open('/dev/stdin').read())", "open(0).read(); 1 / 0"],
)
def test_a_search_runs_each_input_once(bench, text):
    grader = replace(bench.grader(bench.program("python", text)), runner=Recording(bench.runner))
    assert grader.attempt(total(1, 2)).failed
    grader.runner.commands.clear()
    searching = replace(grader, limits=Allowance(10, 256))
    assert all(searching.attempt(total(n, 2)).failed for n in (3, 4, 5))
    assert len(grader.runner.commands) == 3


@pytest.mark.slow
def test_the_sanitizers_run_the_served_program(bench):
    body = 'freopen("input.txt", "r", stdin); int a[9], n = 0; scanf("%d", &n);\na[n] = 1;'
    grader = bench.grader(bench.program("c", FRAMES["c"] % body))
    grader.attempt(total(19))
    assert sanitize(grader.program, b"19", bench.runner, SETTINGS, 9, 64).line == 4


def test_a_helper_keeps_its_files(bench):
    program = bench.program("python", "print(open('input.txt').read())", own_files=True)
    assert b"FileNotFoundError" in bench.run(program).stderr

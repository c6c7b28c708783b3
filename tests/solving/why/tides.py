"""A small simulation of two steps, and solutions to it in which a mistake can be planted."""

from textwrap import dedent

PROBLEM = """
from dataclasses import dataclass
from judge.kit import *

@dataclass(frozen=True)
class Beach:
    t: int
    sand: list[list[int]]

def beach(sand):
    return Scene([Board(sand)], states=[State(Text("the sand", "모래"), sand)])

START = Step("start", Text("At first", "처음"), rule=Text("Read it.", "읽습니다."), scene=beach)
PILE = Step(
    "pile", Text("Day {day}: piling", "{day}일: 쌓기"), scene=beach,
    rule=Text("A cell gains its row's number, and loses 10 from 10 on.", "행 번호만큼 쌓입니다."),
)
WASH = Step(
    "wash", Text("Day {day}: washing", "{day}일: 밀기"), scene=beach,
    rule=Text("Each row moves left, round the edge.", "왼쪽으로 밉니다."),
)
WIDE = Rule("wide", Text("A beach may have five columns.", "열이 다섯일 수 있습니다."))

class Tides(Problem[Beach]):
    id = "tides"
    title = Text("Tides", "물결")
    limits = Limits(seconds=1, memory_mb=64)
    format = Format(
        Line(Int("n", 2, 5), Int("m", 2, 5), Int("t", 1, 5)),
        Grid(Int("sand", 0, 9), "n", "m"),
        into=Beach,
    )
    random_tests = 8

    def generate(self, rng, size):
        return Beach(rng.randint(1, 5), rng.grid(rng.randint(2, 4), rng.randint(2, 5), 0, 9))

    def solve(self, case, trace):
        sand = case.sand
        trace.rule(WIDE, when=len(sand[0]) == 5)
        trace.after(START, sand)
        for day in range(1, case.t + 1):
            sand = [[(v + r) % 10 for v in row] for r, row in enumerate(sand, 1)]
            trace.after(PILE, sand, day=day)
            sand = [row[1:] + row[:1] for row in sand]
            trace.after(WASH, sand, day=day)
        return sum(c * v for row in sand for c, v in enumerate(row, 1))

@hookimpl
def judge_problems():
    return [Tides()]
"""

PYTHON = """\
def pile():
    for r in range(n):
        for c in range(m):
            a[r][c] += r + 1
            if a[r][c] >= 10: a[r][c] -= 10  # pile
def wash():
    for row in a:
        row.append(row.pop(0))  # wash
n, m, t = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
for _ in range(t):
    pile()
    wash()
total = sum((c + 1) * row[c] for row in a for c in range(m))
print(total)
"""
_BODY = """\
static void pile() {
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) {
        a[r][c] += r;
        if (a[r][c] >= 10) a[r][c] -= 10;  // pile
    }
}
static void wash() {
    for (int r = 1; r <= n; r++) {
        int first = a[r][1];
        for (int c = 1; c < m; c++) a[r][c] = a[r][c + 1];
        a[r][m] = first;  // wash
    }
}
MAIN {
    n = next(); m = next();
    int t = next(), total = 0;
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) a[r][c] = next();
    while (t-- > 0) { pile(); wash(); }
    for (int r = 1; r <= n; r++) for (int c = 1; c <= m; c++) total += c * a[r][c];
"""
C = (
    "#include <stdio.h>\nint n, m, a[7][7];\n"
    'int next(void) { int v; scanf("%d", &v); return v; }\n'
    + _BODY.replace("MAIN", "int main(void)")
    + '    printf("%d\\n", total);\n}\n'
)
JAVA = (
    "public class Main {\nstatic int n, m;\nstatic int[][] a = new int[7][7];\n"
    "static java.util.Scanner in = new java.util.Scanner(System.in);\n"
    "static int next() { return in.nextInt(); }\n"
    + _BODY.replace("MAIN", "public static void main(String[] args)")
    + "    System.out.println(total);\n}\n}\n"
)
PRINTING_JS = dedent("""\
    const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
    const [n, m, t] = words.splice(0, 3);
    let a = Array.from({ length: n }, () => words.splice(0, m));
    const show = () => SHOW(a.map((row) => row.join(" ")).join("\\n") + "\\n");
    for (let day = 0; day < t; day++) {
        a = a.map((row, r) => row.map((v) => (v + r + 1 >= 10 ? v + r - 8 : v + r + 1)));
        show();
        a.forEach((row) => row.push(row.shift()));
        show();
    }
    console.log(a.flat().reduce((sum, v, at) => sum + v * (1 + (at % m)), 0));
    """)
# It keeps no board, and so cannot be followed.
FORMULA = """\
import sys
n, m, t, *cells = sys.stdin.read().split()
n, m, t = int(n), int(m), int(t)
print(sum((1 + (at - t) % m) * ((int(v) + t * (at // m + 1)) % 10) for at, v in enumerate(cells)))
"""


def line_of(source, mark):
    return next(n for n, line in enumerate(source.splitlines(), 1) if line.endswith(f" {mark}"))

import subprocess
from dataclasses import replace

import pytest

from judge.building.build import rebuild
from judge.building.templates import fill_all
from judge.languages.c import C
from tests.bench import SETTINGS, prepared
from tests.languages.test_watching_java import Log
from tests.toolchains import need

STATE = r"""#include <algorithm>
#include <cstdio>
#include <cstring>
#include <deque>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
struct Shark { int r, speed; double weight;
    void dive() { r += 10; } // dive
    bool operator<(const Shark &other) const { return r > other.r; }
};
int room[2][3], big[500][500], score, line[3]; /* 점수 */
vector<Shark> sharks;
deque<int> grid[1][2];
void flood(int *row) { fill(row, row + 3, 7); } // fill
int five() { int unrelated[] = {1}; unrelated[0]++; return 5; }
void descend(vector<int> path, int depth) {
    if (depth < 2) descend({depth + 5}, depth + 1);
    if (depth == 0) path[0]++; // after recursion
}
int main() {
    freopen("input.txt", "r", stdin);
    scanf("%d", &score); // read
    room[0][1] = five(); // call
    flood(room[1]);
    memcpy(room[0] + 2, room[1], sizeof(int)); // copy
    big[100][100] = big[499][0] = 1;
    rep(i, 3) sharks.push_back({i, 4, 0.5}); // add
    sort(sharks.begin(), sharks.end()); // sort
    sharks.pop_back(); // pop
    sharks[0].dive();
    for (auto &each : sharks) each.speed++; // alias
    grid[0][1].push_front(6); // deque
    string gear = "10";
    swap(gear[0], gear[1]); // swap
    map<pair<int, int>, tuple<int, long long>> seats;
    get<1>(seats[{4, -1}]) = 1LL << 40; // map
    set<int> seen = {4, 9};
    seen.erase(4); // set
    auto mark = [&](int at) { line[at] = -2; }; // lambda
    mark(2);
    descend({1}, 0);
    queue<int> busy;
    for (int i = 0; i < 9000; i++) { busy.push(i); busy.pop(); }
    printf("%d", score + 41);
    room[1][0] = 8; // last
    exit(3);
}
"""

PLAIN_C = r"""#include <stdio.h>
typedef struct { int r; char seen[2]; } Fish;
struct Tank { Fish fish[2]; unsigned flag : 1; } tank;
int map[3][3], total;
int sum(int n) {
    int cells[n][n];
    for (int i = 0; i < n; i++) cells[i][i] = i; // sized at run time
    return cells[n - 1][n - 1];
}
int main(void) {
    int n = 2, *cell = &map[1][2];
    if (n > 5) goto done;
    int skipped = 1;
    switch (n) { case 1: n++; case 2: if (n) total += sum(2); else total--; break; default:; }
    do total += sum(3); while (0); // total
    *cell = skipped + 3; // pointer
    tank.fish[1].seen[1] = 'x'; // field
done:
    printf("%d", total), fflush(stdout);
    return *(volatile int *)0;
}
"""

LONG = """int board[2];
int main() {
    int shared = 1;
    board[0] = 1; // kept
#define shared (shared + 0)
    { struct Local { int x; } local = {2}; board[1] = local.x; }
    for (int i = 0; i < 9000000; i++) board[0] = shared;
    return board[1];
}
"""


def watched(bench, program, recipe=None):
    built = rebuild(program, C.watch(recipe or program.recipe), bench.runner)
    outcome = bench.runner.run(replace(built.command(20, 256), whole_stderr=True), b"1\n")
    return outcome, Log(outcome.stderr)


def line_of(comment, text=STATE):
    return text[: text.index(f"// {comment}\n")].count("\n") + 1


@pytest.fixture(scope="module", params=[("gcc", "g++"), ("clang", "clang++")], ids=min)
def settings(request):
    need(*request.param)
    return replace(SETTINGS, toolchains=dict(zip(("gcc", "g++"), request.param, strict=True)))


@pytest.fixture(scope="module")
def state(bench, settings):
    program = bench.program("cpp", STATE, settings=settings)
    hooked = C.hook_files(program.recipe)
    return watched(bench, program, replace(hooked, run_env={**hooked.run_env, "JUDGE_INPUT": "1"}))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "index", "value", "comment"),
    [
        ("score", (), 1, "read"),
        ("room[][]", (0, 1), 5, "call"),
        ("room[][]", (1, 2), 7, "fill"),
        ("room[][]", (0, 2), 7, "copy"),
        ("room[][]", (1, 0), 8, "last"),
        ("sharks.#", (), 2, "pop"),
        ("sharks[].r", (0,), 12, "dive"),
        ("sharks[].r", (1,), 1, "add"),
        ("sharks[].speed", (1,), 5, "alias"),
        ("grid[][][]", (0, 1, 0), 6, "deque"),
        ("main:gear[]", (0,), ord("0"), "swap"),
        ("main:seats[][].1", (4, -1), 1 << 40, "map"),
        ("main:seen.#", (), 1, "set"),
        ("line[]", (2,), -2, "lambda"),
        ("descend:path[]", (0,), 2, "after recursion"),
    ],
)
def test_a_write_shows_in_its_variable_with_its_line(state, name, index, value, comment):
    assert state[1].cells[name][index] == (value, line_of(comment))


@pytest.mark.slow
def test_what_is_gone_unwritten_or_too_busy_is_left_out(state):
    _, log = state
    assert log.values("main:seen[]") == {(9,): 1}
    assert log.values("sharks[].r") == {(0,): 12, (1,): 1}
    assert log.values("grid[][].#") == {(0, 1): 1}
    assert log.values("big[][]") == {(100, 100): 1}
    assert log.lost == {"main:busy.#", "main:busy[]"}
    assert not {"main:i", "sharks[].weight"} & set(log.cells)


@pytest.mark.slow
def test_the_log_outlives_a_redirect_and_an_exit(state):
    outcome, log = state
    assert (outcome.stdout, outcome.exit_code, log.ending) == (b"42", 3, "end")
    assert log.functions[line_of("fill")] == ["flood"]
    assert {line_of("dive"), line_of("last") + 1} <= log.ran


@pytest.mark.slow
def test_c_behaves_the_same_up_to_its_crash(bench, settings):
    program = bench.program("c", PLAIN_C, settings=settings)
    plain, (outcome, log) = bench.run(program), watched(bench, program)
    assert (outcome.stdout, outcome.exit_code, log.ending) == (b"3", plain.exit_code, "end")
    assert log.cells["total"] == {(): (3, line_of("total", PLAIN_C))}
    assert log.cells["map[][]"] == {(1, 2): (4, line_of("pointer", PLAIN_C))}
    assert log.cells["tank.fish[].seen[]"] == {(1, 1): (ord("x"), line_of("field", PLAIN_C))}
    assert log.values("sum:cells[][]") == {(1, 1): 1, (2, 2): 2}


@pytest.mark.slow
def test_a_long_run_ends_full_and_goes_on(bench):
    outcome, log = watched(bench, bench.program("cpp", LONG))
    assert (outcome.exit_code, log.ending) == (2, "full")
    assert log.cells["board[]"][0,] == (1, line_of("kept", LONG))


@pytest.mark.slow
def test_mingw_builds_it(tmp_path):
    need(mingw := "x86_64-w64-mingw32-g++")
    recipe = C.watch(prepared(STATE, platform="windows"))
    (tmp_path / "main.cpp").write_text(recipe.text, encoding="utf-8")
    values = {"g++": mingw, "source": "main.cpp", "program": "main.exe"}
    subprocess.run(fill_all(recipe.build, values), cwd=tmp_path, check=True)
    assert b"judge-watch" in (tmp_path / "main.exe").read_bytes()


@pytest.mark.parametrize("text", [STATE, PLAIN_C, LONG], ids=["state", "c", "long"])
def test_every_line_keeps_its_number(text):
    probed = C.watch(prepared(text, platform="linux")).text
    assert probed != text
    for before, after in zip(text.split("\n"), probed.split("\n"), strict=True):
        characters = iter(after)
        assert all(each in characters for each in before)


def test_a_source_whose_main_is_hidden_is_not_watched():
    assert C.watch(prepared("#define GO int main() {}\nGO", platform="linux")) is None

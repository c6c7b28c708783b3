from dataclasses import replace
from textwrap import dedent

import pytest

from judge.building.build import rebuild
from judge.kit.language import Context, Recipe
from judge.languages.java import JAVA

STATE = """\
import java.io.*;
import java.util.*;
import static java.util.Arrays.fill;

public class Main {
    static class Shark { int r; final int speed; Shark next;
        Shark(int r, int speed) { this.r = r; this.speed = speed; }
        void dive() { r += 10; } // dive
    }
    static int[][] room = new int[2][3], big = new int[500][500];
    static List<Shark> sharks = new ArrayList<>();
    static Deque<Shark>[][] grid = new Deque[1][2];
    static int 점수;
    long turns;

    static void 채우기(int[] row) { fill(row, 7); } // fill
    static int five() { int[] unrelated = {1}; unrelated[0]++; return 5; }
    static void descend(int[] path, int depth) {
        if (depth < 2) descend(new int[] {depth + 5}, depth + 1);
        if (depth == 0) path[0]++; // after recursion
    }
    void play() { turns += 3; } // instance

    public static void main(String[] args) throws Exception {
        new BufferedReader(new FileReader("input.txt")).readLine();
        room[0][1] = five(); // call
        채우기(room[1]);
        System.arraycopy(room[1], 0, room[0], 2, 1); // copy
        big[109][109] = big[110][0] = 1;
        for (int i = 1; i <= 3; i++) sharks.add(new Shark(i, 0)); // add
        Shark alias = sharks.get(1);
        alias.next = alias;
        alias.r = 20; // alias
        for (Iterator<Shark> it = sharks.iterator(); it.hasNext();)
            if (it.next().r == 1) it.remove(); // iterator
        sharks.sort((a, b) -> { return a.r - b.r; }); // sort
        grid[0][1] = new ArrayDeque<>(sharks);
        sharks.get(0).dive();
        Shark[] tank = {alias, alias};
        tank[0] = null; // null
        StringBuilder[] gears = {new StringBuilder("10")};
        gears[0].reverse(); // reverse
        Map<Integer, java.awt.Point> seats = new HashMap<>();
        seats.put(40, new java.awt.Point(1, 2));
        seats.get(40).y--; // point
        Set<Integer> seen = new TreeSet<>(Arrays.asList(4, 9));
        seen.remove(4); // set
        int[] line = {1, 2}, next = {1};
        line = next; // swap
        room[0][0] = -Main.점수++; // score
        descend(new int[] {1}, 0);
        new Main().play();
        Queue<Integer> queue = new LinkedList<>();
        for (int i = 0; i < 9000; i++) { queue.add(i); queue.poll(); }
        System.out.println(42);
        System.out.close();
        System.err.close();
        room[1][0] = 8; // last
        System.exit(3);
    }
}
"""

SYNTAX = """\
package odd.place;
import java.util.*;
import java.util.function.*;

public class Main {
    enum Way { UP { int turn() { return++turns; } }, DOWN;
        static int turns; int turn() { return 0; } }
    interface Limits { int[] MOST = {1}; default void raise() { MOST[0]++; } }
    static class Base { int n; Base(int n) { this.n = n; } Base() { this(1); n++; } }
    static class Heir extends Base { Heir() { super(); n++; super.n++; } }
    class Inner { static final int ONE = 1; void bump() { own++; Main.this.own++; } }
    static final int[] LATE;
    static { LATE = new int[1]; }
    static int total;
    int own;

    static int forever(int... values) { while (true) { if (values[0]-- < 0) return 1; } }
    static String kind(char c) { return "char"; }
    static String kind(Object o) { return "object"; }

    public static void main(String[] args) {
        final int blank; int later, cells[] = {0, 0};
        if (args.length > 0) blank = 1; else if (total > 0) blank = 2; else blank = 3;
        outer: for (;;) for (int total = 0; ; total++) { if (total < 2) continue; break outer; }
        do later = 1; while (false);
        for (; later < 3; later++);
        switch (blank) { case 1: int shared = 1;
            case 3: shared = 2; later += shared; break; default: }
        List<Integer> list = new ArrayList<>(Arrays.asList(7, 8, 9));
        int index = 0; char c = 'a'; byte small = 1; double half = 1;
        list.remove(index++);
        (cells[1])++;
        Consumer<Integer> add = total -> list.add(total += 1), quiet = x -> list.add(0, x);
        add.accept(1); quiet.accept(blank);
        new Runnable() { int runs; public void run() { runs++; cells[0]++; } }.run();
        try { cells[later] = 1; } catch (RuntimeException total) { total = null; }
        new Main().new Inner().bump();
        System.out.println(list + kind(c++) + (small += 1) + (half /= 2) + (char) index++ + later);
        System.out.println(Way.UP.turn() + " " + new Heir().n + forever(2) + cells[0] + cells[1]);
        total = 6;
        cells[-1] = 0;
    }
}
"""

RECENT = """\
public class Main {
    record Place(int r, int c) { Place { r = Math.abs(r); } }
    static int turns;
    public static void main(String[] args) {
        var places = new Place[1];
        places[0] = switch (turns) { case 0 -> { int r = -2; yield new Place(r, 1); }
            default -> null; };
        switch (turns) { case 0 -> turns++; case 1 -> { return; } default -> throw new Error(); }
        Object some = places[0];
        if (some instanceof Place turns) turns = null;
        int[][] busy = new int[60][60];
        for (int i = 0; i < 5_000_000; i++) busy[i % 60][0] = 0;
        System.out.println(turns);
    }
}
"""


class Log:
    """The last state of each series: for each cell, its value and the line that wrote it."""

    def __init__(self, stderr):
        *records, self.ending = stderr.decode().split("\njudge-watch\n")[1].splitlines()
        self.cells, self.lost, self.ran, self.functions = {}, set(), set(), {}
        names, line = {}, None
        for head, *rest in map(str.split, records):
            if head == "v":
                names[rest[0]], self.cells[rest[1]] = rest[1], {}
            elif head == "@":
                line = int(rest[0])
                self.functions[line] = rest[1:]
            elif head == "r":
                self.ran.update(map(int, rest))
            elif head == "lost":
                self.lost.add(names[rest[0]])
            else:
                cells, index = self.cells[names[head]], tuple(map(int, rest[1:]))
                for each in [each for each in cells if each[: len(index)] == index]:
                    del cells[each]
                if rest[0] != "_":
                    cells[index] = int(rest[0]), line

    def values(self, name):
        return {index: value for index, (value, _) in self.cells[name].items()}


def watched(bench, program, recipe=None):
    built = rebuild(program, JAVA.watch(recipe or program.recipe), bench.runner)
    outcome = bench.runner.run(replace(built.command(20, 256), whole_stderr=True), b"1\n")
    return outcome, Log(outcome.stderr)


def line_of(comment):
    return STATE[: STATE.index(f"// {comment}\n")].count("\n") + 1


@pytest.fixture(scope="module")
def state(bench):
    program = bench.program("java", STATE)
    hooked = JAVA.hook_files(program.recipe)
    return watched(bench, program, replace(hooked, run_env={**hooked.run_env, "JUDGE_INPUT": "1"}))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "index", "value", "comment"),
    [
        ("room[][]", (0, 1), 5, "call"),
        ("room[][]", (1, 2), 7, "fill"),
        ("room[][]", (0, 2), 7, "copy"),
        ("room[][]", (1, 0), 8, "last"),
        ("sharks.#", (), 2, "iterator"),
        ("sharks[].r", (1,), 20, "sort"),
        ("sharks[].speed", (1,), 0, "add"),
        ("main:alias.r", (), 20, "alias"),
        ("grid[][][].r", (0, 1, 0), 13, "dive"),
        ("main:gears[][]", (0, 0), ord("0"), "reverse"),
        ("main:seats[].y", (40,), 1, "point"),
        ("main:seen.#", (), 1, "set"),
        ("점수", (), 1, "score"),
        ("descend:path[]", (0,), 2, "after recursion"),
        ("turns", (), 3, "instance"),
    ],
)
def test_a_write_shows_in_its_variable_with_its_line(state, name, index, value, comment):
    assert state[1].cells[name][index] == (value, line_of(comment))


@pytest.mark.slow
def test_what_is_gone_unwritten_or_too_busy_is_left_out(state):
    _, log = state
    assert log.values("main:tank[].r") == {(1,): 20}
    assert log.values("main:line[]") == {(0,): 1}
    assert log.values("main:seen[]") == {(9,): 1}
    assert log.values("grid[][].#") == {(0, 1): 2}
    assert log.values("big[][]") == {(109, 109): 1}
    assert log.lost == {"main:queue.#", "main:queue[]"}
    assert "main:i" not in log.cells


@pytest.mark.slow
def test_the_log_outlives_a_redirect_closed_streams_and_an_exit(state):
    outcome, log = state
    assert (outcome.stdout.strip(), outcome.exit_code, log.ending) == (b"42", 3, "end")
    assert log.functions[line_of("fill")] == ["채우기"]
    assert {line_of("dive"), line_of("last") + 1} <= log.ran


@pytest.mark.slow
def test_unusual_code_behaves_the_same_up_to_its_crash(bench):
    program = bench.program("java", SYNTAX)
    plain, (outcome, log) = bench.run(program), watched(bench, program)
    assert (outcome.stdout, outcome.exit_code) == (plain.stdout, 1)
    assert outcome.stderr.startswith(plain.stderr)
    assert (log.values("total"), log.values("own"), log.ending) == ({(): 6}, {(): 2}, "end")
    assert log.values("main:cells[]") == {(0,): 1, (1,): 1}


@pytest.mark.slow
def test_recent_syntax_is_watched_and_a_long_run_ends_full(bench):
    if "javac 1." in (version := bench.program("java", SYNTAX).toolchain) or version < "javac 17":
        pytest.skip("needs Java 17")
    outcome, log = watched(bench, bench.program("java", RECENT))
    assert (outcome.stdout.strip(), log.ending) == (b"1", "full")
    assert log.cells["main:places[].r"] == {(0,): (2, 6)}
    assert log.cells["turns"] == {(): (1, 8)}


def recipe_of(text):
    context = Context(name="Main.java", platform="linux", version="")
    return Recipe(context=context, text=dedent(text), file="Main.java", build=(), run=())


@pytest.mark.parametrize("text", [STATE, SYNTAX, RECENT], ids=["state", "syntax", "recent"])
def test_every_line_keeps_its_number(text):
    probed = JAVA.watch(recipe_of(text)).text
    assert probed != text
    for before, after in zip(text.split("\n"), probed.split("\n"), strict=True):
        characters = iter(after)
        assert all(each in characters for each in before)


@pytest.mark.parametrize("body", ["int x = ;", "int x = " + "1 + " * 3000 + "1;"], ids=len)
def test_a_source_that_cannot_be_parsed_is_not_watched(body):
    assert JAVA.watch(recipe_of(f"class Main {{ void main() {{ {body} }} }}")) is None

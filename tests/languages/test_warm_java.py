"""A Java solution does in a resident what it does in a fresh process, input after input."""

from dataclasses import replace

import pytest

from judge.building.build import CompileFailure, build
from judge.building.residents import WarmCompilers
from judge.building.source import source_from_bytes
from tests.bench import LANGUAGES, SETTINGS, SUMS, need_language
from tests.languages.warm import INPUTS, assert_agree, fresh_and_warm

pytestmark = pytest.mark.slow

READ = "Scanner in = new Scanner(System.in); int a = in.nextInt(), b = in.nextInt();"
FITTING = {
    "static state": (
        READ + 'seen.add(a); System.out.println(seen + " " + (Inner.calls += b));',
        "static List<Integer> seen = new ArrayList<>(); static class Inner { static int calls; }",
    ),
    "large static arrays": (
        READ + "System.out.println(table[99999][80] += a);",
        "static int[][] table = new int[100000][100];",
    ),
    "constants of every kind": (
        READ + 'Runnable r = () -> System.out.println(a * 12345678901L + 0.5 + "합" + 1.5f);'
        "r.run(); Arrays.asList(a, b).forEach(System.out::println);",
        "",
    ),
    "threads": (
        "new Thread(null, () -> {" + READ + "try { Thread.sleep(80); } catch (Exception e) {}"
        'System.out.println(a); }, "big", 1 << 26).start();',
        "",
    ),
    "a thread that crashes": (
        READ + "System.out.println(a); new Thread(() -> { int x = 1 / (a - 3); }).start();",
        "",
    ),
    "thread local": (
        READ + "local.set(local.get() + a); System.out.println(local.get());",
        "static ThreadLocal<Integer> local = ThreadLocal.withInitial(() -> 0);",
    ),
    "System.exit": (READ + "System.out.println(a); System.exit(a == 3 ? 7 : 0);", ""),
    "System.exit in try": (
        READ + "try { System.out.println(a); System.exit(0); } catch (Throwable t) {"
        'System.out.println("caught"); } finally { System.out.println("finally"); }',
        "",
    ),
    "System.exit in a thread": (
        "new Thread(() -> {" + READ + "System.out.println(a); System.exit(0); }).start();",
        "",
    ),
    "System.exit in an initialiser": ("", "static { System.out.println(1); System.exit(0); }"),
    "closed streams": (
        "try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in));"
        "PrintWriter out = new PrintWriter(System.out)) { out.println(in.readLine()); }",
        "",
    ),
    "unflushed": (READ + "new PrintWriter(System.out).println(a); System.out.write(65);", ""),
    "replaced streams": (
        READ + "System.out.println(a); System.setIn(null); System.setOut(System.err);",
        "",
    ),
    "FileDescriptor.in": (
        "System.out.println(new Scanner(new FileInputStream(FileDescriptor.in)).nextInt());",
        "",
    ),
    "crash": (READ + "System.out.println(b / (a - 3));", ""),
    "stack overflow": (
        READ + "System.out.println(f(a));",
        "static int f(int n) { return n == 3 ? f(n) + 1 : n; }",
    ),
    "scratch": (READ + 'System.out.println(new File("note").createNewFile());', ""),
}
LEAVING_A_THREAD = {
    "daemon": "t.setDaemon(true); t.start();",
    "System.exit": "t.start(); System.exit(0);",
}
UNFIT = (
    'System.setProperty("a", "b");',
    "Locale.setDefault(Locale.GERMANY);",
    "Runtime.getRuntime().addShutdownHook(new Thread());",
    "Runtime.getRuntime().halt(0);",
    "new FileOutputStream(FileDescriptor.out).write(65);",
    'new FileReader("/dev/stdin").read();',
)


def java(bench, body, members="", **rules):
    head = "import java.io.*; import java.util.*; public class Main {"
    main = f"public static void main(String[] args) throws Exception {{ {body} }}"
    return bench.program("java", f"{head} {members} {main} }}", **rules)


@pytest.mark.parametrize("name", FITTING)
def test_it_runs_warm_and_alike(bench, name):
    assert assert_agree(bench, java(bench, *FITTING[name], stack_mb=8)) == len(INPUTS)


@pytest.mark.parametrize("name", LEAVING_A_THREAD)
def test_a_thread_that_lives_on_reaches_no_later_input(bench, name):
    late = "try { Thread.sleep(3000); } catch (Exception e) {} System.out.println(0);"
    body = f"{READ} System.out.println(a); Thread t = new Thread(() -> {{ {late} }});"
    assert 0 < assert_agree(bench, java(bench, body + LEAVING_A_THREAD[name])) < len(INPUTS)


def test_what_outlasts_a_class_loader_is_not_run_warm(bench):
    program = java(bench, "")
    recipes = [replace(program.recipe, text=text) for text in UNFIT]
    assert program.language.warm(program.recipe)
    assert not any(map(program.language.warm, recipes))


def test_an_endless_loop_costs_only_its_own_input(bench):
    program = java(bench, READ + "while (a == 3) b++; System.out.println(a);")
    for data, (fresh, warm) in zip(INPUTS, fresh_and_warm(bench, program, 1.5), strict=True):
        assert (warm is None) == bool(fresh.exceeded) == data.startswith(b"3")


def test_a_class_in_a_package_and_with_a_korean_name(bench):
    text = SUMS["java"].replace("Main", "풀이").replace("// 합", "package a.b; // a.b.풀이")
    text = text.replace("System.out", "a.b.풀이.class.getName(); System.out")
    assert assert_agree(bench, bench.program("java", text)) == len(INPUTS)


def test_the_resident_compiler_makes_the_same_classes_and_leaves_errors_to_javac(
    bench, tmp_path, monkeypatch
):
    need_language(LANGUAGES["java"])
    compilers, made = WarmCompilers(), []

    def warm(compiler, recipe):
        made.append(compilers(compiler, recipe))
        return made[-1]

    def built(text, home, way):
        monkeypatch.setenv("JUDGE_HOME", str(tmp_path / home))
        source = source_from_bytes("a.java", text.encode())
        result = build(source, LANGUAGES["java"], bench.runner, SETTINGS, warm=way)
        if isinstance(result, CompileFailure):
            return result
        return {path.name: path.read_bytes() for path in result.folder.glob("*.class")}

    with_helper = SUMS["java"] + "class 도우미 { static int one = 1; }"
    needs_helper = SUMS["java"].replace("in.nextInt() +", "도우미.one +")
    try:
        for text in (with_helper, needs_helper, SUMS["java"]):
            assert built(text, "warm", warm) == built(text, "cold", None)
    finally:
        compilers.close()
    assert set(made[0]) == {"Main.class", "도우미.class"} and made[1] is None
    assert set(made[-1]) == {"Main.class"}

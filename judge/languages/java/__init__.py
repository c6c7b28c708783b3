from judge.kit.language import Allowance, Language, Platform, Probe, Tool
from judge.languages.java import classes, debugging, faults, files, habits, source, warm, watching
from judge.languages.java.harness import HARNESS

_INSTALL: dict[Platform, str] = {
    "linux": "sudo apt install default-jdk  (Fedora: sudo dnf install java-latest-openjdk-devel)",
    "macos": "brew install --cask temurin",
    "windows": "winget install EclipseAdoptium.Temurin.21.JDK",
}
_HOME = r"java\.home = (.+)"

# Not public, or javac would want the file to be named Main.java.
_STARTER = """\
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    }
}
"""
_LOOP = """\
        int T = Integer.parseInt(reader.readLine().trim());
        for (int tc = 1; tc <= T; tc++) {
            long answer = 0;

            System.out.println("#" + tc + " " + answer);
        }
"""

JAVA = Language(
    id="java",
    name="Java",
    extensions=(".java",),
    tools=(
        Tool(
            "javac",
            install=_INSTALL,
            version=Probe(("-version",), r"(javac \d.*)"),
            locate=Probe(("-J-XshowSettings:properties", "-version"), _HOME),
        ),
        Tool(
            "java",
            install=_INSTALL,
            version=Probe(("-version",), r'(.* version ".*)'),
            locate=Probe(("-XshowSettings:properties", "-version"), _HOME),
        ),
    ),
    # Inline concatenation spares every run the linking of method handles at its first "a" + b.
    build=(
        "{javac} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xss64m"
        " -J-Xmx1g -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8"
        " -encoding UTF-8 -proc:none -nowarn -XDstringConcat=inline -d . {source}"
    ),
    # The JVM's own warnings would otherwise go to stdout, and be taken for a wrong answer.
    # With reserved stack pages, an overflow takes as much memory again to report. A fifth of the
    # heap is young: much less slows a long queue down, and more leaves no room for a large array.
    run=(
        "{java} -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable -XX:+DisplayVMOutputToStderr"
        " -XX:+UseSerialGC -XX:-UsePerfData -Xss{stack_mb}m -Xmx{memory_mb}m"
        " -XX:StackReservedPages=0 -XX:NewRatio=4 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8"
        " -Dstderr.encoding=UTF-8 -Duser.language=en -DONLINE_JUDGE=1 -cp {folder}"
    ),
    # Without a UTF-8 locale, the JVM cannot open a path or a class with a Korean name.
    build_env={"LC_ALL": "C.UTF-8"},
    run_env={"LC_ALL": "C.UTF-8"},
    time=Allowance(2, 1),
    memory=Allowance(2, 16),
    headroom_mb=96,
    runtime_stack_mb=512,
    starter=_STARTER,
    cases_starter=_STARTER.replace("Main", "Solution").replace("in));\n\n", "in));\n" + _LOOP),
    harness=HARNESS,
    former_starters=(_STARTER.replace("class", "public class"),),
    self_test=source.SELF_TEST,
    out_of_memory=r"^Exception.* java\.lang\.OutOfMemoryError(?!: unable to create)",
    launch_failure=(
        r"\A\s*Error(?: occurred during initialization of|: Could not (?:create the|find or load))"
    ),
    literals=classes.LITERALS,
    debug=debugging.debug,
    imports=source.imports,
    prepare=source.prepare,
    repair=source.repair,
    explain_build=faults.explain_build,
    explain_crash=faults.explain_crash,
    hook_files=files.hook,
    watch=watching.watch,
    suspects=habits.suspects,
    warm=warm.warm,
    warm_build=warm.warm_build,
)

// The hook on the files that Java opens: see Language.hook_files.
package judge_files;

import java.io.*;
import java.nio.file.*;

public class Hook {
    static final Path INPUT = Paths.get("judge.in"), OUTPUT = Paths.get("judge.out");

    /** A path of the same type that leads to a copy of the stream, or else what was given. */
    @SuppressWarnings("unchecked")
    public static <T> T path(int line, boolean writes, T path) {
        boolean named = path instanceof String || path instanceof File || path instanceof Path;
        if (!named || !serves(path.toString().replace('\\', '/'), writes, line)) return path;
        Path copy = writes ? OUTPUT : INPUT;
        try {
            if (!Files.exists(copy)) make(writes);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return (T) (path instanceof Path ? copy : path instanceof File ? copy.toFile() : copy.toString());
    }

    /** To a Scanner, a string is the text itself. */
    public static <T> T scanned(int line, boolean writes, T source) {
        return source instanceof String ? source : path(line, writes, source);
    }

    public static InputStream resource(int line, String name) {
        return serves(name, false, line) ? new FileInputStream(FileDescriptor.in) : null;
    }

    static boolean serves(String path, boolean writes, int line) {
        boolean standard = path.matches(writes ? ".*dev/(stdout|fd/1)" : ".*dev/(stdin|fd/0)");
        boolean own = !writes && !new File(path).isAbsolute() && new File(path).exists();
        if (own || !standard && path.matches("/(dev|proc|sys)/.*")) return false;
        if (System.getenv("JUDGE_REPORT") != null)
            new PrintStream(new FileOutputStream(FileDescriptor.err))
                .print("\njudge-opens " + (writes ? "w " : "r ") + line + " " + path + "\n");
        if (writes) return standard || ("" + line).equals(System.getenv("JUDGE_OUTPUT"));
        return standard || System.getenv("JUDGE_INPUT") != null;
    }

    static void make(boolean writes) throws IOException {
        if (writes) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try {
                    Files.copy(OUTPUT, new FileOutputStream(FileDescriptor.out));
                } catch (IOException error) {
                    throw new UncheckedIOException(error);
                }
            }));
        } else {
            FileInputStream input = new FileInputStream(FileDescriptor.in);
            input.getChannel().position(0);
            Files.copy(input, INPUT);
            input.getChannel().position(0); // A reader made before System.setIn still reads this.
        }
    }
}

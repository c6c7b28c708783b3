// Runs a solution on one input after another: see Language.warm.
package judge_warm;

import java.io.*;
import java.lang.reflect.Method;
import java.nio.file.Files;

public final class Runs implements Runnable {
    private static final int MOST_OUTPUT = 8 << 20;
    private static final int MOST_GARBAGE = 32 << 20;
    private static final long PARTING_MILLIS = 50;
    private static final ThreadGroup threads = new ThreadGroup("main");
    private static final File INPUT = new File(".stdin");
    private static volatile Runs current;

    /** Stands in for FileDescriptor.in. */
    public static FileDescriptor in;

    private final String mainClass;
    private final Sink output = new Sink();
    private volatile int code;

    private Runs(String mainClass) {
        this.mainClass = mainClass;
    }

    /** Stands in for System.exit. Whatever is printed as the thread unwinds comes too late. */
    public static void exit(int code) {
        Runs run = current;
        if (!run.output.ended) run.code = code;
        run.output.ended = true;
        throw new Error();
    }

    public static void main(String[] args) throws Exception {
        Loader.read(new File(args[0]), "");
        new Runs(args[1]).mainMethod(); // One that only a recent launcher would start ends here.
        Wire wire = new Wire();
        for (byte[] input; (input = wire.next()) != null; Wire.empty(new File("."))) {
            Runs run = current = new Runs(args[1]);
            try (InputStream stdin = opened(input)) {
                run.start(stdin);
                boolean alone = run.waitForThreads();
                wire.answer(run.code, run.output.bytes.toByteArray());
                if (!alone) break;
            }
            collect();
        }
        Runtime.getRuntime().halt(0);
    }

    /** A young collection takes every old loader's static arrays for live, and copies them all. */
    private static void collect() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() > MOST_GARBAGE) System.gc();
    }

    private static InputStream opened(byte[] input) throws IOException {
        if (!Loader.readsDescriptor) return new ByteArrayInputStream(input);
        FileInputStream file = new FileInputStream(Files.write(INPUT.toPath(), input).toFile());
        in = file.getFD();
        return file;
    }

    private void start(InputStream stdin) throws IOException {
        Sink errors = new Sink();
        System.setIn(new BufferedInputStream(stdin));
        // As the real one, it loses a byte that is written alone and never flushed.
        System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
        System.setErr(new PrintStream(errors));
        new Thread(threads, this, "main").start();
    }

    @Override
    public void run() {
        try {
            mainMethod().invoke(null, (Object) new String[0]);
        } catch (Throwable crash) {
            if (!output.ended) code = 1;
        }
    }

    private Method mainMethod() throws ReflectiveOperationException {
        Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
        if (!java.lang.reflect.Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException();
        main.setAccessible(true);
        return main;
    }

    /** Until the JVM would have ended. False if a thread lives on, into the next input. */
    private boolean waitForThreads() throws InterruptedException {
        Thread[] living = new Thread[256];
        while (true) {
            int count = threads.enumerate(living), at = 0;
            while (at < count && living[at].isDaemon()) at++;
            if (at == count) return count == 0;
            boolean exited = output.ended;
            living[at].join(PARTING_MILLIS);
            if (exited && living[at].isAlive()) return false;
        }
    }

    private static final class Sink extends OutputStream {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        volatile boolean ended;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] data, int start, int length) {
            if (bytes.size() > MOST_OUTPUT) Runtime.getRuntime().halt(0);
            if (!ended) bytes.write(data, start, length);
        }
    }
}

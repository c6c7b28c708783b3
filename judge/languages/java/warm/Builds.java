// javac, for one source after another: see Language.warm_build.
package judge_warm;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.zip.*;
import javax.tools.*;

public final class Builds implements Runnable {
    private static final File FOLDER = new File(".");

    public static void main(String[] args) {
        new Thread(null, new Builds(), "javac", 64 << 20).start();
    }

    @Override
    public void run() {
        try {
            JavaCompiler javac = Objects.requireNonNull(ToolProvider.getSystemJavaCompiler());
            Wire wire = new Wire();
            for (byte[] request; (request = wire.next()) != null; Wire.empty(FOLDER)) {
                unpack(request);
                OutputStream unread = new ByteArrayOutputStream();
                int code = javac.run(null, unread, unread, arguments());
                ByteArrayOutputStream made = new ByteArrayOutputStream();
                try (ZipOutputStream zip = new ZipOutputStream(made)) {
                    pack(FOLDER, "", zip);
                }
                wire.answer(code, made.toByteArray());
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static String[] arguments() throws IOException {
        // Without a class path of its own, a solution would see this program's classes.
        List<String> arguments = new ArrayList<>(Arrays.asList("-cp", "."));
        List<String> words = Files.readAllLines(Paths.get(".command"));
        for (String word : words.subList(1, words.size())) if (!word.startsWith("-J")) arguments.add(word);
        return arguments.toArray(new String[0]);
    }

    private static void unpack(byte[] request) throws IOException {
        ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(request));
        for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
            File file = new File(FOLDER, entry.getName());
            file.getParentFile().mkdirs();
            Files.copy(zip, file.toPath());
        }
    }

    private static void pack(File folder, String prefix, ZipOutputStream zip) throws IOException {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()) pack(file, prefix + file.getName() + "/", zip);
            else if (file.getName().endsWith(".class")) {
                zip.putNextEntry(new ZipEntry(prefix + file.getName()));
                Files.copy(file.toPath(), zip);
            }
        }
    }
}

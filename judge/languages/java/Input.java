// For judge debug. The program opens its own input, as VS Code cannot redirect Java's.
package judge_files;

import java.io.*;

public class Input {
    public static FileDescriptor in;

    public static boolean open(String name) {
        try {
            FileInputStream stream = new FileInputStream(name);
            in = stream.getFD();
            System.setIn(new BufferedInputStream(stream));
            return true;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}

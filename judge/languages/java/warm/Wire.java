// The resident's end of the conversation: see judge.kit.Resident. All of this runs on Java 8.
package judge_warm;

import java.io.*;

final class Wire {
    private final DataInputStream requests =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in), 1 << 16));
    private final OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));

    Wire() throws IOException {
        replies.write("ready\n".getBytes("UTF-8"));
        replies.flush();
    }

    /** Null at the end. */
    byte[] next() throws IOException {
        int size = 0;
        for (int digit = requests.read(); digit != '\n'; digit = requests.read()) {
            if (digit < 0) return null;
            size = size * 10 + digit - '0';
        }
        byte[] input = new byte[size];
        requests.readFully(input);
        return input;
    }

    void answer(int code, byte[] output) throws IOException {
        replies.write((code + " " + output.length + "\n").getBytes("UTF-8"));
        replies.write(output);
        replies.flush();
    }

    static void empty(File folder) throws IOException {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()) empty(file);
            if (!file.delete()) throw new IOException(file.toString());
        }
    }
}

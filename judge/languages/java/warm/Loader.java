// A solution's classes, defined anew for each input so that no static field lasts.
package judge_warm;

import java.io.*;
import java.nio.file.Files;
import java.util.*;

final class Loader extends ClassLoader {
    private static final Map<String, byte[]> classes = new HashMap<>();
    /** The members that would reach this process's own, and that Runs has a stand-in for. */
    private static final List<String> REPLACED = Arrays.asList("java/lang/System.exit", "java/io/FileDescriptor.in");
    static boolean readsDescriptor;

    Loader() {
        super(getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.equals(Runs.class.getName())) return Runs.class;
        byte[] code = classes.get(name);
        if (code == null) return super.loadClass(name, resolve);
        synchronized (this) {
            Class<?> known = findLoadedClass(name);
            return known != null ? known : defineClass(name, code, 0, code.length);
        }
    }

    static void read(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) read(file, name + ".");
            else if (name.endsWith(".class"))
                classes.put(name.substring(0, name.length() - 6), rewired(Files.readAllBytes(file.toPath())));
        }
    }

    /** Adds Runs to the constant pool (JVMS 4.4), and points the replaced members at it. */
    private static byte[] rewired(byte[] code) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(code, 8, code.length));
        int count = in.readUnsignedShort();
        int[] tag = new int[count], at = new int[count], first = new int[count], second = new int[count];
        String[] text = new String[count];
        for (int i = 1; i < count; i++) {
            tag[i] = in.readUnsignedByte();
            at[i] = code.length - in.available();
            switch (tag[i]) {
                case 1: text[i] = in.readUTF(); break;
                case 5: case 6: in.readLong(); i++; break;
                case 7: case 8: case 16: case 19: case 20: first[i] = in.readUnsignedShort(); break;
                case 15: in.skipBytes(3); break;
                default: first[i] = in.readUnsignedShort(); second[i] = in.readUnsignedShort();
            }
        }
        for (int i = 1; i < count; i++) {
            boolean field = tag[i] == 9, method = tag[i] == 10;
            if ((field || method) && REPLACED.contains(text[first[first[i]]] + "." + text[first[second[i]]])) {
                code[at[i]] = (byte) (count + 1 >> 8);
                code[at[i] + 1] = (byte) (count + 1);
                readsDescriptor |= field;
            }
        }
        int end = code.length - in.available();
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(whole);
        out.write(code, 0, 8);
        out.writeShort(count + 2);
        out.write(code, 10, end - 10);
        out.writeByte(1);
        out.writeUTF("judge_warm/Runs");
        out.writeByte(7);
        out.writeShort(count);
        out.write(code, end, code.length - end);
        return whole.toByteArray();
    }
}

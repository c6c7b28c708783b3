import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String next() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(reader.readLine());
        return words.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    static class Node {
        Node low, high;
        int count;
        long sum;
    }

    static Node root;
    static Map<String, Integer> number = new HashMap<>();
    static Map<Integer, String> owner = new HashMap<>();

    static void init() {}

    static void reset() {
        root = new Node();
        number.clear();
        owner.clear();
    }

    static void change(int v, int sign) {
        Node node = root;
        for (int bit = 29; bit >= 0; bit--) {
            if ((v >> bit & 1) == 0) node = node.low == null ? node.low = new Node() : node.low;
            else node = node.high == null ? node.high = new Node() : node.high;
            node.count += sign;
            node.sum += sign * v;
        }
    }

    static int assign(String name, int v) {
        if (number.containsKey(name) || owner.containsKey(v)) return 0;
        number.put(name, v);
        owner.put(v, name);
        change(v, 1);
        return 1;
    }

    static int vacate(String name) {
        Integer v = number.remove(name);
        if (v == null) return 0;
        owner.remove(v);
        change(v, -1);
        return v;
    }

    static String kth(int k) {
        if (k > number.size()) return "None";
        Node node = root;
        for (int bit = 29; bit >= 0; bit--) {
            int lower = node.low == null ? 0 : node.low.count;
            node = k > lower ? node.high : node.low;
            if (k > lower) k -= lower;
        }
        return owner.get((int) node.sum);
    }

    static long total(int k) {
        long found = 0;
        Node node = root;
        for (int bit = 29; bit >= 0 && node != null; bit--) {
            boolean high = ((k + 1) >> bit & 1) == 1;
            if (high && node.low != null) found += node.low.sum;
            node = high ? node.high : node.low;
        }
        return found;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        init();
        for (int left = q; left > 0; left--) {
            String command = next();
            if (command.equals("init")) {
                reset();
            } else if (command.equals("insert")) {
                String name = next();
                int v = nextInt();
                out.append(assign(name, v)).append('\n');
            } else if (command.equals("delete")) {
                String name = next();
                out.append(vacate(name)).append('\n');
            } else if (command.equals("rank")) {
                int k = nextInt();
                out.append(kth(k)).append('\n');
            } else if (command.equals("sum")) {
                int k = nextInt();
                out.append(total(k)).append('\n');
            }
        }
        System.out.print(out);
    }
}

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

    static class Customer {
        TreeMap<Long, String> jobs = new TreeMap<>();
        long top = Long.MAX_VALUE;
        int allowedFrom;
    }

    static Map<String, Customer> customers = new HashMap<>();
    static Set<String> waiting = new HashSet<>();
    static TreeSet<Integer> idle = new TreeSet<>();
    static Customer[] serving = new Customer[50001];
    static int[] began = new int[50001];

    static void request(int t, int p, String key) {
        if (!waiting.add(key)) return;
        Customer customer = customers.computeIfAbsent(key.split("/")[0], name -> new Customer());
        customer.jobs.put(p * 10000000L + t, key);
        customer.top = customer.jobs.firstKey();
    }

    static void init(int n, String opening) {
        for (int j = 1; j <= n; j++) idle.add(j);
        request(0, 1, opening);
    }

    static void dispatch(int t) {
        Customer best = new Customer();
        for (Customer each : customers.values())
            if (each.allowedFrom <= t && each.top < best.top) best = each;
        if (best.jobs.isEmpty() || idle.isEmpty()) return;
        int j = idle.pollFirst();
        waiting.remove(best.jobs.pollFirstEntry().getValue());
        best.top = best.jobs.isEmpty() ? Long.MAX_VALUE : best.jobs.firstKey();
        best.allowedFrom = Integer.MAX_VALUE;
        serving[j] = best;
        began[j] = t;
    }

    static void finish(int t, int j) {
        if (idle.add(j)) serving[j].allowedFrom = began[j] + 3 * (t - began[j]);
    }

    static int backlog(int t) {
        return waiting.size();
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        String opening = next();
        init(n, opening);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int t = nextInt();
                int p = nextInt();
                String key = next();
                request(t, p, key);
            } else if (command.equals("300")) {
                int t = nextInt();
                dispatch(t);
            } else if (command.equals("400")) {
                int t = nextInt();
                int j = nextInt();
                finish(t, j);
            } else if (command.equals("500")) {
                int t = nextInt();
                out.append(backlog(t)).append('\n');
            }
        }
        System.out.print(out);
    }
}

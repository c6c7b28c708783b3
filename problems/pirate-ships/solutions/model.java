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

    static class Dog {
        int tag, power, rest, back;
    }

    static Map<Integer, Dog> dogs = new HashMap<>();
    static TreeSet<Dog> ready =
            new TreeSet<>((a, b) -> a.power != b.power ? b.power - a.power : a.tag - b.tag);
    static PriorityQueue<Dog> resting = new PriorityQueue<>((a, b) -> a.back - b.back);
    static int now;

    static void adopt(int i, int p, int r) {
        now++;
        Dog dog = new Dog();
        dog.tag = i;
        dog.power = p;
        dog.rest = r;
        dogs.put(i, dog);
        ready.add(dog);
    }

    static void init(int n, int[] tag, int[] power, int[] rest) {
        for (int i = 0; i < n; i++) adopt(tag[i], power[i], rest[i]);
    }

    static void train(int i, int p) {
        now++;
        Dog dog = dogs.get(i);
        boolean wasReady = ready.remove(dog);
        dog.power = p;
        if (wasReady) ready.add(dog);
    }

    static long[] mush() {
        now++;
        while (!resting.isEmpty() && resting.peek().back <= now) ready.add(resting.poll());
        long[] line = new long[2 + Math.min(5, ready.size())];
        for (int at = 2; at < line.length; at++) {
            Dog dog = ready.pollFirst();
            line[0] += dog.power;
            line[1]++;
            line[at] = dog.tag;
            dog.back = now + dog.rest;
            resting.add(dog);
        }
        return line;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int[] tag = new int[n];
        int[] power = new int[n];
        int[] rest = new int[n];
        for (int i = 0; i < n; i++) {
            tag[i] = nextInt();
            power[i] = nextInt();
            rest[i] = nextInt();
        }
        init(n, tag, power, rest);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int i = nextInt();
                int p = nextInt();
                int r = nextInt();
                adopt(i, p, r);
            } else if (command.equals("300")) {
                int i = nextInt();
                int p = nextInt();
                train(i, p);
            } else if (command.equals("400")) {
                for (long value : mush()) out.append(value).append(' ');
                out.append('\n');
            }
        }
        System.out.print(out);
    }
}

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

    // Each note remembers the top that it covered.
    // 음마다 자기가 덮은 맨 위 값을 기억합니다.
    static int[] tops = new int[550001], bottoms = new int[550001];
    static int[] pileOf = new int[550001], covered = new int[550001];
    static int piles, length;

    static void append(int h) {
        int j = Arrays.binarySearch(tops, 0, piles, h);
        if (j < 0) j = -j - 1;
        if (j == piles) bottoms[piles++] = h;
        pileOf[length] = j;
        covered[length++] = tops[j];
        tops[j] = h;
    }

    static void init(int n, int[] notes) {
        for (int h : notes) append(h);
    }

    static void undo() {
        length--;
        tops[pileOf[length]] = covered[length];
        if (covered[length] == 0) piles--;
    }

    static long play(int m) {
        return (pileOf[m - 1] + piles) * 1000000L + bottoms[piles - 1];
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int[] notes = new int[n];
        for (int i = 0; i < n; i++) {
            notes[i] = nextInt();
        }
        init(n, notes);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int h = nextInt();
                append(h);
            } else if (command.equals("300")) {
                undo();
            } else if (command.equals("400")) {
                int m = nextInt();
                out.append(play(m)).append('\n');
            }
        }
        System.out.print(out);
    }
}

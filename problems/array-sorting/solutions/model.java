import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int[] rewrittenLine(int[] row) {
        int[] counts = new int[101], keys = new int[100];
        int kinds = 0;
        for (int value : row) counts[value]++;
        // One number that sorts by count, and then by value.
        // 횟수, 값 순서로 정렬되도록 수 하나에 담습니다.
        for (int value = 1; value <= 100; value++)
            if (counts[value] > 0) keys[kinds++] = counts[value] * 1000 + value;
        Arrays.sort(keys, 0, kinds);
        int[] line = new int[2 * Math.min(kinds, 50)];
        for (int i = 0; i < line.length; i += 2) {
            line[i] = keys[i / 2] % 1000;
            line[i + 1] = keys[i / 2] / 1000;
        }
        return line;
    }

    static int[][] rewritten(int[][] a) {
        int[][] result = new int[a.length][];
        int width = 0;
        for (int r = 0; r < a.length; r++) {
            result[r] = rewrittenLine(a[r]);
            width = Math.max(width, result[r].length);
        }
        for (int r = 0; r < a.length; r++) result[r] = Arrays.copyOf(result[r], width);
        return result;
    }

    static int[][] transposed(int[][] a) {
        int[][] result = new int[a[0].length][a.length];
        for (int r = 0; r < a.length; r++)
            for (int c = 0; c < a[0].length; c++) result[c][r] = a[r][c];
        return result;
    }

    public static void main(String[] args) throws IOException {
        int r = next(), c = next(), k = next();
        int[][] a = new int[3][3];
        for (int[] row : a)
            for (int x = 0; x < 3; x++) row[x] = next();
        for (int operations = 0; operations <= 100; operations++) {
            if (r <= a.length && c <= a[0].length && a[r - 1][c - 1] == k) {
                System.out.println(operations);
                return;
            }
            a = a.length >= a[0].length ? rewritten(a) : transposed(rewritten(transposed(a)));
        }
        System.out.println(-1);
    }
}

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

    // A filled pothole has place 0.
    // 메운 구멍의 위치는 0으로 둡니다.
    static int[] places = new int[20000];
    static int last;

    static void init(int n, int[] holes) {
        for (int x : holes) crack(x);
    }

    static void crack(int x) {
        places[last++] = x;
    }

    static void mend(int i) {
        places[i - 1] = 0;
    }

    static int patches(int length) {
        int count = 0, covered = 0;
        for (int at = 0; at < last; at++) {
            if (places[at] <= covered) continue;
            count++;
            covered = places[at] + length;
        }
        return count;
    }

    static int shortest(int r) {
        int low = 0, high = 1000000000;
        while (low < high) {
            int middle = (low + high) / 2;
            if (patches(middle) <= r) high = middle;
            else low = middle + 1;
        }
        return low;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        int q = nextInt();
        next();
        int n = nextInt();
        int[] holes = new int[n];
        for (int i = 0; i < n; i++) {
            holes[i] = nextInt();
        }
        init(n, holes);
        for (int left = q - 1; left > 0; left--) {
            String command = next();
            if (command.equals("200")) {
                int x = nextInt();
                crack(x);
            } else if (command.equals("300")) {
                int i = nextInt();
                mend(i);
            } else if (command.equals("400")) {
                int r = nextInt();
                out.append(shortest(r)).append('\n');
            }
        }
        System.out.print(out);
    }
}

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

    // spare counts the level cells behind. A plank going down borrows from those ahead.
    // spare는 지나온 평지 칸의 수입니다. 내려가는 널빤지는 앞으로 나올 칸을 빌립니다.
    static boolean passable(int[] line, int x) {
        int spare = 1;
        for (int i = 1; i < line.length; i++) {
            int rise = line[i] - line[i - 1];
            if (rise == 0) spare++;
            else if (rise == 1 && spare >= x) spare = 1;
            else if (rise == -1 && spare >= 0) spare = 1 - x;
            else return false;
        }
        return spare >= 0;
    }

    public static void main(String[] args) throws IOException {
        int cases = nextInt();
        for (int number = 1; number <= cases; number++) {
            int n = nextInt(), x = nextInt(), count = 0;
            int[][] lines = new int[2 * n][n];
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++) lines[r][c] = lines[n + c][r] = nextInt();
            for (int[] line : lines) if (passable(line, x)) count++;
            System.out.println("#" + number + " " + count);
        }
    }
}

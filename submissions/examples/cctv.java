// A right solution to cctv:  judge submit submissions/examples/cctv.java
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int[][] VIEWS = {{}, {0}, {0, 2}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}};
    static int n, m;
    static int[][] board;
    static List<long[]> cameras = new ArrayList<>();

    /** The floor that a camera sees, as one bit for each cell. */
    static long watched(int r, int c, int turn) {
        long seen = 0;
        for (int direction : VIEWS[board[r][c]]) {
            int[] step = STEPS[(direction + turn) % 4];
            int y = r + step[0], x = c + step[1];
            while (0 <= y && y < n && 0 <= x && x < m && board[y][x] != 6) {
                if (board[y][x] == 0) seen |= 1L << (y * m + x);
                y += step[0];
                x += step[1];
            }
        }
        return seen;
    }

    static int mostSeen(int next, long seen) {
        if (next == cameras.size()) return Long.bitCount(seen);
        int most = 0;
        for (long option : cameras.get(next)) most = Math.max(most, mostSeen(next + 1, seen | option));
        return most;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(reader.readLine());
        n = Integer.parseInt(words.nextToken());
        m = Integer.parseInt(words.nextToken());
        board = new int[n][m];
        for (int[] row : board) {
            words = new StringTokenizer(reader.readLine());
            for (int c = 0; c < m; c++) row[c] = Integer.parseInt(words.nextToken());
        }
        int floor = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (board[r][c] == 0) floor++;
                if (board[r][c] == 0 || board[r][c] == 6) continue;
                long[] options = new long[4];
                for (int turn = 0; turn < 4; turn++) options[turn] = watched(r, c, turn);
                cameras.add(options);
            }
        }
        System.out.println(floor - mostSeen(0, 0));
    }
}

import java.util.*;

public class Main {
    static boolean isSite(int[][] board, int r, int c) {
        int n = board.length;
        boolean[] seen = new boolean[4];
        for (int y = r - 1; y <= r + 1; y++)
            for (int x = c - 1; x <= c + 1; x++)
                if (0 <= y && y < n && 0 <= x && x < n) seen[board[y][x]] = true;
        return !seen[0] && seen[1] && seen[2] && seen[3];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int maps = in.nextInt();
        for (int number = 1; number <= maps; number++) {
            int n = in.nextInt(), sites = 0;
            int[][] board = new int[n][n];
            for (int[] row : board)
                for (int c = 0; c < n; c++) row[c] = in.nextInt();
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++)
                    if (isSite(board, r, c)) sites++;
            System.out.println("#" + number + " " + sites);
        }
    }
}

import java.io.*;
import java.util.*;

public class Main {
    static int[][][] pieces = {
        {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{0, 0}, {0, 1}, {1, 0}, {1, 1}},
        {{0, 0}, {1, 0}, {2, 0}, {2, 1}}, {{0, 0}, {1, 0}, {1, 1}, {2, 1}},
        {{0, 0}, {0, 1}, {0, 2}, {1, 1}},
    };
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), best = 0;
        // Around the board are three cells so negative that no piece on them can win.
        // 판 둘레 세 칸은 아주 작은 값이라, 여기에 걸친 조각은 답이 될 수 없습니다.
        int[][] board = new int[n + 6][m + 6];
        for (int[] row : board) Arrays.fill(row, -10000);
        for (int r = 3; r < n + 3; r++)
            for (int c = 3; c < m + 3; c++) board[r][c] = next();
        for (int[][] piece : pieces)
            for (int turn = 0; turn < 8; turn++) {
                for (int[] cell : piece) {
                    int row = cell[0];
                    cell[0] = cell[1];
                    cell[1] = turn == 4 ? row : -row;
                }
                for (int r = 3; r < n + 3; r++)
                    for (int c = 3; c < m + 3; c++) {
                        int sum = 0;
                        for (int[] cell : piece) sum += board[r + cell[0]][c + cell[1]];
                        best = Math.max(best, sum);
                    }
            }
        System.out.println(best);
    }
}

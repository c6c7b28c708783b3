import java.util.*;

public class Main {
    // Right, down, left, up: the next one is a right turn.
    // 오른쪽, 아래, 왼쪽, 위 순서라서 다음 번호가 오른쪽 회전입니다.
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    static final int EMPTY = 0, APPLE = 1, SNAKE = 2;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] board = new int[n + 1][n + 1];
        for (int left = in.nextInt(); left > 0; left--) board[in.nextInt()][in.nextInt()] = APPLE;
        int[] turns = new int[10200];
        for (int left = in.nextInt(); left > 0; left--)
            turns[in.nextInt()] = in.next().equals("D") ? 1 : 3;

        Deque<int[]> body = new ArrayDeque<>();
        body.add(new int[] {1, 1});
        board[1][1] = SNAKE;
        int r = 1, c = 1, d = 0, second = 0;
        while (true) {
            second++;
            r += DR[d];
            c += DC[d];
            if (r < 1 || r > n || c < 1 || c > n || board[r][c] == SNAKE) break;
            if (board[r][c] != APPLE) {
                int[] tail = body.poll();
                board[tail[0]][tail[1]] = EMPTY;
            }
            board[r][c] = SNAKE;
            body.add(new int[] {r, c});
            d = (d + turns[second]) % 4;
        }
        System.out.println(second);
    }
}

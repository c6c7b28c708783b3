import java.util.*;

public class Main {
    static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
    static final int DIRTY = 0, WALL = 1, CLEAN = 2;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt(), d = in.nextInt(), cleaned = 0;
        int[][] room = new int[n][m];
        for (int[] row : room)
            for (int x = 0; x < m; x++) row[x] = in.nextInt();
        while (true) {
            if (room[r][c] == DIRTY) {
                room[r][c] = CLEAN;
                cleaned++;
            }
            boolean dirtNear = false;
            for (int way = 0; way < 4; way++) dirtNear |= room[r + DR[way]][c + DC[way]] == DIRTY;
            if (dirtNear) {
                d = (d + 3) % 4;
                if (room[r + DR[d]][c + DC[d]] == DIRTY) {
                    r += DR[d];
                    c += DC[d];
                }
            } else if (room[r - DR[d]][c - DC[d]] == WALL) {
                break;
            } else {
                r -= DR[d];
                c -= DC[d];
            }
        }
        System.out.println(cleaned);
    }
}

import java.util.*;

public class Main {
    static boolean passable(int[] line, int length) {
        // Level cells with no ramp. It is negative while a ramp going down still needs cells.
        // 경사로가 없는 평지의 길이입니다. 내리막 경사로에 칸이 더 필요하면 음수입니다.
        int free = 1;
        for (int at = 1; at < line.length; at++) {
            int rise = line[at] - line[at - 1];
            if (rise == 0) free++;
            else if (rise == 1 && free >= length) free = 1;
            else if (rise == -1 && free >= 0) free = 1 - length;
            else return false;
        }
        return free >= 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), length = in.nextInt(), count = 0;
        int[][] lines = new int[2 * n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) lines[r][c] = lines[n + c][r] = in.nextInt();
        for (int[] line : lines)
            if (passable(line, length)) count++;
        System.out.println(count);
    }
}

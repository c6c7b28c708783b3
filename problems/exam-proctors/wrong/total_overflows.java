// WA: adds up the total in a 32-bit int.
// 합을 32비트 int에 더합니다.
import java.io.*;

public class Main {
    static StreamTokenizer in =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int[] rooms = new int[next()];
        for (int i = 0; i < rooms.length; i++) rooms[i] = next();
        int b = next(), c = next(), total = rooms.length;
        for (int people : rooms) if (people > b) total += (people - b + c - 1) / c;
        System.out.println(total);
    }
}

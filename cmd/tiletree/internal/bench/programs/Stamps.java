/** A search of 1,365 calls, four ways and five deep, with a cut in each loop. */
public class Stamps {
    static int n = 4;
    static int[][] board = new int[n + 1][n];

    static int best(int depth) {
        if (depth == 5) return board[0][0];
        int most = 0;
        for (int row = 0; row <= n; row++) {
            if (row == depth) continue;
            board[row][depth % n] += depth + 1;
            most = Math.max(most, best(depth + 1));
            board[row][depth % n] -= depth + 1;
        }
        return most;
    }

    public static void main(String[] args) {
        System.out.println(best(0));
    }
}

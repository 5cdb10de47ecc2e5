import java.util.ArrayDeque;
import java.util.Scanner;

/** The two-cell robot, with the fault that the first argument names, or none. */
public class Robot {
    static String fault;
    static int side;
    static int[][] board;
    static boolean[][][] seen;
    static final ArrayDeque<int[]> queue = new ArrayDeque<>();

    static boolean free(int row, int col) {
        return row >= 0 && col >= 0 && row < side && col < side && board[row][col] == 0;
    }

    /** A pose is its top left cell, and 1 if it stands upright. */
    static void visit(int row, int col, int upright, int time, boolean sliding) {
        int otherRow = row + upright, otherCol = col + 1 - upright;
        if (!free(row, col) || !free(otherRow, otherCol)) return;
        boolean marksCells = fault.equals("marks") || (fault.equals("marks-upright") && upright == 1);
        if (marksCells && sliding && seen[upright + 2][row][col] && seen[upright + 2][otherRow][otherCol]) return;
        if (seen[upright][row][col]) return;
        seen[upright][row][col] = seen[upright + 2][row][col] = seen[upright + 2][otherRow][otherCol] = true;
        queue.add(new int[] {row, col, upright, fault.equals("byte") ? (byte) time : time});
    }

    static void expand(int row, int col, int upright, int time) {
        for (int way = -1; way <= 1; way += 2) {
            visit(row + way, col, upright, time, true);
            visit(row, col + way, upright, time, true);
        }
        for (int way = -1; way <= 1; way += 2) {
            int down = way * (1 - upright), right = way * upright;
            if (!free(row + down, col + right) || !free(row + upright + down, col + 1 - upright + right)) continue;
            for (int end = 0; end < 2; end++) {
                if (fault.equals("no-turn-up") && down < 0 && end == 1) continue;
                int top = row + Math.min(down, 0) + end * upright, left = col + Math.min(right, 0) + end * (1 - upright);
                visit(top, left, 1 - upright, time, false);
            }
        }
    }

    public static void main(String[] args) {
        fault = args.length > 0 ? args[0] : "";
        Scanner input = new Scanner(System.in);
        side = input.nextInt();
        board = new int[side][side];
        for (int[] line : board) for (int col = 0; col < side; col++) line[col] = input.nextInt();
        seen = new boolean[4][side][side];
        visit(0, 0, 0, 0, false);
        while (!queue.isEmpty()) {
            int[] pose = queue.poll();
            if (pose[0] + pose[2] == side - 1 && pose[1] + 1 - pose[2] == side - 1) {
                System.out.println(pose[3]);
                return;
            }
            expand(pose[0], pose[1], pose[2], pose[3] + 1);
        }
        System.out.println(-1);
    }
}

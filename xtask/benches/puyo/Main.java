import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

public class Main {
    static final int ROWS = 12, COLS = 6;
    static int[] dr = {1, -1, 0, 0};
    static int[] dc = {0, 0, 1, -1};
    static char[][] field = new char[ROWS][COLS];
    static boolean[][] seen;

    static class Cell {
        int row, col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    static boolean inside(int row, int col) {
        return row >= 0 && row < ROWS && col >= 0 && col < COLS;
    }

    static List<Cell> groupOf(int row, int col) {
        List<Cell> group = new ArrayList<>();
        Queue<Cell> waiting = new ArrayDeque<>();
        waiting.add(new Cell(row, col));
        seen[row][col] = true;
        while (!waiting.isEmpty()) {
            Cell cur = waiting.poll();
            group.add(cur);
            for (int d = 0; d < 4; d++) {
                int nr = cur.row + dr[d];
                int nc = cur.col + dc[d];
                if (!inside(nr, nc) || seen[nr][nc]) {
                    continue;
                }
                if (field[nr][nc] == field[row][col]) {
                    seen[nr][nc] = true;
                    waiting.add(new Cell(nr, nc));
                }
            }
        }
        return group;
    }

    static boolean pop() {
        boolean popped = false;
        seen = new boolean[ROWS][COLS];
        for (int row = 0; row < ROWS; row++) {
            for (int col = 0; col < COLS; col++) {
                if (field[row][col] == '.' || seen[row][col]) {
                    continue;
                }
                List<Cell> group = groupOf(row, col);
                if (group.size() >= 4) {
                    popped = true;
                    for (Cell cell : group) {
                        field[cell.row][cell.col] = '.';
                    }
                }
            }
        }
        return popped;
    }

    static void fall() {
        for (int col = 0; col < COLS; col++) {
            int lowest = ROWS - 1;
            for (int row = ROWS - 1; row >= 0; row--) {
                if (field[row][col] == '.') {
                    continue;
                }
                char colour = field[row][col];
                field[row][col] = '.';
                field[lowest][col] = colour;
                lowest--;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int row = 0; row < ROWS; row++) {
            field[row] = in.readLine().toCharArray();
        }
        int chains = 0;
        while (pop()) {
            fall();
            chains++;
        }
        System.out.println(chains);
    }
}

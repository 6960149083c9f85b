import java.util.*;

class Solution {
    public int solution(int m, int n, String[] rows) {
        char[][] board = new char[m][];
        for (int r = 0; r < m; r++) board[r] = rows[r].toCharArray();
        int answer = 0;
        while (true) {
            Set<Integer> gone = new HashSet<>();
            for (int r = 0; r + 1 < m; r++) {
                for (int c = 0; c + 1 < n; c++) {
                    char cell = board[r][c];
                    if (cell != '.' && cell == board[r][c + 1] && cell == board[r + 1][c] && cell == board[r + 1][c + 1]) {
                        gone.addAll(Arrays.asList(r * n + c, r * n + c + 1, r * n + n + c, r * n + n + c + 1));
                    }
                }
            }
            if (gone.isEmpty()) return answer;
            answer += gone.size();
            for (int c = 0; c < n; c++) {
                int top = m;
                for (int r = m - 1; r >= 0; r--) {
                    if (!gone.contains(r * n + c)) board[--top][c] = board[r][c];
                }
                while (top > 0) board[--top][c] = '.';
            }
        }
    }
}

// Feeds stdin to solution(m, n, board). The compiler puts the user's file before this one.
#undef main
#undef int
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int judge_rows = 0, judge_cols = 0;
    std::cin >> judge_rows >> judge_cols;
    std::vector<std::string> judge_board(judge_rows);
    for (std::string& judge_row : judge_board) std::cin >> judge_row;
    const auto judge_answer = solution(judge_rows, judge_cols, judge_board);
    std::cout.flush();
    std::fflush(stdout);
    std::cout << "RETURN_MARK" << judge_answer << '\n';
}

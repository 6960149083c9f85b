#include <iostream>
#include <string>
#include <vector>
using namespace std;

void paint(vector<string>& copy, int row, int col, char colour, int& size) {
    if (row < 0 || row > 11 || col < 0 || col > 5 || copy[row][col] != colour) return;
    copy[row][col] = '.';
    size++;
    for (int step : {-1, 1}) {
        paint(copy, row + step, col, colour, size);
        paint(copy, row, col + step, colour, size);
    }
}

int main() {
    vector<string> field(12);
    for (auto& row : field) cin >> row;
    for (int chains = 0;; chains++) {
        auto before = field;
        for (int cell = 0; cell < 72; cell++) {
            auto copy = field;
            int size = 0;
            if (copy[cell / 6][cell % 6] != '.') paint(copy, cell / 6, cell % 6, copy[cell / 6][cell % 6], size);
            if (size >= 4) field = copy;
        }
        if (field == before) return cout << chains << "\n", 0;
        for (int cell = 0; cell < 66 * 12; cell++) {
            int row = cell % 66 / 6, col = cell % 6;
            if (field[row + 1][col] == '.') swap(field[row][col], field[row + 1][col]);
        }
    }
}

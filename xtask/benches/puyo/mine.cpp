#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int ROWS = 12, COLS = 6;
int dr[4] = {1, -1, 0, 0};
int dc[4] = {0, 0, 1, -1};
char field[ROWS][COLS];
bool seen[ROWS][COLS];

struct Cell {
    int row, col;
};

bool inside(int row, int col) {
    if (row < 0 || row >= ROWS) {
        return false;
    }
    return col >= 0 && col < COLS;
}

vector<Cell> groupOf(int row, int col) {
    vector<Cell> group;
    queue<Cell> waiting;
    waiting.push({row, col});
    seen[row][col] = true;
    while (!waiting.empty()) {
        Cell cur = waiting.front();
        waiting.pop();
        group.push_back(cur);
        for (int d = 0; d < 4; d++) {
            int nr = cur.row + dr[d];
            int nc = cur.col + dc[d];
            if (!inside(nr, nc) || seen[nr][nc]) {
                continue;
            }
            if (field[nr][nc] == field[row][col]) {
                seen[nr][nc] = true;
                waiting.push({nr, nc});
            }
        }
    }
    return group;
}

bool pop() {
    bool popped = false;
    memset(seen, 0, sizeof(seen));
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            if (field[row][col] == '.' || seen[row][col]) {
                continue;
            }
            vector<Cell> group = groupOf(row, col);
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

void fall() {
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

int main() {
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            cin >> field[row][col];
        }
    }
    int chains = 0;
    while (pop()) {
        fall();
        chains++;
    }
    cout << chains << "\n";
    return 0;
}

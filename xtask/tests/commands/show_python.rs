//! Replays of Python as people write it.

use crate::support::{xtask, Folder, Output};

const BFS: &str = "from collections import deque
def search(n):
    visited = [[False] * n for _ in range(n)]
    queue = deque([(0, 0)])
    while queue:
        x, y = queue.popleft()
        if x < n and y < n and not visited[x][y]:
            visited[x][y] = True
            queue += [(x + 1, y), (x, y + 1)]
    return sum(map(sum, visited))
total = search(int(input()))
print(total)
";

fn show(problem: &[&str], source: &str, options: &[&str]) -> Output {
    let folder = Folder::new();
    xtask([&["show"], problem, &["--program", &folder.write("a.py", source)], options].concat())
}

fn show_bfs(size: usize, source: &str, options: &[&str]) -> Output {
    let folder = Folder::problem(&format!("{size}\n"), &format!("{}\n", size * size));
    folder.write("a.py", source);
    folder.write("right.py", BFS);
    folder.xtask(&[&["show", ".", "--program", "a.py"], options].concat())
}

#[test]
#[ignore = "needs Python"]
fn a_variable_is_watched_with_no_print() {
    show_bfs(2, BFS, &["--watch", "visited"])
        .exits(0)
        .says("step 2: visited, line 8: visited[x][y] = True (x=1, y=0)\n 1 0\n(1) 0\n")
        .says("answer: 4");
    show_bfs(2, BFS, &["--watch", "visited,total"]).exits(0).says("total = 4");
    show_bfs(2, BFS, &[]).exits(0).says("these variables were watched: visited");
    show_bfs(2, BFS, &["--watch", "vistied"])
        .exits(2)
        .says("no variable named vistied")
        .says("it has: n, queue, total, visited, x, y");

    let crashes = BFS.replace("x < n and ", "");
    show_bfs(2, &crashes, &["--watch", "visited"])
        .exits(0)
        .says("step 2: visited")
        .says("a.py:7")
        .says("IndexError");
}

#[test]
fn other_languages_are_told_what_to_print() {
    let folder = Folder::doubling();
    folder.write("a.rs", "fn main() {}");
    folder
        .xtask(&["show", ".", "--program", "a.rs", "--watch", "board"])
        .exits(2)
        .says("print a line `#step`");
}

#[test]
#[ignore = "needs Python"]
fn two_watched_programs_stand_side_by_side_with_no_claim() {
    let early = BFS.replace("x < n and", "x < n - 1 and");
    show_bfs(2, &early, &["--trusted", "right.py"])
        .exits(0)
        .says("== right.py")
        .says("the answer is wrong: 2, expected 4")
        .never_says("never shows");
}

#[test]
#[ignore = "needs Python"]
fn boards_on_stdout_are_steps_and_a_crash_is_never_lost() {
    let boards = "for step in range(2):\n    print('#step')\n    for row in [[step] * 3] * 3:\n        print(*row)\n";
    show_bfs(3, &format!("{boards}print(9)"), &[])
        .exits(0)
        .says("step 1:\n(1)(1)(1)")
        .says("answer: 9\n");
    let flood =
        format!("{boards}print()\nfor i in range(300):\n    print('looking at', i)\nprint([][0])");
    show_bfs(3, &flood, &[]).exits(0).says("(1)(1)(1)").says("a.py:8").says("IndexError");

    let function = "import sys\ndef solution(m, n, board):\n    print('#step', *board, sep='\\n')\n    print('hello', file=sys.stderr)\n    return board[99]";
    show(&["friends4", "sample-1"], function, &[])
        .exits(0)
        .says("step 0:\n C C B D E")
        .says("hello")
        .says("IndexError");
}

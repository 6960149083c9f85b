/// A cell, counted from 0 at the top left. Signed, so that a step may leave the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: i32,
    pub col: i32,
}

impl Pos {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub fn step(self, dir: Dir) -> Self {
        self.go(dir, 1)
    }

    pub fn go(self, dir: Dir, steps: i32) -> Self {
        match dir {
            Dir::Up => Self::new(self.row - steps, self.col),
            Dir::Right => Self::new(self.row, self.col + steps),
            Dir::Down => Self::new(self.row + steps, self.col),
            Dir::Left => Self::new(self.row, self.col - steps),
        }
    }

    /// The direction in which `other` lies, if it is straight ahead in one.
    pub fn towards(self, other: Self) -> Option<Dir> {
        let steps = self.distance(other);
        Dir::ALL.iter().copied().find(|&dir| steps > 0 && self.go(dir, steps) == other)
    }

    /// The number of steps to `other`, along rows and columns.
    pub fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise from `Up`.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn turn_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    pub fn reverse(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

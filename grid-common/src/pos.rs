/// A cell, counted from 0 at the top left. Signed, so that a step may leave the board.
///
/// ```
/// # use grid_common::{Dir, Pos};
/// assert_eq!(Pos::new(0, 0).step(Dir::Up), Pos::new(-1, 0));
/// assert_eq!(Pos::new(0, 0).go(Dir::Right, 5), Pos::new(0, 5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: i32,
    pub col: i32,
}

impl Pos {
    /// The offsets of the eight cells round one, clockwise from the one above it.
    pub const AROUND: [Self; 8] = [
        Self::new(-1, 0),
        Self::new(-1, 1),
        Self::new(0, 1),
        Self::new(1, 1),
        Self::new(1, 0),
        Self::new(1, -1),
        Self::new(0, -1),
        Self::new(-1, -1),
    ];

    /// The offsets of the four cells that touch one at a corner, clockwise from the top right.
    ///
    /// ```
    /// # use grid_common::Pos;
    /// let corners = Pos::DIAGONALS.map(|offset| Pos::new(5, 5) + offset);
    /// assert_eq!(corners, [(4, 6), (6, 6), (6, 4), (4, 4)].map(Pos::from));
    /// ```
    pub const DIAGONALS: [Self; 4] =
        [Self::new(-1, 1), Self::new(1, 1), Self::new(1, -1), Self::new(-1, -1)];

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

    /// The four cells beside this one, on the board or not.
    ///
    /// ```
    /// # use grid_common::Pos;
    /// assert_eq!(Pos::new(0, 0).neighbours().next(), Some(Pos::new(-1, 0)));
    /// ```
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Dir::ALL.iter().map(move |&dir| self.step(dir))
    }

    /// The direction in which `other` lies, if it is straight ahead in one.
    ///
    /// ```
    /// # use grid_common::{Dir, Pos};
    /// assert_eq!(Pos::new(1, 1).towards(Pos::new(4, 1)), Some(Dir::Down));
    /// assert_eq!(Pos::new(1, 1).towards(Pos::new(2, 2)), None);
    /// ```
    pub fn towards(self, other: Self) -> Option<Dir> {
        let steps = self.distance(other);
        Dir::ALL.iter().copied().find(|&dir| steps > 0 && self.go(dir, steps) == other)
    }

    /// The number of steps to `other`, along rows and columns.
    ///
    /// ```
    /// # use grid_common::Pos;
    /// assert_eq!(Pos::new(1, 1).distance(Pos::new(4, 0)), 4);
    /// ```
    pub fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

/// A heading on the board.
///
/// ```
/// # use grid_common::Dir;
/// assert_eq!(Dir::Up.turn_right(), Dir::Right);
/// assert_eq!(Dir::Up.turn_left(), Dir::Right.reverse());
/// assert!(Dir::Up < Dir::Left);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

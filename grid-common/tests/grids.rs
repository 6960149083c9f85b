use grid_common::{BitGrid, Dir, Grid, Pos};

#[test]
fn cells_fall_in_order_and_report_where_they_land() {
    let mut grid =
        Grid::from_fn(4, 2, |pos| [b"A.", b".C", b"B.", b".D"][pos.row as usize][pos.col as usize]);
    let landed = grid.fall(b'.');
    assert_eq!(grid.cells(), b"....ACBD");
    assert_eq!(landed, [Pos::new(3, 0), Pos::new(2, 0), Pos::new(2, 1)]);
}

#[test]
fn a_step_off_one_side_does_not_wrap_to_the_next_row() {
    let grid = Grid::from_fn(2, 2, |pos| pos);
    assert_eq!(grid.get(Pos::new(0, 1).step(Dir::Right)), None);
    assert_eq!(grid.get(Pos::new(1, 0).step(Dir::Left)), None);
    assert_eq!(grid.get(Pos::new(1, 0).step(Dir::Up)), Some(&Pos::new(0, 0)));
}

#[test]
fn directions_turn_like_a_compass() {
    assert_eq!(Dir::ALL.map(Dir::turn_right), [Dir::Right, Dir::Down, Dir::Left, Dir::Up]);
    assert_eq!(Dir::ALL.map(Dir::turn_left), [Dir::Left, Dir::Up, Dir::Right, Dir::Down]);
    assert_eq!(Dir::Left.reverse(), Dir::Right);
    let from = Pos::new(2, 2);
    assert_eq!(from.towards(Pos::new(0, 2)), Some(Dir::Up));
    assert_eq!((from.towards(from), from.towards(Pos::new(0, 0))), (None, None));
}

#[test]
fn a_line_leaves_out_its_start_and_takes_in_its_end() {
    let mut set = BitGrid::EMPTY;
    let [a, b, c] = [0, 64, 99].map(|col| Pos::new(99, col));
    for pos in [a, b, c] {
        set.insert(pos);
    }
    let line = |set: &BitGrid, from, to| set.line(from, to).collect::<Vec<_>>();
    assert_eq!(line(&set, a, c), [b, c]);
    assert_eq!(line(&set, c, a), [a, b]);
    assert_eq!(line(&set, b, b), []);
    assert_eq!(line(&set, Pos::new(0, 64), b), [b]);
    set.remove(b);
    assert_eq!(line(&set, Pos::new(0, 64), b), []);
}

use std::cell::Cell;
use std::panic;

use allocation_counter::measure;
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

#[test]
fn a_bad_index_panics_at_the_callers_line() {
    let accessors: [fn(Grid<u8>, Pos); 11] = [
        |grid, pos| _ = grid[pos],
        |mut grid, pos| grid[pos] = 1,
        |grid, pos| _ = grid[(pos.row, pos.col)],
        |mut grid, pos| grid[(pos.row, pos.col)] = 1,
        |grid, pos| _ = grid.row(pos.row),
        |mut grid, pos| _ = grid.row_mut(pos.row),
        |mut grid, pos| grid.swap(Pos::new(0, 0), pos),
        |grid, pos| _ = grid.distances([pos], |_| true),
        |_, pos| _ = Grid::filled(0, 0, 0).wrap(pos),
        |_, pos| { BitGrid::EMPTY }.insert(pos),
        |_, pos| _ = BitGrid::EMPTY.line(Pos::new(0, 0), pos),
    ];
    thread_local!(static PLACE: Cell<String> = const { Cell::new(String::new()) });
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        PLACE.with(|place| place.set(info.location().unwrap().file().into()));
        usual(info);
    }));
    for (index, access) in accessors.into_iter().enumerate() {
        panic::catch_unwind(|| access(Grid::filled(2, 2, 0), Pos::new(-1, 0))).unwrap_err();
        assert_eq!(PLACE.with(Cell::take), file!(), "accessor {index}");
    }
}

#[test]
fn searches_allocate_no_list_of_positions() {
    let walls = Grid::filled(100, 100, '#');
    let finding = measure(|| assert_eq!(walls.find('.'), None));
    assert_eq!(finding.count_total, 0);
    let searching = measure(|| drop(walls.distances([Pos::new(0, 0)], |&cell| cell == '.')));
    let result_bytes = 100 * 100 * std::mem::size_of::<Option<u32>>() as u64;
    assert!(searching.bytes_total < result_bytes + 1000, "{searching:?}");
}

#[test]
fn components_join_through_sides_and_hold_every_cell_once() {
    let heights = Grid::from(vec![vec![1, 2, 9], vec![9, 3, 9], vec![1, 9, 5]]);
    let mut components = heights.components(|a: &i32, b| (a - b).abs() <= 1);
    components.iter_mut().for_each(|cells| cells.sort());
    let expected: [&[(i32, i32)]; 6] =
        [&[(0, 0), (0, 1), (1, 1)], &[(0, 2), (1, 2)], &[(1, 0)], &[(2, 0)], &[(2, 1)], &[(2, 2)]];
    assert_eq!(
        components,
        expected.map(|cells| Vec::from_iter(cells.iter().copied().map(Pos::from)))
    );
}

#[test]
fn fixed_cells_stay_and_hold_up_what_falls_on_them() {
    let board = |text: &str| grid_common::Scanner::new(text).char_grid(5, 3);
    let mut falling = board("AB#\n.C.\n#.D\nE#.\n...");
    let landed = falling.fall_with_fixed('.', |&cell| cell == '#');
    assert_eq!(falling.cells(), board("..#\nAB.\n#C.\n.#.\nE.D").cells());
    assert_eq!(
        landed,
        [(4, 0), (1, 0), (2, 1), (1, 1), (4, 2)].map(|(row, col)| Pos::new(row, col))
    );
}

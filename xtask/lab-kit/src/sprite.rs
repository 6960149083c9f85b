//! What one cell of a frame looks like. Players draw these and know no game.

use grid_common::{Dir, Grid};
use unicode_width::UnicodeWidthStr;

use crate::glyph::Glyph;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub(crate) glyph: Glyph,
    pub(crate) shape: Shape,
    pub(crate) colour: Colour,
    pub(crate) mark: Option<Mark>,
    /// One bit for each of `Dir::ALL` in which the sprite is joined to its neighbour.
    pub(crate) links: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Empty,
    Wall,
    Block,
    Ball,
    Path,
}

pub struct Parts<'a> {
    pub glyph: &'a str,
    pub shape: Shape,
    pub colour: Colour,
    pub mark: Option<Mark>,
    pub links: u8,
}

/// Draws the eye to a sprite, in plain text as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// About to disappear: `[A]`.
    Going,
    /// Has just moved or changed: `(A)`.
    Moved,
    /// Where things went wrong: `!A!`.
    Hit,
}

/// Red, green and blue. Glyphs are drawn dark, so pick a light colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub const RED: Self = Self(255, 122, 122);
    pub const ORANGE: Self = Self(255, 175, 95);
    pub const YELLOW: Self = Self(255, 220, 95);
    pub const LIME: Self = Self(185, 225, 110);
    pub const GREEN: Self = Self(95, 205, 135);
    pub const TEAL: Self = Self(95, 215, 215);
    pub const BLUE: Self = Self(105, 175, 255);
    pub const PURPLE: Self = Self(185, 145, 255);
    pub const PINK: Self = Self(255, 160, 215);
    pub const SAND: Self = Self(215, 185, 145);
    pub const SKY: Self = Self(180, 215, 255);
    pub const GREY: Self = Self(140, 146, 158);

    /// Neighbours are easy to tell apart.
    #[doc(hidden)]
    pub const WHEEL: [Self; 11] = [
        Self::RED,
        Self::BLUE,
        Self::YELLOW,
        Self::GREEN,
        Self::PURPLE,
        Self::ORANGE,
        Self::TEAL,
        Self::PINK,
        Self::LIME,
        Self::SAND,
        Self::SKY,
    ];
}

/// Colours for the letters of one board: all different, as long as there are enough.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    letters: u32,
}

impl Palette {
    pub fn of(board: &Grid<u8>) -> Self {
        let letters = board.cells().iter().filter(|cell| cell.is_ascii_alphabetic());
        Self { letters: letters.fold(0, |letters, letter| letters | 1 << (letter % 32)) }
    }

    pub fn colour(self, letter: u8) -> Colour {
        let earlier = self.letters & ((1 << (letter % 32)) - 1);
        Colour::WHEEL[earlier.count_ones() as usize % Colour::WHEEL.len()]
    }
}

impl Sprite {
    pub(crate) const EMPTY: Self = Self::new('.', Shape::Empty, Colour::GREY);
    /// Where a board that is smaller than its frame has no cell.
    pub const BLANK: Self = Self::new(' ', Shape::Empty, Colour::GREY);

    const fn new(glyph: char, shape: Shape, colour: Colour) -> Self {
        Self { glyph: Glyph::of(glyph), shape, colour, mark: None, links: 0 }
    }

    pub fn wall(glyph: char) -> Self {
        Self::new(glyph, Shape::Wall, Colour::GREY)
    }

    pub fn block(glyph: char, colour: Colour) -> Self {
        Self::new(glyph, Shape::Block, colour)
    }

    /// A block with several characters, such as `2048`. Beyond 20 bytes the text is cut.
    pub fn label(text: impl std::fmt::Display, colour: Colour) -> Self {
        Self { glyph: text.to_string().into(), ..Self::block(' ', colour) }
    }

    pub fn ball(glyph: char, colour: Colour) -> Self {
        Self::new(glyph, Shape::Ball, colour)
    }

    /// A ball that shows its heading.
    pub fn arrow(heading: Dir, colour: Colour) -> Self {
        Self::ball(['^', '>', 'v', '<'][heading as usize], colour)
    }

    /// A thin line that leaves the cell in two directions.
    pub fn path(ends: [Dir; 2], colour: Colour) -> Self {
        let glyph = match ends {
            [Dir::Left | Dir::Right, Dir::Left | Dir::Right] => '-',
            [Dir::Up | Dir::Down, Dir::Up | Dir::Down] => '|',
            _ => '+',
        };
        Self::new(glyph, Shape::Path, colour).linked(ends)
    }

    #[must_use]
    pub fn marked(self, mark: impl Into<Option<Mark>>) -> Self {
        Self { mark: mark.into(), ..self }
    }

    /// Joins the sprite to its neighbours in `dirs`.
    #[must_use]
    pub fn linked(self, dirs: impl IntoIterator<Item = Dir>) -> Self {
        let links = dirs.into_iter().fold(self.links, |links, dir| links | 1 << dir as u8);
        Self { links, ..self }
    }

    /// What a player needs to draw it.
    #[doc(hidden)]
    pub fn parts(&self) -> Parts<'_> {
        let Self { shape, colour, mark, links, .. } = *self;
        Parts { glyph: self.glyph.as_str(), shape, colour, mark, links }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// The glyph, padded to `width`, with a character on either side.
    pub(crate) fn text(&self, width: usize) -> String {
        let side = |dir: Dir| if self.links & 1 << dir as u8 == 0 { ' ' } else { '-' };
        let (left, right) = match self.mark {
            Some(Mark::Going) => ('[', ']'),
            Some(Mark::Moved) => ('(', ')'),
            Some(Mark::Hit) => ('!', '!'),
            None => (side(Dir::Left), side(Dir::Right)),
        };
        let glyph = self.glyph.as_str();
        format!("{left}{}{glyph}{right}", " ".repeat(width.saturating_sub(glyph.width())))
    }
}

//! Places, terrain and grids.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};

/// A tile, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    /// The tile in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Pos {
        Pos { x, y }
    }

    /// Steps to `other`, with no diagonals.
    #[inline]
    pub fn distance(self, other: Pos) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The four tiles alongside, which may be off the map.
    #[inline]
    pub fn neighbours(self) -> [Pos; 4] {
        let Pos { x, y } = self;
        [Pos { x: x + 1, y }, Pos { x: x - 1, y }, Pos { x, y: y + 1 }, Pos { x, y: y - 1 }]
    }

    /// The tiles whose distance is in `range`, which may be off the map.
    pub(super) fn ring(self, range: RangeInclusive<i32>) -> impl Iterator<Item = Pos> {
        let far = *range.end();
        let square = (-far..=far).flat_map(move |y| (-far..=far).map(move |x| Pos::new(self.x + x, self.y + y)));
        square.filter(move |tile| range.contains(&tile.distance(self)))
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Pos {
        Pos { x, y }
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> (i32, i32) {
        (pos.x, pos.y)
    }
}

/// The most columns, and the most rows.
pub const MAX_SIDE: usize = 100;

/// What a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Plain,
    Road,
    Forest,
    Desert,
    Mountain,
    Peak,
    River,
    Sea,
    Bridge,
    Village,
    Shop,
    Fort,
    Gate,
    Castle,
    Wall,
    Floor,
}

impl Terrain {
    /// Each terrain with its id in the tables and its letter on a map.
    pub const LEGEND: [(Terrain, &str, char); 16] = [
        (Terrain::Plain, "plain", '.'),
        (Terrain::Road, "road", '='),
        (Terrain::Forest, "forest", 't'),
        (Terrain::Desert, "desert", ':'),
        (Terrain::Mountain, "mountain", '^'),
        (Terrain::Peak, "peak", 'A'),
        (Terrain::River, "river", 'r'),
        (Terrain::Sea, "sea", '~'),
        (Terrain::Bridge, "bridge", 'B'),
        (Terrain::Village, "village", 'V'),
        (Terrain::Shop, "shop", 'S'),
        (Terrain::Fort, "fort", 'F'),
        (Terrain::Gate, "gate", 'G'),
        (Terrain::Castle, "castle", 'C'),
        (Terrain::Wall, "wall", '#'),
        (Terrain::Floor, "floor", '_'),
    ];

    /// Its name in data files.
    pub fn id(self) -> &'static str {
        Terrain::LEGEND[self as usize].1
    }
}

/// One value for each tile of a map. Indexing off the map panics; `get` does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

/// A chapter's terrain.
pub type Map = Grid<Terrain>;

impl<T: Copy> Grid<T> {
    pub(super) fn filled(width: i32, height: i32, value: T) -> Grid<T> {
        Grid { width, height, cells: vec![value; (width * height) as usize] }
    }

    /// A grid of this size that holds `value` everywhere.
    pub fn like<U: Copy>(&self, value: U) -> Grid<U> {
        Grid::filled(self.width, self.height, value)
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// The value at `pos`, if that is on the map.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        (pos.x >= 0 && pos.x < self.width && pos.y >= 0 && pos.y < self.height).then(|| self[pos])
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// The tiles that hold `value`.
    pub fn find(&self, value: T) -> impl Iterator<Item = Pos>
    where
        T: PartialEq,
    {
        self.tiles().filter(move |&tile| self[tile] == value)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[(pos.y * self.width + pos.x) as usize]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[(pos.y * self.width + pos.x) as usize]
    }
}

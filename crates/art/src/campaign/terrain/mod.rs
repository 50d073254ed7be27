//! Map tiles. Each is put together from its place and its eight neighbours, so edges join up, and is then kept.

mod cache;
mod ground;
mod masonry;
mod scenery;

use ui::Canvas;

use super::frame_at;
pub use cache::{draw_tile, draw_tiles, prepare_tiles, take_postponed};

/// The side of a map tile, in pixels.
pub const TILE: i32 = 24;
const WATER_FRAMES: usize = 4;
const WATER_FRAMES_PER_SECOND: f32 = 3.0;
const SIDES: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileKind {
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

/// What lies under whatever stands on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Grass,
    Sand,
    Flags,
    Water,
}

/// All that a tile's picture depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Surroundings {
    /// The tile and its neighbours, by row and column.
    cells: [[(TileKind, Ground); 3]; 3],
    place: (i32, i32),
    shut: bool,
}

impl Surroundings {
    fn terrain(&self, dx: i32, dy: i32) -> TileKind {
        self.cells[(dy + 1) as usize][(dx + 1) as usize].0
    }

    fn ground(&self, dx: i32, dy: i32) -> Ground {
        self.cells[(dy + 1) as usize][(dx + 1) as usize].1
    }

    fn join(&self, frame: usize) -> Canvas {
        let mut tile = ground::join(self, frame as i32);
        masonry::draw(&mut tile, self);
        scenery::draw(&mut tile, self);
        tile
    }
}

/// A tile, ready to be drawn.
pub struct MapTile {
    /// Its top left corner on the screen.
    corner: (i32, i32),
    near: Surroundings,
    /// Whether it has a picture for each frame of the water.
    is_wet: bool,
}

impl MapTile {
    /// `terrain_at` gives the terrain at an offset from this tile, up to two tiles each way; past the map's edge it
    /// should repeat the edge. `place` is the tile's column and row on the map. `shut` closes a visited village.
    pub fn new(
        corner: (i32, i32),
        terrain_at: impl Fn(i32, i32) -> TileKind,
        place: (i32, i32),
        shut: bool,
    ) -> MapTile {
        let cell = |dx: i32, dy: i32| {
            let terrain = terrain_at(dx, dy);
            let borrowed = || commonest_ground(SIDES.map(|(sx, sy)| own_ground(terrain_at(dx + sx, dy + sy))));
            (terrain, own_ground(terrain).unwrap_or_else(borrowed))
        };
        let near = Surroundings { cells: [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| cell(dx, dy))), place, shut };
        MapTile { corner, near, is_wet: near.cells.as_flattened().iter().any(|&(_, ground)| ground == Ground::Water) }
    }

    /// Which of its pictures shows, so many frames of the water after `seconds`.
    fn frame(&self, seconds: f32, later: usize) -> usize {
        if self.is_wet { (frame_at(seconds, WATER_FRAMES_PER_SECOND, WATER_FRAMES) + later) % WATER_FRAMES } else { 0 }
    }
}

/// `None` for roads, heights and buildings, which take the ground around them.
fn own_ground(terrain: TileKind) -> Option<Ground> {
    match terrain {
        TileKind::Plain | TileKind::Forest => Some(Ground::Grass),
        TileKind::Desert => Some(Ground::Sand),
        TileKind::Floor => Some(Ground::Flags),
        TileKind::River | TileKind::Sea | TileKind::Bridge => Some(Ground::Water),
        _ => None,
    }
}

fn commonest_ground(around: [Option<Ground>; 4]) -> Ground {
    let count = |ground| around.iter().filter(|&&other| other == Some(ground)).count();
    [Ground::Sand, Ground::Flags]
        .into_iter()
        .fold(Ground::Grass, |best, ground| if count(ground) > count(best) { ground } else { best })
}

//! Map tiles. Each is put together from its place and its eight neighbours, so edges join up, and is then kept.

mod ground;
mod masonry;
mod scenery;

use std::{cell::RefCell, collections::HashMap};

use ui::Canvas;

use super::frame_at;

/// The side of a map tile, in pixels.
pub const TILE: i32 = 24;
const WATER_FRAMES: usize = 4;
const WATER_FRAMES_PER_SECOND: f32 = 3.0;
/// Many screenfuls, in at most 10 MB.
const MOST_TILES_KEPT: usize = 4096;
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

/// A place's pictures, good for as long as its surroundings stay the same.
struct JoinedTile {
    near: Surroundings,
    frames: [Option<Canvas>; WATER_FRAMES],
}

thread_local! {
    static JOINED: RefCell<HashMap<(i32, i32), JoinedTile>> = RefCell::default();
}

/// Draws one tile with its top left corner at `x`, `y`.
///
/// `terrain_at` gives the terrain at an offset from this tile, up to two tiles each way; past the map's edge it should
/// repeat the edge. `place` is the tile's column and row on the map. `shut` closes a village that has been visited.
pub fn draw_tile(
    canvas: &mut Canvas,
    x: i32,
    y: i32,
    terrain_at: impl Fn(i32, i32) -> TileKind,
    place: (i32, i32),
    shut: bool,
    seconds: f32,
) {
    let cell = |dx: i32, dy: i32| {
        let terrain = terrain_at(dx, dy);
        let borrowed = || commonest_ground(SIDES.map(|(sx, sy)| own_ground(terrain_at(dx + sx, dy + sy))));
        (terrain, own_ground(terrain).unwrap_or_else(borrowed))
    };
    let near = Surroundings { cells: [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| cell(dx, dy))), place, shut };
    let wet = near.cells.as_flattened().iter().any(|&(_, ground)| ground == Ground::Water);
    let frame = if wet { frame_at(seconds, WATER_FRAMES_PER_SECOND, WATER_FRAMES) } else { 0 };
    JOINED.with_borrow_mut(|all| {
        if all.len() > MOST_TILES_KEPT {
            all.clear();
        }
        let fresh = || JoinedTile { near, frames: Default::default() };
        let kept = all.entry(place).or_insert_with(fresh);
        if kept.near != near {
            *kept = fresh();
        }
        canvas.blit(kept.frames[frame].get_or_insert_with(|| near.join(frame)), x, y);
    });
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

//! Map tiles. Each is painted from its place and its eight neighbours, so edges join up, and is then kept.

mod ground;
mod masonry;
mod scenery;

use std::{cell::RefCell, collections::HashMap};

use rules::campaign::Terrain;
use ui::Canvas;

use super::ink::frame_at;

/// The side of a map tile, in pixels.
pub const TILE: i32 = 24;
const WATER_FRAMES: usize = 4;
const WATER_FRAMES_PER_SECOND: f32 = 3.0;
/// Many screenfuls, in at most 10 MB.
const MOST_TILES_KEPT: usize = 4096;
const SIDES: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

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
struct Patch {
    /// The tile and its neighbours, by row and column.
    cells: [[(Terrain, Ground); 3]; 3],
    place: (i32, i32),
    shut: bool,
}

impl Patch {
    fn terrain(&self, dx: i32, dy: i32) -> Terrain {
        self.cells[(dy + 1) as usize][(dx + 1) as usize].0
    }

    fn ground(&self, dx: i32, dy: i32) -> Ground {
        self.cells[(dy + 1) as usize][(dx + 1) as usize].1
    }

    fn paint(&self, frame: usize) -> Canvas {
        let mut tile = ground::paint(self, frame as i32);
        masonry::draw(&mut tile, self);
        scenery::draw(&mut tile, self);
        tile
    }
}

/// A place's pictures, good for as long as its patch stays the same.
struct Kept {
    patch: Patch,
    frames: [Option<Canvas>; WATER_FRAMES],
}

thread_local! {
    static KEPT: RefCell<HashMap<(i32, i32), Kept>> = RefCell::default();
}

/// Draws one tile with its top left corner at `x`, `y`.
///
/// `terrain_at` gives the terrain at an offset from this tile, up to two tiles each way; past the map's edge it should
/// repeat the edge. `place` is the tile's column and row on the map. `shut` closes a village that has been visited.
pub fn draw_tile(
    canvas: &mut Canvas,
    x: i32,
    y: i32,
    terrain_at: impl Fn(i32, i32) -> Terrain,
    place: (i32, i32),
    shut: bool,
    seconds: f32,
) {
    let cell = |dx: i32, dy: i32| {
        let terrain = terrain_at(dx, dy);
        let borrowed = || commonest_ground(SIDES.map(|(sx, sy)| own_ground(terrain_at(dx + sx, dy + sy))));
        (terrain, own_ground(terrain).unwrap_or_else(borrowed))
    };
    let patch = Patch { cells: [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| cell(dx, dy))), place, shut };
    let wet = patch.cells.as_flattened().iter().any(|&(_, ground)| ground == Ground::Water);
    let frame = if wet { frame_at(seconds, WATER_FRAMES_PER_SECOND, WATER_FRAMES) } else { 0 };
    KEPT.with_borrow_mut(|all| {
        if all.len() > MOST_TILES_KEPT {
            all.clear();
        }
        let fresh = || Kept { patch, frames: Default::default() };
        let kept = all.entry(place).or_insert_with(fresh);
        if kept.patch != patch {
            *kept = fresh();
        }
        canvas.blit(kept.frames[frame].get_or_insert_with(|| patch.paint(frame)), x, y);
    });
}

/// `None` for roads, heights and buildings, which take the ground around them.
fn own_ground(terrain: Terrain) -> Option<Ground> {
    match terrain {
        Terrain::Plain | Terrain::Forest => Some(Ground::Grass),
        Terrain::Desert => Some(Ground::Sand),
        Terrain::Floor => Some(Ground::Flags),
        Terrain::River | Terrain::Sea | Terrain::Bridge => Some(Ground::Water),
        _ => None,
    }
}

fn commonest_ground(around: [Option<Ground>; 4]) -> Ground {
    let count = |ground| around.iter().filter(|&&other| other == Some(ground)).count();
    [Ground::Sand, Ground::Flags]
        .into_iter()
        .fold(Ground::Grass, |best, ground| if count(ground) > count(best) { ground } else { best })
}

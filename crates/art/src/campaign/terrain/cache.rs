//! Keeps the tiles that have been joined, and spreads the joining of a screenful over several frames.
//!
//! A screenful takes a small Pi most of a frame. So tiles are joined a few at a time before they are needed, and when
//! too many are needed at once, the screen keeps its last picture for up to three frames while they are made.

use std::{cell::RefCell, collections::HashMap};

use ui::Canvas;

use super::{MapTile, Surroundings, TileKind, WATER_FRAMES};

/// Four screenfuls, in at most 3 MB.
const MOST_TILES_KEPT: usize = 1024;
/// How many tiles are joined in a frame that also draws the map, in one that is postponed, and ahead of need.
const JOINS_WHILE_DRAWING: usize = 40;
const JOINS_WHILE_POSTPONED: usize = 80;
const JOINS_AHEAD: usize = 16;

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

#[derive(Default)]
struct Cache {
    places: HashMap<(i32, i32), JoinedTile>,
    has_postponed: bool,
}

/// A place's pictures, good for as long as its surroundings stay the same.
struct JoinedTile {
    near: Surroundings,
    frames: [Option<Canvas>; WATER_FRAMES],
}

impl Cache {
    fn slot(&mut self, tile: &MapTile, frame: usize) -> &mut Option<Canvas> {
        let fresh = || JoinedTile { near: tile.near, frames: Default::default() };
        let cached = self.places.entry(tile.near.place).or_insert_with(fresh);
        if cached.near != tile.near {
            *cached = fresh();
        }
        &mut cached.frames[frame]
    }

    fn picture(&mut self, tile: &MapTile, frame: usize) -> &Canvas {
        self.slot(tile, frame).get_or_insert_with(|| tile.near.join(frame))
    }

    /// The pictures that have yet to be joined for the water's frame `later` than now.
    fn missing<'a>(&mut self, tiles: &'a [MapTile], seconds: f32, later: usize) -> Vec<(&'a MapTile, usize)> {
        let wanted =
            tiles.iter().filter(|tile| later == 0 || tile.is_wet).map(|tile| (tile, tile.frame(seconds, later)));
        wanted.filter(|&(tile, frame)| self.slot(tile, frame).is_none()).collect()
    }

    fn join(&mut self, pictures: &[(&MapTile, usize)], most: usize) {
        pictures.iter().take(most).for_each(|&(tile, frame)| _ = self.picture(tile, frame));
    }

    /// Forgets all but these tiles, if there are too many.
    fn trim(&mut self, tiles: &[MapTile]) {
        if self.places.len() > MOST_TILES_KEPT {
            self.places = tiles.iter().filter_map(|tile| self.places.remove_entry(&tile.near.place)).collect();
        }
    }
}

/// Draws a screenful of tiles after `clear`, and returns true. If too many are new, it joins some of them, leaves the
/// canvas as it is and returns false.
#[must_use]
pub fn draw_tiles(canvas: &mut Canvas, tiles: &[MapTile], seconds: f32, clear: impl FnOnce(&mut Canvas)) -> bool {
    CACHE.with_borrow_mut(|cache| {
        cache.trim(tiles);
        let missing = cache.missing(tiles, seconds, 0);
        if missing.len() > JOINS_WHILE_DRAWING {
            cache.join(&missing, JOINS_WHILE_POSTPONED);
            cache.has_postponed = true;
            return false;
        }
        clear(canvas);
        for tile in tiles {
            canvas.blit(cache.picture(tile, tile.frame(seconds, 0)), tile.corner.0, tile.corner.1);
        }
        let coming = cache.missing(tiles, seconds, 1);
        cache.join(&coming, JOINS_AHEAD.min(JOINS_WHILE_DRAWING - missing.len()));
        true
    })
}

/// Joins a few of the tiles that are about to be drawn, for a frame that shows something else.
pub fn prepare_tiles(tiles: &[MapTile], seconds: f32) {
    CACHE.with_borrow_mut(|cache| {
        cache.trim(tiles);
        let missing = [0, 1].map(|later| cache.missing(tiles, seconds, later)).concat();
        cache.join(&missing, JOINS_AHEAD);
    });
}

/// Whether [`draw_tiles`] has returned false since this was last asked. A screenshot draws again until it has not.
pub fn take_postponed() -> bool {
    CACHE.with_borrow_mut(|cache| std::mem::take(&mut cache.has_postponed))
}

/// Draws one tile with its top left corner at `x`, `y`, joined afresh. The rest is as for [`MapTile::new`].
pub fn draw_tile(
    canvas: &mut Canvas,
    x: i32,
    y: i32,
    terrain_at: impl Fn(i32, i32) -> TileKind,
    place: (i32, i32),
    shut: bool,
    seconds: f32,
) {
    let tile = MapTile::new((x, y), terrain_at, place, shut);
    canvas.blit(&tile.near.join(tile.frame(seconds, 0)), x, y);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::TILE;

    fn coast(x: i32, y: i32) -> TileKind {
        if x + y > 24 { TileKind::Sea } else { TileKind::Forest }
    }

    fn places() -> impl Iterator<Item = (i32, i32)> {
        (0..13).flat_map(|y| (0..21).map(move |x| (x, y)))
    }

    fn screenful() -> Vec<MapTile> {
        places()
            .map(|(x, y)| MapTile::new((x * TILE, y * TILE), |dx, dy| coast(x + dx, y + dy), (x, y), false))
            .collect()
    }

    #[test]
    fn a_new_screenful_leaves_the_last_picture_for_three_frames_and_is_then_whole() {
        let (tiles, mut canvas, mut expected) = (screenful(), Canvas::screen(), Canvas::screen());
        for _ in 0..3 {
            assert!(!draw_tiles(&mut canvas, &tiles, 0.0, |_| {}) && take_postponed() && canvas == expected);
        }
        assert!(draw_tiles(&mut canvas, &tiles, 0.0, |_| {}) && !take_postponed());
        for (x, y) in places() {
            draw_tile(&mut expected, x * TILE, y * TILE, |dx, dy| coast(x + dx, y + dy), (x, y), false, 0.0);
        }
        assert!(canvas == expected);
    }

    #[test]
    fn after_a_second_of_preparing_no_frame_is_postponed_as_the_water_moves() {
        let tiles = screenful();
        for seconds in (0..90).map(|frame| frame as f32 / 30.0) {
            if seconds < 1.0 {
                prepare_tiles(&tiles, seconds);
            } else {
                assert!(draw_tiles(&mut Canvas::screen(), &tiles, seconds, |_| {}), "at {seconds}");
            }
        }
    }
}

//! Where the player is looking: the cursor's tile, and the part of the map that is on screen round it.

use art::campaign::TILE;
use rules::campaign::{Battle, Map, Pos, UnitId};
use ui::{HEIGHT, Rect, WIDTH};

/// The screen between the status bar and the hints.
pub const MAP_WINDOW: Rect = Rect::new(0, 16, WIDTH, HEIGHT - 30);
/// Pixels kept between the middle of the cursor and the window's edges, across and down.
const MARGINS: [i32; 2] = [6 * TILE, 3 * TILE + TILE / 2];
/// The share of the way to its goal that the view would glide in a second at its starting speed.
const GLIDE_PER_SECOND: f32 = 10.0;
/// The widest panel and half a tile: panels change sides when the cursor comes this close to theirs.
const PANEL_ROOM: i32 = 216;

#[derive(Default)]
pub struct Viewport {
    pub cursor: Pos,
    /// How often the weapon panel has been turned to the next weapon since the player moved the cursor.
    pub weapon_turns: usize,
    /// The point of the map, in pixels, that is at the screen's top left corner.
    origin: [f32; 2],
    goal: [i32; 2],
    panels_left: bool,
}

impl Viewport {
    /// Glides so that the cursor is well inside `window`. A map that is smaller than the window is centred.
    pub fn follow(&mut self, map: &Map, window: Rect, dt: f32) {
        let Pos { x, y } = self.cursor;
        let axes = [(x, map.width(), window.x, window.width), (y, map.height(), window.y, window.height)];
        for (axis, (tile, tiles, start, length)) in axes.into_iter().enumerate() {
            let (middle, spare) = (tile * TILE + TILE / 2, tiles * TILE - length);
            let margin = MARGINS[axis].min(length / 2);
            let wanted = (self.goal[axis] + start).clamp(middle + margin - length, middle - margin);
            self.goal[axis] = if spare < 0 { spare / 2 } else { wanted.clamp(0, spare) } - start;
            self.origin[axis] += (self.goal[axis] as f32 - self.origin[axis]) * (GLIDE_PER_SECOND * dt).min(1.0);
        }
        let x = x * TILE + TILE / 2 - self.goal[0];
        self.panels_left = x > if self.panels_left { PANEL_ROOM } else { WIDTH - PANEL_ROOM };
    }

    /// Goes to the lord with no glide, as when the whole battle is new.
    pub fn cut_to_lord(&mut self, battle: &Battle, map: &Map) {
        self.cursor = battle.unit(UnitId::LORD).map_or(Pos::default(), |lord| lord.pos);
        self.follow(map, MAP_WINDOW, 0.0);
        self.origin = self.goal.map(|pixels| pixels as f32);
    }

    /// Panels keep to the side that is away from the cursor.
    pub fn panels_left(&self) -> bool {
        self.panels_left
    }

    /// The top left corner of a tile, on screen.
    pub fn place(&self, tile: Pos) -> (i32, i32) {
        (tile.x * TILE - self.origin[0].round() as i32, tile.y * TILE - self.origin[1].round() as i32)
    }

    /// The tile under a point of the screen. It may be off the map.
    pub fn tile_at(&self, (x, y): (i32, i32)) -> Pos {
        let (left, top) = self.place(Pos::new(0, 0));
        Pos::new((x - left).div_euclid(TILE), (y - top).div_euclid(TILE))
    }

    /// The tiles of `map` that are on screen, row by row.
    pub fn visible(&self, map: &Map) -> impl Iterator<Item = Pos> + use<> {
        let span = |origin: f32, length: i32, tiles: i32| {
            (origin as i32 / TILE).max(0)..((origin as i32 + length) / TILE + 1).min(tiles)
        };
        let columns = span(self.origin[0], WIDTH, map.width());
        span(self.origin[1], HEIGHT, map.height()).flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
    }
}

//! The flat part of a tile: grass, sand, roads, flagstones and water, with soft edges between them.

use ui::{Canvas, Color, Sheet, palette::*};

use super::{Ground, Surroundings, TILE, TileKind};
use crate::{
    campaign::sheets::{FLAGSTONES, GRASS, RIPPLES, ROAD, SAND},
    noise::{bumps, luck_at},
};

/// Which of the nine tiles are of some kind, blurred so that corners come out round.
struct Cover {
    /// For each column of pixels, the cover in the tiles above, level with and below this one.
    columns: [[f32; 3]; TILE as usize],
}

impl Cover {
    fn of(near: &Surroundings, counts: impl Fn(TileKind, Ground) -> bool) -> Cover {
        let cells = near.cells.map(|row| row.map(|(terrain, ground)| f32::from(counts(terrain, ground))));
        Cover { columns: std::array::from_fn(|x| cells.map(|row| blend(row, x as i32))) }
    }

    /// 1 in the middle of such a tile, a half on a straight edge, and 0 in the middle of any other.
    fn at(&self, x: i32, y: i32) -> f32 {
        blend(self.columns[x as usize], y)
    }
}

/// The value at a pixel of the middle one of three tiles in a line.
fn blend([before, middle, after]: [f32; 3], at: i32) -> f32 {
    let off_centre = (at as f32 + 0.5) / TILE as f32 - 0.5;
    middle + (if off_centre < 0.0 { before } else { after } - middle) * off_centre.abs()
}

/// The cover at which water begins. Below a half, so that water which meets at a corner flows on.
const WATERLINE: f32 = 0.49;
/// The cover at which a road begins, which makes it narrower than its tile.
const VERGE: f32 = 0.69;

pub fn join(near: &Surroundings, frame: i32) -> Canvas {
    use TileKind::*;
    let water = Cover::of(near, |_, ground| ground == Ground::Water);
    let sea = Cover::of(near, |terrain, _| terrain == Sea);
    let sand = Cover::of(near, |_, ground| ground == Ground::Sand);
    let woods = Cover::of(near, |terrain, _| terrain == Forest);
    let road = Cover::of(near, |terrain, _| matches!(terrain, Road | Bridge | Gate | Castle | Village | Shop | Floor));
    Canvas::from_fn(TILE, TILE, |x, y| {
        let (map_x, map_y) = (near.place.0 * TILE + x, near.place.1 * TILE + y);
        if near.ground(0, 0) == Ground::Flags {
            return flagstones(map_x, map_y);
        }
        let wobble = bumps(map_x, map_y, 7) * 0.055;
        let depth = water.at(x, y) + wobble - WATERLINE;
        let sea = sea.at(x, y);
        if depth > 0.0 {
            return waves(map_x, map_y, depth, sea + wobble, frame);
        }
        let (road, sand) = (road.at(x, y) + wobble * 0.7 - VERGE, sand.at(x, y) + wobble * 1.6 - 0.5);
        let beach = sea > 0.2;
        match () {
            _ if depth > -0.05 => [BROWN[2], BROWN[4]][usize::from(beach)],
            _ if beach && depth > -0.17 => ORANGE[4],
            _ if road > 0.04 => mark(&ROAD, map_x, map_y, (8, 7)).map_or(BROWN[4], |mark| mark.color(0)),
            _ if road > 0.0 => BROWN[3],
            _ if sand > 0.05 => mark(&SAND, map_x, map_y, (18, 9)).map_or(ORANGE[4], |mark| mark.color(0)),
            _ if sand > 0.0 || (beach && depth > -0.21) => MOSS[4],
            _ if woods.at(x, y) + wobble * 2.0 > 0.58 => MOSS[2],
            _ => grass(map_x, map_y),
        }
    })
}

/// A pixel of a tuft, a pebble, a dune or a ripple.
struct Mark {
    sheet: &'static Sheet,
    /// From 0 to 15.
    luck: usize,
    x: i32,
    y: i32,
}

impl Mark {
    fn color(&self, row: usize) -> Color {
        self.sheet.cell(self.luck, row).get(self.x, self.y)
    }
}

/// Cuts the map into boxes, each with one of the sheet's cells somewhere in it. `None` beside the cell.
fn mark(sheet: &'static Sheet, x: i32, y: i32, (width, height): (i32, i32)) -> Option<Mark> {
    let (mark_width, mark_height) = sheet.cell_size();
    let x = x + y.div_euclid(height) * 5;
    let luck = luck_at(x.div_euclid(width), y.div_euclid(height));
    let (left, top) = ((luck >> 4) % (width - mark_width + 1), (luck >> 10) % (height - mark_height + 1));
    let (x, y) = (x.rem_euclid(width) - left, y.rem_euclid(height) - top);
    let inside = (0..mark_width).contains(&x) && (0..mark_height).contains(&y);
    inside.then_some(Mark { sheet, luck: luck as usize & 15, x, y })
}

/// Flowers bloom in drifts.
fn grass(x: i32, y: i32) -> Color {
    mark(&GRASS, x, y, (12, 10)).map_or(MOSS[3], |mark| mark.color(usize::from(bumps(x, y, 60) > 0.1)))
}

fn flagstones(x: i32, y: i32) -> Color {
    let (width, height) = FLAGSTONES.cell_size();
    let x = x + y.div_euclid(height) % 2 * width / 2;
    let stone = luck_at(x.div_euclid(width), y.div_euclid(height)) as usize % FLAGSTONES.columns();
    FLAGSTONES.cell(stone, 0).get(x.rem_euclid(width), y.rem_euclid(height))
}

fn waves(x: i32, y: i32, depth: f32, sea: f32, frame: i32) -> Color {
    let tide = [0.0, 0.035, 0.07, 0.035][frame as usize];
    if sea > 0.25 && depth < 0.04 + tide {
        return if depth > tide - 0.01 { WHITE } else { BLUE[4] };
    }
    if depth < 0.04 {
        return BLUE[2];
    }
    let deep = sea > 0.45 && depth > 0.27;
    match mark(&RIPPLES, x, y, (13, 8)) {
        // Each ripple swells, drifts and sinks in its own time.
        Some(mark) if mark.luck < 12 => {
            Mark { luck: (mark.luck + frame as usize) % RIPPLES.columns(), ..mark }.color(usize::from(deep))
        }
        _ => BLUE[if deep { 2 } else { 3 }],
    }
}

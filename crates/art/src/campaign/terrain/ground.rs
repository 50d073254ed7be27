//! The flat part of a tile: grass, sand, roads, flagstones and water, with soft edges between them.

use rules::campaign::Terrain;
use ui::{Canvas, Color, palette::*};

use super::{Ground, Patch, TILE};
use crate::campaign::ink::{bumps, scatter};

/// Which of the nine tiles are of some kind, blurred so that corners come out round.
struct Cover {
    /// For each column of pixels, the cover in the tiles above, level with and below this one.
    columns: [[f32; 3]; TILE as usize],
}

impl Cover {
    fn of(patch: &Patch, counts: impl Fn(Terrain, Ground) -> bool) -> Cover {
        let cells = patch.cells.map(|row| row.map(|(terrain, ground)| f32::from(counts(terrain, ground))));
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

pub fn paint(patch: &Patch, frame: i32) -> Canvas {
    use Terrain::*;
    let water = Cover::of(patch, |_, ground| ground == Ground::Water);
    let sea = Cover::of(patch, |terrain, _| terrain == Sea);
    let sand = Cover::of(patch, |_, ground| ground == Ground::Sand);
    let woods = Cover::of(patch, |terrain, _| terrain == Forest);
    let road = Cover::of(patch, |terrain, _| matches!(terrain, Road | Bridge | Gate | Castle | Village | Shop | Floor));
    Canvas::from_fn(TILE, TILE, |x, y| {
        let (map_x, map_y) = (patch.place.0 * TILE + x, patch.place.1 * TILE + y);
        if patch.ground(0, 0) == Ground::Flags {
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
            _ if road > 0.04 => track(map_x, map_y),
            _ if road > 0.0 => BROWN[3],
            _ if sand > 0.05 => dunes(map_x, map_y),
            _ if sand > 0.0 || (beach && depth > -0.21) => MOSS[4],
            _ if woods.at(x, y) + wobble * 2.0 > 0.58 => MOSS[2],
            _ => grass(map_x, map_y),
        }
    })
}

/// Cuts the map into boxes, each with one small mark somewhere in it: the pixel's offset from the mark, and its luck.
fn mark(x: i32, y: i32, (width, height): (i32, i32), (mark_width, mark_height): (i32, i32)) -> (i32, i32, i32) {
    let x = x + y.div_euclid(height) * 5;
    let luck = scatter(x.div_euclid(width), y.div_euclid(height));
    let (left, top) = ((luck >> 4) % (width - mark_width + 1), (luck >> 10) % (height - mark_height + 1));
    (x.rem_euclid(width) - left, y.rem_euclid(height) - top, luck & 15)
}

fn grass(x: i32, y: i32) -> Color {
    match mark(x, y, (12, 10), (5, 3)) {
        (0 | 4, 1, 0..4) | (2, 0 | 1, 0..4) | (1 | 3, 2, 0..4) => MOSS[2],
        (0 | 2, 0, 4..9) | (1, 1, 4..9) => MOSS[4],
        (1, 0 | 2, 9) | (0 | 2, 1, 9) if bumps(x, y, 60) > 0.1 => STONE[4],
        (1, 1, 9) => GOLD[3],
        _ => MOSS[3],
    }
}

fn track(x: i32, y: i32) -> Color {
    match mark(x, y, (8, 7), (2, 2)) {
        (0 | 1, 1, 0..6) => BROWN[3],
        (0 | 1, 0, 0..3) => STONE[4],
        _ => BROWN[4],
    }
}

fn dunes(x: i32, y: i32) -> Color {
    let (along, down, luck) = mark(x, y, (18, 9), (13, 4));
    let crest = (along - 6).pow(2) / 14;
    match down - crest {
        0 if luck < 10 && (0..13).contains(&along) => GOLD[4],
        1 if luck < 10 && (2..13).contains(&along) => SKIN[3],
        _ => ORANGE[4],
    }
}

fn flagstones(x: i32, y: i32) -> Color {
    let x = x + y.div_euclid(12) % 2 * 6;
    let luck = scatter(x.div_euclid(12), y.div_euclid(12)) % 9;
    match (x.rem_euclid(12), y.rem_euclid(12)) {
        (11, _) | (_, 11) => STONE[2],
        (0..5, 0) | (0, 0..3) => STONE[4],
        (7, 6) | (8, 7 | 8) | (9, 9) if luck == 0 => STONE[2],
        _ => STONE[3],
    }
}

fn waves(x: i32, y: i32, depth: f32, sea: f32, frame: i32) -> Color {
    let tide = [0.0, 0.035, 0.07, 0.035][frame as usize];
    if sea > 0.25 && depth < 0.04 + tide {
        return if depth > tide - 0.01 { WHITE } else { BLUE[4] };
    }
    if depth < 0.04 {
        return BLUE[2];
    }
    let shade = if sea > 0.45 && depth > 0.27 { 2 } else { 3 };
    let (along, down, luck) = mark(x, y, (13, 8), (9, 2));
    // Each ripple swells, drifts and sinks in its own time.
    let crest = match (frame + luck) % 4 {
        0 => down == 1 && (1..4).contains(&along),
        1 => matches!((along, down), (0 | 1 | 5 | 6, 1) | (2..5, 0)),
        2 => matches!((along, down), (2 | 7 | 8, 1) | (4..7, 0)),
        _ => false,
    };
    BLUE[shade + usize::from(crest && luck < 12)]
}

//! The flat part of a tile: grass, sand, roads, flagstones and water, with soft edges between them.

use std::{array::from_fn, cell::LazyCell};

use ui::{Canvas, Color, Sheet, palette::*};

use super::{Ground, Surroundings, TILE, TileKind};
use crate::{
    campaign::sheets::{FLAGSTONES, GRASS, RIPPLES, ROAD, SAND},
    noise::{bumps, luck_at, square_of_bumps},
};

const SIDE: usize = TILE as usize;

/// A value for each pixel of a tile, row by row. A screenful of tiles is joined in one frame, so whatever can be is
/// worked out for a whole tile at once.
type Layer<T> = [[T; SIDE]; SIDE];

/// Which of the nine tiles are of some kind, blurred so that corners come out round: 1 in the middle of such a tile,
/// a half on a straight edge, and 0 in the middle of any other.
fn cover(near: &Surroundings, counts: impl Fn(TileKind, Ground) -> bool) -> Layer<f32> {
    let cells = near.cells.map(|row| row.map(|(terrain, ground)| f32::from(counts(terrain, ground))));
    let mut layer = [[cells[1][1]; SIDE]; SIDE];
    if cells != [[cells[1][1]; 3]; 3] {
        let rows: [[f32; SIDE]; 3] = cells.map(|row| from_fn(|x| blend(row, x as i32)));
        for (y, row) in (0..).zip(&mut layer) {
            (0..SIDE).for_each(|x| row[x] = blend([rows[0][x], rows[1][x], rows[2][x]], y));
        }
    }
    layer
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
    let corner = (near.place.0 * TILE, near.place.1 * TILE);
    if near.ground(0, 0) == Ground::Flags {
        return Canvas::from_fn(TILE, TILE, |x, y| flagstones(corner.0 + x, corner.1 + y));
    }
    let water = cover(near, |_, ground| ground == Ground::Water);
    let sea = cover(near, |terrain, _| terrain == Sea);
    let sand = cover(near, |_, ground| ground == Ground::Sand);
    let woods = cover(near, |terrain, _| terrain == Forest);
    let road = cover(near, |terrain, _| matches!(terrain, Road | Bridge | Gate | Castle | Village | Shop | Floor));
    let wobbles: Layer<f32> = square_of_bumps(corner, 7);
    let pebbles = LazyCell::new(|| strew(&ROAD, corner, (8, 7), BROWN[4], |mark| mark.color(0)));
    let dunes = LazyCell::new(|| strew(&SAND, corner, (18, 9), ORANGE[4], |mark| mark.color(0)));
    let tufts = LazyCell::new(|| strew(&GRASS, corner, (12, 10), MOSS[3], tuft));
    let ripples = [false, true].map(|deep| LazyCell::new(move || ripples(corner, deep, frame)));
    Canvas::from_fn(TILE, TILE, |x, y| {
        let (x, y) = (x as usize, y as usize);
        let (wobble, sea) = (wobbles[y][x] * 0.055, sea[y][x]);
        let depth = water[y][x] + wobble - WATERLINE;
        if depth > 0.0 {
            let deep = sea + wobble > 0.45 && depth > 0.27;
            return shallows(depth, sea + wobble, frame).unwrap_or_else(|| ripples[usize::from(deep)][y][x]);
        }
        let (road, sand) = (road[y][x] + wobble * 0.7 - VERGE, sand[y][x] + wobble * 1.6 - 0.5);
        let beach = sea > 0.2;
        match () {
            _ if depth > -0.05 => [BROWN[2], BROWN[4]][usize::from(beach)],
            _ if beach && depth > -0.17 => ORANGE[4],
            _ if road > 0.04 => pebbles[y][x],
            _ if road > 0.0 => BROWN[3],
            _ if sand > 0.05 => dunes[y][x],
            _ if sand > 0.0 || (beach && depth > -0.21) => MOSS[4],
            _ if woods[y][x] + wobble * 2.0 > 0.58 => MOSS[2],
            _ => tufts[y][x],
        }
    })
}

/// A pixel of a tuft, a pebble, a dune or a ripple.
struct Mark {
    sheet: &'static Sheet,
    /// From 0 to 15.
    luck: usize,
    in_cell: (i32, i32),
    on_map: (i32, i32),
}

impl Mark {
    fn color(&self, row: usize) -> Color {
        self.sheet.cell(self.luck, row).get(self.in_cell.0, self.in_cell.1)
    }
}

/// The tile at `corner` of a map that is cut into boxes, each with one of the sheet's cells somewhere in it.
fn strew(
    sheet: &'static Sheet,
    corner: (i32, i32),
    (width, height): (i32, i32),
    bare: Color,
    paint: impl Fn(Mark) -> Color,
) -> Layer<Color> {
    let ((mark_width, mark_height), mut layer) = (sheet.cell_size(), [[bare; SIDE]; SIDE]);
    let boxes = |from: i32, side: i32| from.div_euclid(side)..=(from + TILE - 1).div_euclid(side);
    let within = |from: i32, length: i32, corner: i32| from.max(corner)..(from + length).min(corner + TILE);
    for row in boxes(corner.1, height) {
        let stagger = row * 5;
        for column in boxes(corner.0 + stagger, width) {
            let luck = luck_at(column, row);
            let left = column * width - stagger + (luck >> 4) % (width - mark_width + 1);
            let top = row * height + (luck >> 10) % (height - mark_height + 1);
            for y in within(top, mark_height, corner.1) {
                for x in within(left, mark_width, corner.0) {
                    let mark = Mark { sheet, luck: luck as usize & 15, in_cell: (x - left, y - top), on_map: (x, y) };
                    layer[(y - corner.1) as usize][(x - corner.0) as usize] = paint(mark);
                }
            }
        }
    }
    layer
}

/// Flowers bloom in drifts.
fn tuft(mark: Mark) -> Color {
    let (plain, blooming) = (mark.color(0), mark.color(1));
    if plain != blooming && bumps(mark.on_map.0, mark.on_map.1, 60) > 0.1 { blooming } else { plain }
}

fn flagstones(x: i32, y: i32) -> Color {
    let (width, height) = FLAGSTONES.cell_size();
    let x = x + y.div_euclid(height) % 2 * width / 2;
    let stone = luck_at(x.div_euclid(width), y.div_euclid(height)) as usize % FLAGSTONES.columns();
    FLAGSTONES.cell(stone, 0).get(x.rem_euclid(width), y.rem_euclid(height))
}

/// The surf and the edge of the water, or `None` further out.
fn shallows(depth: f32, sea: f32, frame: i32) -> Option<Color> {
    let tide = [0.0, 0.035, 0.07, 0.035][frame as usize];
    if sea > 0.25 && depth < 0.04 + tide {
        return Some(if depth > tide - 0.01 { WHITE } else { BLUE[4] });
    }
    (depth < 0.04).then_some(BLUE[2])
}

/// Each ripple swells, drifts and sinks in its own time.
fn ripples(corner: (i32, i32), deep: bool, frame: i32) -> Layer<Color> {
    let still = BLUE[if deep { 2 } else { 3 }];
    strew(&RIPPLES, corner, (13, 8), still, |mark| match mark.luck {
        ..12 => Mark { luck: (mark.luck + frame as usize) % RIPPLES.columns(), ..mark }.color(usize::from(deep)),
        _ => still,
    })
}

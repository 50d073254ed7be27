//! The flat part of a tile: grass, sand, roads, flagstones and water, with soft edges between them.

use std::array::from_fn;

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
/// a half on a straight edge, and 0 in the middle of any other. `None` if none is.
fn cover(near: &Surroundings, counts: impl Fn(TileKind, Ground) -> bool) -> Option<Layer<f32>> {
    let cells = near.cells.map(|row| row.map(|(terrain, ground)| f32::from(counts(terrain, ground))));
    (cells != [[0.0; 3]; 3]).then(|| {
        let rows: [[f32; SIDE]; 3] = cells.map(|row| from_fn(|x| blend(row, x as i32)));
        let mut layer = [[0.0; SIDE]; SIDE];
        for (y, row) in (0..).zip(&mut layer) {
            (0..SIDE).for_each(|x| row[x] = blend([rows[0][x], rows[1][x], rows[2][x]], y));
        }
        layer
    })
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
/// The cover of sea at which a bank is a beach.
const BEACH: f32 = 0.2;

pub fn join(near: &Surroundings, frame: i32) -> Canvas {
    use TileKind::*;
    let corner = (near.place.0 * TILE, near.place.1 * TILE);
    if near.ground(0, 0) == Ground::Flags {
        return Canvas::from_fn(TILE, TILE, |x, y| flagstones(corner.0 + x, corner.1 + y));
    }
    let water = cover(near, |_, ground| ground == Ground::Water);
    let sea = cover(near, |terrain, _| terrain == Sea).unwrap_or([[0.0; SIDE]; SIDE]);
    let mut wobble: Layer<f32> = square_of_bumps(corner, 7);
    wobble.as_flattened_mut().iter_mut().for_each(|bump| *bump *= 0.055);
    // A cover with its edge roughened, less the cover at which its ground begins.
    let past = |mut cover: Layer<f32>, roughness: f32, edge: f32| {
        let pairs = cover.as_flattened_mut().iter_mut().zip(wobble.as_flattened());
        pairs.for_each(|(cover, wobble)| *cover = *cover + wobble * roughness - edge);
        cover
    };
    let depth = water.map(|water| past(water, 1.0, WATERLINE));

    let mut tile = strew(&GRASS, corner, (12, 10), MOSS[3], tuft);
    if let Some(woods) = cover(near, |terrain, _| terrain == Forest).map(|woods| past(woods, 2.0, 0.58)) {
        lay(&mut tile, |y, x| woods[y][x] > 0.0, plain(MOSS[2]));
    }
    if let Some(depth) = &depth {
        lay(&mut tile, |y, x| (sea[y][x] > BEACH) & (depth[y][x] > -0.21), plain(MOSS[4]));
    }
    if let Some(sand) = cover(near, |_, ground| ground == Ground::Sand).map(|sand| past(sand, 1.6, 0.5)) {
        lay(&mut tile, |y, x| sand[y][x] > 0.0, plain(MOSS[4]));
        lay(&mut tile, |y, x| sand[y][x] > 0.05, || strew(&SAND, corner, (18, 9), ORANGE[4], |mark| mark.color(0)));
    }
    let road = cover(near, |terrain, _| matches!(terrain, Road | Bridge | Gate | Castle | Village | Shop | Floor));
    if let Some(road) = road.map(|road| past(road, 0.7, VERGE)) {
        lay(&mut tile, |y, x| road[y][x] > 0.0, plain(BROWN[3]));
        lay(&mut tile, |y, x| road[y][x] > 0.04, || strew(&ROAD, corner, (8, 7), BROWN[4], |mark| mark.color(0)));
    }
    if let Some(depth) = &depth {
        lay(&mut tile, |y, x| (sea[y][x] > BEACH) & (depth[y][x] > -0.17), plain(ORANGE[4]));
        lay(&mut tile, |y, x| depth[y][x] > -0.05, plain(BROWN[2]));
        lay(&mut tile, |y, x| (sea[y][x] > BEACH) & (depth[y][x] > -0.05), plain(BROWN[4]));
        flood(&mut tile, depth, &past(sea, 1.0, 0.0), corner, frame);
    }
    Canvas::from_pixels(TILE, TILE, tile.as_flattened().to_vec())
}

/// Lays `colors` over the rows and columns that `covers` picks. They are worked out only if there are any.
fn lay(tile: &mut Layer<Color>, covers: impl Fn(usize, usize) -> bool, colors: impl FnOnce() -> Layer<Color>) {
    let mut mask = [[0_u8; SIDE]; SIDE];
    for (y, row) in mask.iter_mut().enumerate() {
        (0..SIDE).for_each(|x| row[x] = u8::from(covers(y, x)));
    }
    if mask != [[0; SIDE]; SIDE] {
        let colors = colors();
        for ((pixel, &color), &covered) in
            tile.as_flattened_mut().iter_mut().zip(colors.as_flattened()).zip(mask.as_flattened())
        {
            *pixel = if covered == 0 { *pixel } else { color };
        }
    }
}

fn plain(color: Color) -> impl FnOnce() -> Layer<Color> {
    move || [[color; SIDE]; SIDE]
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

/// Lays the water: its ripples, its edge, and the surf where it is `sea`.
fn flood(tile: &mut Layer<Color>, depth: &Layer<f32>, sea: &Layer<f32>, corner: (i32, i32), frame: i32) {
    let tide: f32 = [0.0, 0.035, 0.07, 0.035][frame as usize];
    let is_deep = |y: usize, x: usize| (sea[y][x] > 0.45) & (depth[y][x] > 0.27);
    let within = |y: usize, x: usize, from: f32, to: f32| (depth[y][x] > from) & (depth[y][x] < to);
    lay(tile, |y, x| (depth[y][x] > 0.0) & !is_deep(y, x), || ripples(corner, false, frame));
    lay(tile, is_deep, || ripples(corner, true, frame));
    lay(tile, |y, x| within(y, x, 0.0, 0.04), plain(BLUE[2]));
    for (from, color) in [(0.0, BLUE[4]), ((tide - 0.01).max(0.0), WHITE)] {
        lay(tile, |y, x| (sea[y][x] > 0.25) & within(y, x, from, 0.04 + tide), plain(color));
    }
}

/// Each ripple swells, drifts and sinks in its own time.
fn ripples(corner: (i32, i32), deep: bool, frame: i32) -> Layer<Color> {
    let still = BLUE[if deep { 2 } else { 3 }];
    strew(&RIPPLES, corner, (13, 8), still, |mark| match mark.luck {
        ..12 => Mark { luck: (mark.luck + frame as usize) % RIPPLES.columns(), ..mark }.color(usize::from(deep)),
        _ => still,
    })
}

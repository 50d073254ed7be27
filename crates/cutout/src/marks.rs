//! Tells what was drawn from the paper, its shadows, its dirt and the table round it.
//!
//! A shadow is grey, wide and not very dark. So a mark is whatever is coloured, or narrow, or nearly black.

use image::RgbImage;

use crate::{Failure, plane::Plane};

/// A line is no wider than twice this share of the picture.
const LINE_REACH: f32 = 1.0 / 60.0;
/// How much darker than both its sides the faintest line is, out of 255, on paper with no grain.
const FAINTEST_LINE: u8 = 13;
/// The saturation, out of 255, of the palest colouring. A shadow's own tint is less.
const PALEST_COLOUR: u8 = 34;
/// Nothing darker than this, out of 255, is paper in a shadow.
const DARKEST_SHADOW: u8 = 80;
/// A picture with a smaller share of paper is a painting.
const LEAST_PAPER: f32 = 0.12;
/// A patch with a smaller share of the picture is dirt, unless it is near a larger one.
const LARGEST_DIRT: f32 = 0.0012;
/// That nearness, as a share of the picture's side.
const NEAR: f32 = 0.07;

pub struct Marks {
    /// The photograph, with its brightest paper white.
    pub colours: Plane<[u8; 3]>,
    /// Its brightness with every line rubbed out.
    pub ground: Plane<u8>,
    pub drawn: Plane<bool>,
    /// The middles of narrow marks, which must outlast shrinking.
    pub lines: Plane<bool>,
}

pub fn brightness([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// Out of 255. It is held down in the dark, where a camera's colours are mostly noise.
pub fn saturation([red, green, blue]: [u8; 3]) -> u8 {
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    (u32::from(most - least) * 255 / u32::from(most.max(128))) as u8
}

impl Marks {
    pub fn find(photograph: &RgbImage) -> Result<Marks, Failure> {
        let colours = white_balanced(photograph)?;
        let (light, tint) = (colours.map(brightness), colours.map(saturation));
        let side = colours.width.max(colours.height) as f32;
        let reach = (side * LINE_REACH).ceil() as usize;
        let ground = light.spread(reach, u8::max).spread(reach, u8::min);
        let depth = light.like(|at| {
            (u32::from(ground.cells[at] - light.cells[at]) * 255 / u32::from(ground.cells[at].max(128))) as u8
        });
        let grain = percentile(depth.cells.iter().copied(), 0.35);
        let faintest = FAINTEST_LINE.saturating_add(grain.saturating_mul(2));
        // 1 is the faintest mark.
        let strength = light.like(|at| {
            let blackness = if light.cells[at] < DARKEST_SHADOW { 4.0 } else { 0.0 };
            let (depth, tint) = (f32::from(depth.cells[at]), f32::from(tint.cells[at]));
            (depth / f32::from(faintest)).max(tint / f32::from(PALEST_COLOUR)).max(blackness)
        });
        let mut drawn = strength.map(|strength| strength >= 1.0);
        if (drawn.cells.iter().filter(|&&is_drawn| !is_drawn).count() as f32) < LEAST_PAPER * drawn.cells.len() as f32 {
            return Err(Failure::NoPaper);
        }
        keep_the_drawing(&mut drawn, &strength, side)?;

        // The lens blurs each mark into a pale fringe, which is left with the paper.
        let ink = colours.map(|[red, green, blue]| 255 - red.min(green).min(blue));
        let ink = ink.like(|at| {
            if tint.cells[at] < PALEST_COLOUR && light.cells[at] >= DARKEST_SHADOW {
                depth.cells[at]
            } else {
                ink.cells[at]
            }
        });
        let is_core = |plane: &Plane<u8>, percent: u32| {
            let peaks = plane.spread(2, u8::max);
            plane.like(|at| u32::from(plane.cells[at]) * 100 >= u32::from(peaks.cells[at]) * percent)
        };
        let (inked, deep) = (is_core(&ink, 40), is_core(&depth, 62));
        let drawn = drawn.like(|at| drawn.cells[at] && inked.cells[at]);
        let lines = drawn.like(|at| drawn.cells[at] && deep.cells[at] && depth.cells[at] >= faintest);
        Ok(Marks { colours, ground, drawn, lines })
    }
}

/// The level that this share of `levels` is no higher than.
fn percentile(levels: impl Iterator<Item = u8>, share: f32) -> u8 {
    let mut counts = [0_usize; 256];
    levels.for_each(|level| counts[usize::from(level)] += 1);
    let (wanted, mut seen) = (share * counts.iter().sum::<usize>() as f32, 0);
    let is_enough = |count: &usize| {
        seen += count;
        seen as f32 >= wanted
    };
    counts.iter().position(is_enough).unwrap_or(255) as u8
}

/// Takes the palest fifth of the picture for paper, and makes that white whatever the lamp.
fn white_balanced(photograph: &RgbImage) -> Result<Plane<[u8; 3]>, Failure> {
    let pixels = || photograph.pixels().map(|pixel| pixel.0);
    let paleness = |[red, green, blue]: [u8; 3]| red.min(green).min(blue);
    let palest = percentile(pixels().map(paleness), 0.8);
    let paper =
        [0, 1, 2].map(|channel| percentile(pixels().filter(|&it| paleness(it) >= palest).map(|it| it[channel]), 0.5));
    // No lamp makes paper as dark or as coloured as this.
    if paleness(paper) < 60 || saturation(paper) > 125 {
        return Err(Failure::NoPaper);
    }
    let gains = paper.map(|level| 255.0 / f32::from(level));
    let cells =
        pixels().map(|pixel| [0, 1, 2].map(|channel| (f32::from(pixel[channel]) * gains[channel]) as u8)).collect();
    Ok(Plane { width: photograph.width() as usize, height: photograph.height() as usize, cells })
}

/// Rubs out the table, grain that is nowhere clearly a mark, and specks that are far from the drawing.
fn keep_the_drawing(drawn: &mut Plane<bool>, strength: &Plane<f32>, side: f32) -> Result<(), Failure> {
    // A pencil's line may break for a pixel or two, and is still one line.
    let mut patches = drawn.spread(1, bool::max).patches();
    patches
        .retain(|patch| patch.iter().filter(|&&at| strength.cells[at] >= 1.6).count() >= 3 && !is_table(patch, drawn));
    let mut large = drawn.map(|_| false);
    let is_large = |patch: &&Vec<usize>| patch.len() as f32 > LARGEST_DIRT * side * side;
    patches.iter().filter(is_large).flatten().for_each(|&at| large.cells[at] = true);
    if patches.iter().filter(is_large).map(Vec::len).sum::<usize>() as f32 <= 4.0 * LARGEST_DIRT * side * side {
        return Err(Failure::Blank);
    }
    let near = large.spread((side * NEAR) as usize, bool::max);
    let enclosed = crate::silhouette::enclosed(&large);
    let mut kept = drawn.map(|_| false);
    for patch in patches.iter().filter(|patch| patch.iter().any(|&at| near.cells[at] || enclosed.cells[at])) {
        patch.iter().for_each(|&at| kept.cells[at] = drawn.cells[at]);
    }
    *drawn = kept;
    Ok(())
}

/// Whether a patch runs far along the picture's edge, and keeps out of its middle.
fn is_table(patch: &[usize], picture: &Plane<bool>) -> bool {
    let is_in_middle = |&at: &usize| {
        let (x, y) = picture.place(at);
        (picture.width / 4..picture.width * 3 / 4).contains(&x)
            && (picture.height / 4..picture.height * 3 / 4).contains(&y)
    };
    let along_edge = patch.iter().filter(|&&at| picture.is_on_edge(at)).count();
    along_edge > picture.width.min(picture.height) / 6 && !patch.iter().any(is_in_middle)
}

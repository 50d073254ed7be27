//! What each of the four markers looks like through a slightly soft lens, and how that look changes when it moves.

use std::{array::from_fn, sync::OnceLock};

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use opencv::{core, prelude::*};
use spell::layout::MARKER_BITS;

use crate::geometry::{Affine, Vec2, point};

/// Samples along each side of a patch.
pub const SIDE: usize = 16;
pub const SAMPLES: usize = SIDE * SIDE;

/// Cells between samples. A patch reaches 0.4 of a cell into the paper: the wide layout leaves only 0.6.
pub const PITCH: f32 = 6.8 / (SIDE - 1) as f32;

/// The softness of a template's edges, in cells.
const SOFTNESS: f32 = 0.2;

/// The step, in cells, over which a template's slopes are taken.
const NUDGE: f32 = 0.15;

/// How many ways a patch may differ from its template: see [`looks`].
const LOOKS: usize = 16;

/// The ways that a square can be a marker: any of four, in four turns, mirrored or not.
pub const WAYS: usize = 32;

pub type Patch = [f32; SAMPLES];

/// One marker, ready to be compared with patches of a frame.
pub struct Template {
    /// The marker less any even slope of light, of unit length.
    pub pattern: Patch,
    /// The length that `pattern` has for a marker that runs from 0 to 1.
    pub strength: f32,
    /// The marker's 16 inner cells alone, less their mean, of unit length.
    pub code: Patch,
    /// Rows whose products with a patch give, by least squares, how much of each of [`looks`] is in it.
    pub amounts: [Patch; LOOKS],
}

/// What is the same for every marker.
pub struct Templates {
    pub by_id: [Template; 4],
    /// An even light, and slopes of it across and down: each of unit length.
    pub lighting: [Patch; 3],
    /// 1 over the inner cells, and 0 elsewhere.
    pub inner: Patch,
    pub inner_samples: f32,
    /// For each inner cell of a square and each [`way`], 1 if it would be white and -1 if black.
    pub signs: [[f32; WAYS]; 16],
}

impl Templates {
    pub fn get() -> opencv::Result<&'static Templates> {
        static TEMPLATES: OnceLock<Templates> = OnceLock::new();
        if let Some(templates) = TEMPLATES.get() {
            return Ok(templates);
        }
        let lighting = [patch(|_| 1.0), patch(|at| at.x), patch(|at| at.y)].map(unit);
        let inner = patch(|at| f32::from(at.x.abs().max(at.y.abs()) < 1.9));
        let make = |id: usize| Template::new(id, &lighting, &inner);
        let by_id = [make(0)?, make(1)?, make(2)?, make(3)?];
        let sign = |cell: usize, (id, turn): (usize, Affine)| {
            let at = turn.unmap(point((cell % 4) as f32 - 1.5, (cell / 4) as f32 - 1.5));
            if is_white(id, (at.x + 2.0) as usize, (at.y + 2.0) as usize) { 1.0 } else { -1.0 }
        };
        let signs = from_fn(|cell| from_fn(|index| sign(cell, way(index))));
        Ok(TEMPLATES.get_or_init(|| Templates { by_id, lighting, inner, inner_samples: inner.iter().sum(), signs }))
    }
}

impl Template {
    fn new(id: usize, lighting: &[Patch; 3], inner: &Patch) -> opencv::Result<Template> {
        let all: [[f32; LOOKS]; SAMPLES] = from_fn(|index| looks(id, place(index)));
        let mut amounts = [[0.0; SAMPLES]; LOOKS];
        core::invert(
            &Mat::new_rows_cols_with_data(SAMPLES as i32, LOOKS as i32, all.as_flattened())?,
            &mut Mat::new_rows_cols_with_data_mut(LOOKS as i32, SAMPLES as i32, amounts.as_flattened_mut())?,
            core::DECOMP_SVD,
        )?;
        let plain = all.map(|looks| looks[9]);
        let pattern = lighting.iter().fold(plain, |rest, light| without(&rest, light));
        let code = without(&from_fn(|index| plain[index] * inner[index]), &unit(*inner));
        Ok(Template { pattern: unit(pattern), strength: dot(&pattern, &pattern).sqrt(), code: unit(code), amounts })
    }
}

/// One of the [`WAYS`]: an id, and the map from that marker's cells to the square's.
pub fn way(index: usize) -> (usize, Affine) {
    let flip = |bit: usize| if index & bit == 0 { 1.0 } else { -1.0 };
    let (x, y) = (point(flip(4), 0.0), point(0.0, flip(8)));
    let (x, y) = if index & 16 == 0 { (x, y) } else { (y, x) };
    (index % 4, Affine { origin: Vec2::default(), x, y })
}

/// Whether a marker's inner cell is white.
pub fn is_white(id: usize, column: usize, row: usize) -> bool {
    MARKER_BITS[id] >> (15 - row * 4 - column) & 1 == 1
}

/// The sum of products.
fn dot(one: &Patch, other: &Patch) -> f32 {
    dots(one, [other])[0]
}

/// The same with several others, which is quicker than one by one.
pub fn dots<const COUNT: usize>(one: &Patch, others: [&Patch; COUNT]) -> [f32; COUNT] {
    dispatch!(Level::new(), simd => {
        let (mut lanes, mut sums) = ([f32x16::splat(simd, 0.0); COUNT], [0.0; COUNT]);
        for (at, one) in one.as_chunks().0.iter().enumerate() {
            for (lanes, other) in lanes.iter_mut().zip(others) {
                let other = f32x16::load_array_ref(simd, &other.as_chunks().0[at]);
                *lanes = other.mul_add_precise(f32x16::load_array_ref(simd, one), *lanes);
            }
        }
        for (sum, lanes) in sums.iter_mut().zip(lanes) {
            *sum = lanes.reduce_sum();
        }
        sums
    })
}

/// The ways that a marker's brightness at one place can change. The first six are its movements and the next three
/// its blur. The rest are there so that light and print are not mistaken for movement.
fn looks(id: usize, at: Vec2) -> [f32; LOOKS] {
    let near = |x: f32, y: f32| brightness(id, at + point(x, y) * NUDGE);
    let here = near(0.0, 0.0);
    let [east, west, south, north] = [near(1.0, 0.0), near(-1.0, 0.0), near(0.0, 1.0), near(0.0, -1.0)];
    let (across, down) = ((east - west) / (2.0 * NUDGE), (south - north) / (2.0 * NUDGE));
    let twist = (near(1.0, 1.0) + near(-1.0, -1.0) - near(1.0, -1.0) - near(-1.0, 1.0)) / 4.0;
    let [xx, yy, xy] = [east + west - 2.0 * here, south + north - 2.0 * here, twist].map(|bend| bend / (NUDGE * NUDGE));
    let (Vec2 { x, y }, bleed) = (at, here * (1.0 - here));
    [across, down, across * x, down * x, across * y, down * y, xx, yy, xy, here, here * x, here * y, 1.0, x, y, bleed]
}

/// From 0 for ink to 1 for paper, at a place in cells from the marker's centre.
fn brightness(id: usize, at: Vec2) -> f32 {
    let shares = |along: f32| {
        let edges: [f32; 7] = from_fn(|edge| 1.0 / (1.0 + ((along + 3.0 - edge as f32) / SOFTNESS).exp()));
        from_fn::<f32, 6, _>(|cell| edges[cell + 1] - edges[cell])
    };
    let (columns, rows) = (shares(at.x), shares(at.y));
    let white = (0..16).filter(|cell| is_white(id, cell % 4, cell / 4));
    1.0 - columns.iter().sum::<f32>() * rows.iter().sum::<f32>()
        + white.map(|cell| columns[cell % 4 + 1] * rows[cell / 4 + 1]).sum::<f32>()
}

fn place(index: usize) -> Vec2 {
    let half = (SIDE - 1) as f32 / 2.0;
    point((index % SIDE) as f32 - half, (index / SIDE) as f32 - half) * PITCH
}

fn patch(value: impl Fn(Vec2) -> f32) -> Patch {
    from_fn(|index| value(place(index)))
}

fn unit(patch: Patch) -> Patch {
    let length = dot(&patch, &patch).sqrt();
    patch.map(|value| value / length)
}

fn without(patch: &Patch, unit: &Patch) -> Patch {
    let amount = dot(patch, unit);
    from_fn(|index| patch[index] - amount * unit[index])
}

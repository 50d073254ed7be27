//! Names one shape by how its radius varies around it.
//!
//! The shape's stretch is undone first, so every rectangle is a square and every triangle equilateral, however it was
//! drawn or tilted. A triangle's radius then swells three times in a turn, a square's four times and a circle's not at
//! all. Whatever else varies counts against it, which is what turns away stars, hearts and hexagons.

use std::{array::from_fn, f32::consts::TAU, fmt, sync::LazyLock};

use opencv::{core, imgproc, prelude::*};
use spell::Shape;

use crate::{
    blobs::{Blob, Blobs},
    geometry::{Affine, Vec2, point},
    plane::{Area, Plane},
    read::tuning::ShapeLimits,
};

/// Rays cast from a shape's centre: about 2 mm apart on a big shape. It divides by 3 and by 4.
pub const RAYS: usize = 60;

/// Pixels between samples along a ray.
const RAY_STEP: f32 = 0.7;

/// A dent is measured against the rays this many to each side.
const DENT_RAYS: usize = 5;

static DIRECTIONS: LazyLock<[Vec2; RAYS]> =
    LazyLock::new(|| from_fn(|ray| Vec2::towards(ray as f32 * TAU / RAYS as f32)));

/// Some blobs taken as one shape.
#[derive(Clone, Debug)]
pub struct Outline {
    /// From the shape made round, with a radius near 2, to the window.
    pub frame: Affine,
    /// The area of its convex hull, in pixels.
    pub area: f32,
    /// Where each ray first enters the shape and last leaves it, in units of `frame`. A ray through a gap has nothing.
    pub crossings: [Option<[f32; 2]>; RAYS],
}

/// How an outline's radius varies, as shares of its mean.
#[derive(Clone, Copy, Debug)]
pub struct Measures {
    /// How much it swells three times in a turn: 0.27 for a sharp triangle.
    pub three: f32,
    /// How much it swells at the four corners of an upright rectangle: 0.14 for a sharp one.
    pub four: f32,
    /// The largest swell of five to eight times in a turn.
    pub many: f32,
    /// The root mean square of what varies apart from each of [`Shape::ALL`]'s own symmetry.
    pub misfits: [f32; 3],
    /// How far it sinks below a straight line between its neighbours, at the worst place.
    pub dent: f32,
    pub stretch: f32,
}

impl Outline {
    /// Traces `pieces` as one shape. `scratch` is the size of their picture.
    pub fn trace(blobs: &Blobs, pieces: &[Blob], scratch: &mut Plane) -> opencv::Result<Option<Outline>> {
        let Some(bounds) = pieces.iter().map(|piece| piece.bounds).reduce(Area::with) else { return Ok(None) };
        scratch.pixels.fill(0);
        let mut ends = vec![[i32::MAX, 0]; bounds.height()];
        for run in pieces.iter().flat_map(|piece| blobs.runs(piece)) {
            scratch.row_mut(run.y as usize)[run.left as usize..run.right as usize].fill(1);
            let row = &mut ends[run.y as usize - bounds.top];
            *row = [row[0].min(run.left as i32), row[1].max(run.right as i32 - 1)];
        }
        let rows = ends.iter().zip(bounds.top as i32..).filter(|(row, _)| row[0] <= row[1]);
        let points: Vec<core::Point> = rows.flat_map(|(row, y)| row.map(|x| core::Point::new(x, y))).collect();
        let mut hull = Mat::default();
        imgproc::convex_hull_def(&Mat::from_slice(&points)?, &mut hull)?;
        let moments = imgproc::moments_def(&hull)?;
        if moments.m00 < 4.0 {
            return Ok(None);
        }
        let [x, y, xx, xy, yy] =
            [moments.m10, moments.m01, moments.mu20, moments.mu11, moments.mu02].map(|sum| (sum / moments.m00) as f32);
        let frame = Affine::from_spread(point(x + 0.5, y + 0.5), xx, xy, yy);
        let crossings = DIRECTIONS.map(|direction| cross(scratch, bounds, frame.origin, frame.step(direction)));
        Ok(Some(Outline { frame, area: moments.m00 as f32, crossings }))
    }

    /// The point of the window that lies `radius` along a ray.
    pub fn along(&self, ray: usize, radius: f32) -> Vec2 {
        self.frame.map(DIRECTIONS[ray] * radius)
    }

    /// Each ray that meets the shape, with its inner and outer radius.
    pub fn hits(&self) -> impl Iterator<Item = (usize, f32, f32)> + Clone {
        self.crossings.iter().enumerate().filter_map(|(ray, hit)| hit.map(|[inner, outer]| (ray, inner, outer)))
    }

    /// The most rays in a row that meet nothing.
    pub fn longest_gap(&self) -> usize {
        let twice_round = [self.crossings, self.crossings];
        twice_round.as_flattened().split(Option::is_some).map(<[_]>::len).max().unwrap_or(0)
    }

    /// Whether a point of the window lies inside the outer edge.
    pub fn holds(&self, at: Vec2) -> bool {
        let round = self.frame.unmap(at);
        round.length() < self.radius(((round.angle() / TAU + 1.0) * RAYS as f32).round() as usize % RAYS)
    }

    /// The outer radius along a ray, bridging a gap from its two sides.
    fn radius(&self, ray: usize) -> f32 {
        let nearest = |way: usize| (0..RAYS).find_map(|far| self.crossings[(ray + far * way) % RAYS]);
        nearest(1).zip(nearest(RAYS - 1)).map_or(0.0, |(one, other)| (one[1] + other[1]) / 2.0)
    }

    pub fn measure(&self) -> Measures {
        let radii: [f32; RAYS] = from_fn(|ray| self.radius(ray));
        let mean = radii.iter().sum::<f32>() / RAYS as f32;
        let swell = radii.map(|radius| radius / mean - 1.0);
        let directions = &*DIRECTIONS;
        let wave = |times: usize| {
            let sum = (0..RAYS).fold(Vec2::default(), |sum, ray| sum + directions[ray * times % RAYS] * swell[ray]);
            sum * (2.0 / RAYS as f32)
        };
        let misfit = |sides: usize| {
            let repeated = |ray: usize| (0..sides).map(|side| swell[(ray + side * RAYS / sides) % RAYS]).sum::<f32>();
            let rest = (0..RAYS).map(|ray| swell[ray] - repeated(ray) / sides.max(1) as f32);
            (rest.map(|off| off * off).sum::<f32>() / RAYS as f32).sqrt()
        };
        let dent = |ray: usize| {
            let (before, after) = (radii[(ray + RAYS - DENT_RAYS) % RAYS], radii[(ray + DENT_RAYS) % RAYS]);
            (2.0 * before * after * directions[DENT_RAYS].x / (before + after) - radii[ray]) / mean
        };
        Measures {
            three: wave(3).length(),
            four: -wave(4).x,
            many: (5..=8).map(|times| wave(times).length()).fold(0.0, f32::max),
            misfits: [3, 4, 0].map(misfit),
            dent: (0..RAYS).map(dent).fold(0.0, f32::max),
            stretch: self.frame.stretch(),
        }
    }
}

/// Walks from `centre` along `direction` until it leaves `bounds`.
fn cross(mask: &Plane, bounds: Area, centre: Vec2, direction: Vec2) -> Option<[f32; 2]> {
    let unit = RAY_STEP / direction.length();
    let step = direction * unit;
    let room =
        |from: f32, step: f32, low: usize, high: usize| (if step < 0.0 { low } else { high } as f32 - from) / step;
    let across = room(centre.x, step.x, bounds.left, bounds.right).abs();
    let steps = across.min(room(centre.y, step.y, bounds.top, bounds.bottom).abs()) as i32;
    let [x, y, dx, dy] = [centre.x, centre.y, step.x, step.y].map(|value| (value * 65536.0) as i32);
    let is_set = |far: &i32| {
        let index = ((y + dy * far) >> 16) * mask.width as i32 + ((x + dx * far) >> 16);
        mask.pixels.get(index as usize) == Some(&1)
    };
    let first = (0..steps + 1).find(is_set)?;
    let last = (first..steps + 1).rfind(is_set)?;
    Some([(first as f32 - 0.5).max(0.0) * unit, (last as f32 + 0.5) * unit])
}

impl Measures {
    /// The shape that these measures fit, and from 0 to 1 how much room is left before the nearest limit.
    pub fn name(&self, limits: &ShapeLimits) -> Option<(Shape, f32)> {
        let Measures { three, four, many, misfits, dent, stretch } = *self;
        let over = |value: f32, least: f32| least / value.max(1e-6);
        // Blur takes the corners off a rectangle and leaves it oblong.
        let oblong = if four > 0.0 { (stretch - 1.1).max(0.0) * 3.0 } else { 0.0 };
        // Each entry is a measure as a share of what is allowed.
        let own = [
            [over(three, limits.triangle_least_three), 0.0, 0.0],
            [over(four, limits.rectangle_least_four), three / four.max(1e-6), 0.0],
            [
                three / limits.circle_most_three,
                four.abs() / limits.circle_most_four + oblong,
                many / limits.circle_most_many,
            ],
        ];
        let room = |index: usize| {
            let shared = [
                misfits[index] / limits.most_misfit[index],
                dent / limits.most_dent,
                (stretch - 1.0) / (limits.most_stretch[index] - 1.0),
            ];
            1.0 - own[index].into_iter().chain(shared).fold(0.0, f32::max)
        };
        (0..3).map(|index| (Shape::ALL[index], room(index))).find(|&(_, room)| room > 0.0)
    }
}

impl fmt::Display for Measures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Measures { three, four, many, misfits, dent, stretch } = self;
        write!(out, "three {three:.3} four {four:.3} many {many:.3} stretch {stretch:.2} dent {dent:.2} misfits")?;
        misfits.iter().try_for_each(|misfit| write!(out, " {misfit:.3}"))
    }
}

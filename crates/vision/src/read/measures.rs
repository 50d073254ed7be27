//! Names a printed shape by how its radius varies around it.
//!
//! A triangle's radius swells three times in a turn, a square's four times and a circle's not at all. Whatever else
//! varies counts against it, which is what turns away stars, hearts and hexagons.

use std::fmt;

use spell::Shape;

use crate::{
    geometry::Vec2,
    read::{
        outline::{DIRECTIONS, Outline, RAYS},
        tuning::ShapeLimits,
    },
};

/// A dent is measured against the rays this many to each side.
const DENT_RAYS: usize = 5;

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

/// The size and the phase of what repeats so many `times` in a turn.
pub fn wave(values: &[f32; RAYS], times: usize) -> Vec2 {
    let directions = &*DIRECTIONS;
    (0..RAYS).fold(Vec2::default(), |sum, ray| sum + directions[ray * times % RAYS] * values[ray]) * (2.0 / RAYS as f32)
}

impl Measures {
    pub fn of(outline: &Outline) -> Measures {
        let radii = outline.radii();
        let mean = radii.iter().sum::<f32>() / RAYS as f32;
        let swell = radii.map(|radius| radius / mean - 1.0);
        let directions = &*DIRECTIONS;
        let wave = |times: usize| wave(&swell, times);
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
            stretch: outline.frame.stretch(),
        }
    }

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

//! An outline as the numbers that the network is given. Each is scaled to vary by about 1.

use std::array::from_fn;

use crate::{
    geometry::{Vec2, point},
    read::outline::{DIRECTIONS, Outline, RAYS},
};

/// How many numbers describe each ray, and the shape as a whole.
pub const PER_RAY: usize = 8;
pub const OVERALL: usize = 16;

/// Which of a spell's two shapes an outline is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Big,
    Small,
}

#[derive(Clone)]
pub struct Profile {
    pub rays: [[f32; PER_RAY]; RAYS],
    /// None of these changes in a mirror.
    pub overall: [f32; OVERALL],
}

impl Profile {
    pub fn of(outline: &Outline, role: Role) -> Profile {
        let (outer, hull) = (outline.radii(), &outline.hull);
        let line = outline.line_width() / outline.frame.scale();
        // An overshot corner leaves the inner edge clean, so both edges are described.
        let inner = from_fn(|ray| outline.crossings[ray].map_or((hull[ray] - line).max(0.0), |hit| hit.inner));
        let bend = |radii: &[f32; RAYS], ray: usize| {
            ((2.0 * radii[ray] - radii[(ray + 2) % RAYS] - radii[(ray + RAYS - 2) % RAYS]) * 5.0).clamp(-3.0, 3.0)
        };
        let rays = from_fn(|ray| {
            let hit = outline.crossings[ray];
            [
                if hit.is_none() { 2.0 } else { 0.0 },
                (outer[ray] - 2.0) * 3.0,
                (hull[ray] - 2.0) * 3.0,
                (inner[ray] + line - 2.0) * 2.0,
                hit.map_or(0.0, |hit| (hit.ink - line) * 3.0),
                hit.map_or(0.0, |hit| (hit.outer - hit.inner - hit.ink) * 3.0),
                bend(&outer, ray),
                bend(&inner, ray),
            ]
        });

        let frame = &outline.frame;
        let oblong = point(frame.x.x - frame.y.y, 2.0 * frame.x.y) * (2.0 / (frame.x.x + frame.y.y));
        let swell = |times: usize| wave(&outer, times).length();
        let (four, crispness) = (wave(&outer, 4), outline.hits().map(|(_, hit)| hit.crispness).sum::<f32>());
        let overall = [
            if role == Role::Small { 1.0 } else { -1.0 },
            frame.stretch().ln() * 2.0,
            oblong.x * 2.0,
            oblong.y.abs() * 2.0,
            (frame.scale() / 10.0).ln(),
            line,
            crispness / RAYS as f32 * 2.0 - 1.0,
            // A square and a diamond differ only in these two.
            four.x * 6.0,
            four.y.abs() * 6.0,
            swell(2) * 10.0,
            swell(3) * 4.0,
            swell(4) * 6.0,
            swell(5) * 10.0,
            swell(6) * 10.0,
            swell(7) * 15.0,
            swell(8) * 15.0,
        ];
        Profile { rays, overall }
    }

    /// The same shape in a mirror.
    pub fn mirrored(&self) -> Profile {
        Profile { rays: from_fn(|ray| self.rays[RAYS - 1 - ray]), overall: self.overall }
    }
}

/// The size and the phase of what repeats so many `times` in a turn.
fn wave(values: &[f32; RAYS], times: usize) -> Vec2 {
    let directions = &*DIRECTIONS;
    (0..RAYS).fold(Vec2::default(), |sum, ray| sum + directions[ray * times % RAYS] * values[ray]) * (2.0 / RAYS as f32)
}

//! One shape, as the places where rays from its centre cross its ink.
//!
//! The shape's stretch is undone first, so every rectangle is a square and every triangle equilateral, however it was
//! drawn or tilted.

use std::{array::from_fn, f32::consts::TAU, sync::LazyLock};

use opencv::{core, imgproc, prelude::*};

use crate::{
    blobs::{Blob, Blobs},
    geometry::{Affine, Vec2, point},
    plane::{Area, Plane},
    read::tuning,
};

/// Rays cast from a shape's centre: about 2 mm apart on a big shape. It divides by 3 and by 4.
pub const RAYS: usize = 60;

/// Pixels between samples along a ray.
const RAY_STEP: f32 = 0.7;

pub static DIRECTIONS: LazyLock<[Vec2; RAYS]> =
    LazyLock::new(|| from_fn(|ray| Vec2::towards(ray as f32 * TAU / RAYS as f32)));

/// Some blobs taken as one shape.
#[derive(Clone, Debug)]
pub struct Outline {
    /// From the shape made round, with a radius near 2, to the window. Radii are in its units.
    pub frame: Affine,
    /// The area of its convex hull, in pixels.
    pub area: f32,
    pub bounds: Area,
    /// How many blobs it is made of.
    pub pieces: usize,
    /// A ray through a gap has nothing.
    pub crossings: [Option<Crossing>; RAYS],
    /// The radius of the convex hull along each ray.
    pub hull: [f32; RAYS],
}

/// Where a ray meets a shape.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// Where it first enters the ink.
    pub inner: f32,
    /// Where it last leaves it.
    pub outer: f32,
    /// How much of the way between them is ink.
    pub ink: f32,
    /// How far the darkness falls in a pixel at the outer edge, over the darkness at which it was cut.
    pub crispness: f32,
}

/// A break in a shape's line, from one loose end to the other, in pixels of the window.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    pub middle: Vec2,
    pub width: f32,
}

/// What outlines are traced on: a window's darkness, the darkness at which each pixel was cut, and the blobs.
pub struct Tracing<'a> {
    pub darkness: &'a Plane,
    pub cut_at: &'a Plane,
    pub blobs: &'a Blobs,
    /// The size of the window.
    pub scratch: &'a mut Plane,
}

impl Tracing<'_> {
    /// Traces `pieces` as one shape.
    pub fn trace(&mut self, pieces: &[Blob]) -> opencv::Result<Option<Outline>> {
        let Some(bounds) = pieces.iter().map(|piece| piece.bounds).reduce(Area::with) else { return Ok(None) };
        self.scratch.pixels.fill(0);
        let mut ends = vec![[i32::MAX, 0]; bounds.height()];
        for run in pieces.iter().flat_map(|piece| self.blobs.runs(piece)) {
            self.scratch.row_mut(run.y as usize)[run.left as usize..run.right as usize].fill(1);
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
        let corners = hull.data_typed::<core::Point>()?.iter();
        let corners: Vec<Vec2> = corners.map(|at| frame.unmap(point(at.x as f32 + 0.5, at.y as f32 + 0.5))).collect();
        Ok(Some(Outline {
            frame,
            area: moments.m00 as f32,
            bounds,
            pieces: pieces.len(),
            crossings: DIRECTIONS.map(|direction| self.cross(bounds, frame.origin, frame.step(direction))),
            hull: radii_of(&corners),
        }))
    }

    /// Walks from `centre` along `direction` until it leaves `bounds`.
    fn cross(&self, bounds: Area, centre: Vec2, direction: Vec2) -> Option<Crossing> {
        let (mask, unit) = (&*self.scratch, RAY_STEP / direction.length());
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
        let clear = (first..last).filter(|far| !is_set(far)).count() as f32;
        // A small shape's corners are worth only a pixel or two, so each edge is placed between the pixels.
        let edge = |far: f32| {
            let at = centre + step * far;
            let (before, after) = (self.darkness.between(at - step), self.darkness.between(at + step));
            let (cut, fall) = (f32::from(self.cut_at.at(at).max(1)), before - after);
            let shift = if fall.abs() > 1.0 { (before + after - 2.0 * cut) / fall } else { 0.0 };
            (far + shift.clamp(-0.7, 0.7), fall.abs() / cut / (2.0 * RAY_STEP))
        };
        let inner = if first == 0 { 0.0 } else { edge(first as f32 - 0.5).0.max(0.0) };
        let (outer, crispness) = edge(last as f32 + 0.5);
        let outer = outer.max(inner + 0.3);
        Some(Crossing {
            inner: inner * unit,
            outer: outer * unit,
            ink: (outer - inner - clear).max(0.3) * unit,
            crispness,
        })
    }
}

/// `count` places spread over a shape, each as a ray and a share from 0 to 1.
pub fn scattered(count: usize) -> impl Iterator<Item = (usize, f32)> {
    // Each place is a golden angle on from the last.
    (0..count).map(move |index| (index * 23 % RAYS, index as f32 / count as f32))
}

/// How far each ray runs inside a convex polygon that holds the origin.
fn radii_of(corners: &[Vec2]) -> [f32; RAYS] {
    let (directions, mut nearness) = (&*DIRECTIONS, [f32::EPSILON; RAYS]);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let side = (to - from) * from.cross(to).recip();
        for (nearness, direction) in nearness.iter_mut().zip(directions) {
            let here = direction.cross(side);
            *nearness = if here > *nearness { here } else { *nearness };
        }
    }
    nearness.map(f32::recip)
}

impl Outline {
    /// The point of the window that lies `radius` along a ray.
    pub fn along(&self, ray: usize, radius: f32) -> Vec2 {
        self.frame.map(DIRECTIONS[ray] * radius)
    }

    /// Each ray that meets the shape, and where.
    pub fn hits(&self) -> impl Iterator<Item = (usize, Crossing)> + Clone {
        self.crossings.iter().enumerate().filter_map(|(ray, hit)| hit.map(|hit| (ray, hit)))
    }

    /// The share of the rays that meet it.
    pub fn wholeness(&self) -> f32 {
        self.hits().count() as f32 / RAYS as f32
    }

    pub fn is_filled(&self) -> bool {
        self.hits().all(|(_, hit)| hit.inner == 0.0)
    }

    /// Whether it is too small to be a big shape.
    pub fn is_small(&self) -> bool {
        self.bounds.width().max(self.bounds.height()) < tuning::LEAST_BIG_PIXELS
    }

    pub fn is_hollow(&self) -> bool {
        self.hits().all(|(_, hit)| hit.inner > 0.0)
    }

    /// The mean length of ink along a ray, in pixels.
    pub fn line_width(&self) -> f32 {
        self.hits().map(|(_, hit)| hit.ink).sum::<f32>() * self.frame.scale() / self.hits().count().max(1) as f32
    }

    /// The gaps that are wider than `pixels`.
    pub fn gaps_over(&self, pixels: f32) -> impl Iterator<Item = Gap> {
        let gaps = self.hits().map(|(before, _)| {
            let missed = (1..RAYS).take_while(|far| self.crossings[(before + far) % RAYS].is_none()).count();
            let [from, to] = [before, (before + missed + 1) % RAYS].map(|ray| self.along(ray, self.hull[ray]));
            Gap { middle: (from + to) * 0.5, width: (to - from).length() * missed as f32 / (missed + 1) as f32 }
        });
        gaps.filter(move |gap| gap.width > pixels)
    }

    /// The ray that is nearest to a point of the window, and how far out the point lies: 1 on the hull.
    pub fn locate(&self, at: Vec2) -> (usize, f32) {
        let round = self.frame.unmap(at);
        let ray = ((round.angle() / TAU + 1.0) * RAYS as f32 + 0.5) as usize % RAYS;
        (ray, round.length() / self.hull[ray])
    }

    /// The outer radius along each ray. The hull bridges the gaps.
    pub fn radii(&self) -> [f32; RAYS] {
        from_fn(|ray| self.crossings[ray].map_or(self.hull[ray], |hit| hit.outer))
    }

    /// Points along the middle of its line, or just inside the edge of a filled shape.
    pub fn on_line(&self) -> impl Iterator<Item = Vec2> {
        self.hits().map(|(ray, hit)| {
            // Where a stroke doubles back, the ray's ink is that of two lines.
            let lines = if hit.outer - hit.inner > hit.ink * 1.1 { 2.0 } else { 1.0 };
            self.along(ray, hit.outer - (hit.ink / lines).min(hit.outer * 0.4) / 2.0)
        })
    }

    /// Points on the paper just outside it.
    pub fn beside(&self) -> impl Iterator<Item = Vec2> {
        self.around(tuning::CLEAR_OF_LINE_PIXELS)
    }

    /// Points this many pixels inside its line.
    pub fn within(&self, pixels: f32) -> impl Iterator<Item = Vec2> {
        self.hits().map(move |(ray, hit)| self.along(ray, hit.inner - pixels / self.frame.scale()))
    }

    /// Points over the part of a big shape where a small one would be.
    pub fn middle(&self) -> impl Iterator<Item = Vec2> {
        let clear = tuning::EDGE_PIXELS / self.frame.scale();
        scattered(2 * RAYS).map(move |(ray, share)| {
            let room = self.crossings[ray].filter(|hit| hit.inner > 0.0).map_or(f32::MAX, |hit| hit.inner - clear);
            self.along(ray, tuning::MIDDLE_RADIUS.min(room.max(0.0)) * share.sqrt())
        })
    }

    /// Points this many pixels outside it.
    pub fn around(&self, pixels: f32) -> impl Iterator<Item = Vec2> {
        let beyond = pixels / self.frame.scale();
        self.hits().map(move |(ray, hit)| self.along(ray, hit.outer + beyond))
    }
}

//! Points and the maps between them. A pixel's centre is at half a unit, so halving a picture halves every coordinate.

use std::ops::{Add, Mul, Sub};

use opencv::{core, prelude::*};

/// A point, or the step from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The unit step at `angle` radians clockwise from the x axis.
    pub fn towards(angle: f32) -> Vec2 {
        point(angle.cos(), angle.sin())
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Vec2) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The product as complex numbers: lengths multiply and angles add.
    pub fn times(self, other: Vec2) -> Vec2 {
        point(self.x * other.x - self.y * other.y, self.x * other.y + self.y * other.x)
    }
}

impl Add for Vec2 {
    type Output = Vec2;
    fn add(self, other: Vec2) -> Vec2 {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Vec2;
    fn sub(self, other: Vec2) -> Vec2 {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Vec2;
    fn mul(self, factor: f32) -> Vec2 {
        point(self.x * factor, self.y * factor)
    }
}

/// The corners of a square of side 2 about the origin, clockwise from the top left.
pub const SQUARE: [Vec2; 4] = [point(-1.0, -1.0), point(1.0, -1.0), point(1.0, 1.0), point(-1.0, 1.0)];

/// A map that keeps parallel lines parallel: where the origin goes, and the unit steps along x and y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine {
    pub origin: Vec2,
    pub x: Vec2,
    pub y: Vec2,
}

impl Affine {
    /// The map, with no turn in it, from a round patch of unit variance to a patch with these variances.
    pub fn from_spread(origin: Vec2, xx: f32, xy: f32, yy: f32) -> Affine {
        let root = (xx * yy - xy * xy).max(0.0).sqrt();
        let scale = (xx + yy + 2.0 * root).sqrt().recip();
        Affine { origin, x: point(xx + root, xy) * scale, y: point(xy, yy + root) * scale }
    }

    pub fn step(&self, step: Vec2) -> Vec2 {
        self.x * step.x + self.y * step.y
    }

    pub fn map(&self, at: Vec2) -> Vec2 {
        self.origin + self.step(at)
    }

    pub fn unmap(&self, at: Vec2) -> Vec2 {
        let step = at - self.origin;
        point(step.cross(self.y), self.x.cross(step)) * self.x.cross(self.y).recip()
    }

    /// This map applied after `inner`.
    pub fn after(&self, inner: &Affine) -> Affine {
        Affine { origin: self.map(inner.origin), x: self.step(inner.x), y: self.step(inner.y) }
    }

    pub fn scaled(&self, factor: f32) -> Affine {
        Affine { origin: self.origin * factor, x: self.x * factor, y: self.y * factor }
    }

    pub fn mirrored(&self) -> bool {
        self.x.cross(self.y) < 0.0
    }

    /// The side of a square with the area that a unit square gets.
    pub fn scale(&self) -> f32 {
        self.x.cross(self.y).abs().sqrt()
    }

    /// The long axis over the short axis of the ellipse that a circle becomes.
    pub fn stretch(&self) -> f32 {
        let turning = point(self.x.x + self.y.y, self.x.y - self.y.x).length();
        let mirroring = point(self.x.x - self.y.y, self.x.y + self.y.x).length();
        (turning + mirroring) / (turning - mirroring).abs()
    }

    /// Degrees clockwise of the nearest pure turn, which a tilt about any axis leaves alone. Mirroring is undone first.
    pub fn turn(&self) -> f32 {
        let flip = if self.mirrored() { -1.0 } else { 1.0 };
        point(flip * self.x.x + self.y.y, self.x.y - flip * self.y.x).angle().to_degrees()
    }
}

/// How a flat card appears to a camera: a 3 x 3 matrix, row by row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Homography(pub [f32; 9]);

impl From<Affine> for Homography {
    fn from(Affine { origin, x, y }: Affine) -> Homography {
        Homography([x.x, y.x, origin.x, x.y, y.y, origin.y, 0.0, 0.0, 1.0])
    }
}

impl Homography {
    /// The least-squares map for (from, to, weight) pairs, if they fix one.
    pub fn fit(pairs: &[(Vec2, Vec2, f32)]) -> opencv::Result<Option<Homography>> {
        let (from_units, to_units) = (units(pairs.iter().map(|pair| pair.0)), units(pairs.iter().map(|pair| pair.1)));
        let (mut normal, mut right) = ([[0.0_f64; 8]; 8], [0.0_f64; 8]);
        for &(from, to, weight) in pairs {
            let (Vec2 { x, y }, to) = (from_units.unmap(from), to_units.unmap(to));
            let across = [x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x];
            let down = [0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y];
            for (row, target) in [(across.map(f64::from), to.x), (down.map(f64::from), to.y)] {
                for i in 0..8 {
                    let weighted = row[i] * f64::from(weight);
                    right[i] += weighted * f64::from(target);
                    normal[i].iter_mut().zip(row).for_each(|(sum, value)| *sum += weighted * value);
                }
            }
        }
        let mut solution = [1.0_f64; 9];
        let solved = core::solve(
            &Mat::new_rows_cols_with_data(8, 8, normal.as_flattened())?,
            &Mat::new_rows_cols_with_data(8, 1, &right)?,
            &mut Mat::new_rows_cols_with_data_mut(8, 1, &mut solution[..8])?,
            core::DECOMP_CHOLESKY,
        )?;
        let shrink = from_units.x.x.recip();
        let into_units = Affine { origin: from_units.origin * -1.0, x: point(1.0, 0.0), y: point(0.0, 1.0) };
        let in_units = Homography(solution.map(|value| value as f32));
        Ok(solved.then(|| Homography::from(to_units).after(in_units).after(into_units.scaled(shrink).into())))
    }

    /// This map applied after `inner`.
    pub fn after(&self, inner: Homography) -> Homography {
        Homography(std::array::from_fn(|at| (0..3).map(|k| self.0[at / 3 * 3 + k] * inner.0[k * 3 + at % 3]).sum()))
    }

    /// Distance from the camera, in no particular unit. It is negative for a point behind the camera.
    pub fn depth(&self, at: Vec2) -> f32 {
        self.0[6] * at.x + self.0[7] * at.y + self.0[8]
    }

    pub fn map(&self, at: Vec2) -> Vec2 {
        let h = &self.0;
        point(h[0] * at.x + h[1] * at.y + h[2], h[3] * at.x + h[4] * at.y + h[5]) * self.depth(at).recip()
    }

    /// The affine map that agrees with this one around `at`, with `unit` as its unit step.
    pub fn around(&self, at: Vec2, unit: f32) -> Affine {
        let (h, origin, factor) = (&self.0, self.map(at), unit / self.depth(at));
        let (x, y) = (point(h[0], h[3]) - origin * h[6], point(h[1], h[4]) - origin * h[7]);
        Affine { origin, x: x * factor, y: y * factor }
    }
}

/// A frame of reference centred on some points and about as large as they are, to keep a fit well conditioned.
fn units(points: impl ExactSizeIterator<Item = Vec2> + Clone) -> Affine {
    let share = (points.len() as f32).recip();
    let origin = points.clone().fold(Vec2::default(), Add::add) * share;
    let size = points.map(|at| (at - origin).length()).sum::<f32>() * share;
    Affine { origin, x: point(size, 0.0), y: point(0.0, size) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_recovers_a_perspective_map() {
        let truth = Homography([3.0, 0.4, 200.0, -0.2, 2.5, 90.0, 0.001, -0.002, 1.0]);
        let pairs = SQUARE.map(|corner| corner * 30.0).map(|at| (at, truth.map(at), 1.0));
        let fitted = Homography::fit(&pairs).unwrap().unwrap();
        let probe = point(11.0, -47.0);
        assert!((fitted.map(probe) - truth.map(probe)).length() < 0.01);
        let near = fitted.around(probe, 0.1).map(point(1.0, 1.0));
        assert!((near - truth.map(probe + point(0.1, 0.1))).length() < 0.01);
    }

    #[test]
    fn the_turn_survives_tilt_and_mirroring() {
        let angle = 70_f32.to_radians();
        let turned = Affine { origin: Vec2::default(), x: Vec2::towards(angle), y: point(-angle.sin(), angle.cos()) };
        let tilted = Affine::from_spread(Vec2::default(), 1.0, 0.4, 0.6).after(&turned);
        let mirror = Affine { origin: Vec2::default(), x: point(-1.0, 0.0), y: point(0.0, 1.0) };
        assert!((tilted.turn() - 70.0).abs() < 0.01);
        assert!((mirror.after(&tilted).turn() - 70.0).abs() < 0.01);
        assert!(mirror.after(&tilted).mirrored() && !tilted.mirrored());
    }
}

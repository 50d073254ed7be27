//! The outlines that pictures are built from.
//!
//! Points are typed as `x,y`, set apart by spaces, with y growing downwards. A mistyped number panics, which the tests
//! find, since they paint every picture.

use tiny_skia::{Path, PathBuilder, Rect};

/// An area made of one or more outlines.
#[derive(Clone)]
pub struct Shape(pub Vec<Path>);

impl Shape {
    /// Both areas as one, with no line between them.
    pub fn and(mut self, other: Shape) -> Shape {
        self.0.extend(other.0);
        self
    }
}

impl FromIterator<Shape> for Shape {
    fn from_iter<I: IntoIterator<Item = Shape>>(shapes: I) -> Shape {
        Shape(shapes.into_iter().flat_map(|shape| shape.0).collect())
    }
}

/// Lets a drawing give whole numbers and fractions alike.
pub fn real(number: impl Into<f64>) -> f32 {
    number.into() as f32
}

/// An ellipse, by its centre and radii.
pub fn oval(x: impl Into<f64>, y: impl Into<f64>, across: impl Into<f64>, up: impl Into<f64>) -> Shape {
    let (across, up) = (real(across), real(up));
    let bounds = Rect::from_xywh(real(x) - across, real(y) - up, 2.0 * across, 2.0 * up);
    Shape(bounds.and_then(PathBuilder::from_oval).into_iter().collect())
}

/// A rectangle, by its top left corner and size.
pub fn slab(x: i32, y: i32, width: i32, height: i32) -> Shape {
    let bounds = Rect::from_xywh(x as f32, y as f32, width as f32, height as f32);
    Shape(bounds.map(PathBuilder::from_rect).into_iter().collect())
}

/// Straight edges between the points.
pub fn poly(points: &str) -> Shape {
    enclosed(knots(points).into_iter().map(|knot| knot.place))
}

/// A smooth edge through the points. A point followed by `!` is a sharp corner.
pub fn blob(points: &str) -> Shape {
    enclosed(curve(&knots(points), true).into_iter())
}

/// A smooth, tapering tube through points typed as `x,y,radius`.
pub fn limb(points: &str) -> Shape {
    let mut path = PathBuilder::new();
    curve(&knots(points), false).into_iter().for_each(|[x, y, radius]| path.push_circle(x, y, radius));
    Shape(path.finish().into_iter().collect())
}

/// A star with one point upwards.
pub fn star(x: i32, y: i32, points: i32, outer: impl Into<f64>, inner: impl Into<f64>) -> Shape {
    let radii = [real(outer), real(inner)];
    enclosed((0..2 * points).map(|corner| {
        let (sin, cos) = (std::f32::consts::PI * corner as f32 / points as f32).sin_cos();
        let radius = radii[corner as usize % 2];
        [x as f32 + sin * radius, y as f32 - cos * radius, 0.0]
    }))
}

/// The places of the typed points.
pub fn places(points: &str) -> Vec<(f32, f32)> {
    knots(points).into_iter().map(|knot| (knot.place[0], knot.place[1])).collect()
}

#[derive(Clone, Copy)]
struct Knot {
    /// x, y and radius.
    place: [f32; 3],
    sharp: bool,
}

fn knots(points: &str) -> Vec<Knot> {
    let knot = |word: &str| {
        let mut numbers = word.trim_end_matches('!').split(',').map(|part| part.parse().expect("a point is numbers"));
        Knot { place: std::array::from_fn(|_| numbers.next().unwrap_or(0.0)), sharp: word.ends_with('!') }
    };
    points.split_whitespace().map(knot).collect()
}

/// Places along a Catmull-Rom spline, close enough together that discs on them make a smooth tube.
fn curve(knots: &[Knot], closed: bool) -> Vec<[f32; 3]> {
    let count = knots.len() as i32;
    let knot = |at: i32| knots[if closed { at.rem_euclid(count) } else { at.clamp(0, count - 1) } as usize];
    let slope = |at: i32, axis: usize| match knot(at).sharp {
        true => 0.0,
        false => (knot(at + 1).place[axis] - knot(at - 1).place[axis]) / 2.0,
    };
    let stretch = |at: i32| {
        let (from, to) = (knot(at).place, knot(at + 1).place);
        let spacing = if closed { 2.0 } else { 0.6 * from[2].min(to[2]).sqrt().max(1.0) };
        let steps = ((to[0] - from[0]).hypot(to[1] - from[1]) / spacing) as i32 + 1;
        (0..steps).map(move |step| {
            let t = step as f32 / steps as f32;
            std::array::from_fn(|axis| {
                let bend = t * (1.0 - t) * ((1.0 - t) * slope(at, axis) - t * slope(at + 1, axis));
                from[axis] + (to[axis] - from[axis]) * t * t * (3.0 - 2.0 * t) + bend
            })
        })
    };
    (0..count).flat_map(stretch).collect()
}

fn enclosed(corners: impl Iterator<Item = [f32; 3]>) -> Shape {
    let mut path = PathBuilder::new();
    for [x, y, _] in corners {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.close();
    Shape(path.finish().into_iter().collect())
}

//! What people draw on a blank card that is no spell.

use std::f32::consts::TAU;

use deck::{Drawing, SpellShape};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use spell::{Ink, Shape};
use tiny_skia::Path;

/// How many kinds of doodle there are. Seeds go through them in turn.
const KINDS: u64 = 16;

/// A blank card with a doodle on it.
pub(super) fn face(ink: Ink, seed: u64) -> Drawing {
    let mut random = Pcg32::seed_from_u64(seed);
    let (mut face, colour, pen) = (deck::blank_face(), spell::layout::ink_colour(ink), random.random_range(1.2..2.5));
    let mut shape = || Shape::ALL[random.random_range(0..3)];
    let (big, small, third) = (SpellShape::big(shape()), shape(), shape());
    let (middle, circle) = (SpellShape::big(Shape::Circle).centre, SpellShape::big(Shape::Circle));
    let beside = |shape: Shape, across: f32, size: f32| {
        SpellShape { centre: [middle[0] + across, middle[1]], ..circle.small(shape).scaled(size) }.path()
    };
    let star = |centre, size: f32| round(centre, 10, |corner| if corner % 2 == 0 { size } else { size * 0.45 });
    let (lines, solids) = match seed % KINDS {
        0 => (vec![star(middle, 22.0)], vec![]),
        1 => (vec![cross(middle, 19.0)], vec![]),
        2 => (vec![round(middle, 5, |_| 20.0)], vec![]),
        3 => (vec![round(middle, 6, |_| 20.0)], vec![]),
        4 => (vec![round(middle, 4, |_| 21.0)], vec![]),
        5 => (vec![heart(middle, 20.0)], vec![]),
        6 => (vec![half_moon(middle, 21.0)], vec![]),
        7 => (vec![placed(middle, 22.0, turns(1.0).map(|t| [t.cos(), (2.0 * t).sin() * 0.55]))], vec![]),
        8 => (vec![], vec![big.path()]),
        9 => (vec![], vec![big.small(small).path()]),
        10 => (vec![big.path()], vec![star(big.centre, 7.5)]),
        11 => (vec![big.path()], vec![cross(big.centre, 6.5)]),
        12 => (vec![circle.path()], vec![beside(small, -7.0, 0.8), beside(third, 7.0, 0.8)]),
        13 => (vec![circle.path(), beside(Shape::Circle, 0.0, 1.9)], vec![beside(third, 0.0, 0.7)]),
        14 => (vec![beside(small, -12.0, 1.7), beside(third, 12.0, 1.7)], vec![]),
        _ => {
            let scrawl = [(); 7].map(|()| middle.map(|mm| mm + random.random_range(-20.0..20.0)));
            (vec![deck::polygon(&scrawl)], vec![])
        }
    };
    lines.into_iter().for_each(|path| face.stroke(path, pen, colour));
    solids.into_iter().for_each(|path| face.fill(path, colour));
    face
}

/// Corners at even turns about `centre`, from the top, each at its own radius.
fn round(centre: [f32; 2], corners: usize, radius: impl Fn(usize) -> f32) -> Path {
    let corner = |index: usize| {
        let (sin, cos) = (index as f32 / corners as f32 * TAU).sin_cos();
        [sin * radius(index), -cos * radius(index)]
    };
    placed(centre, 1.0, (0..corners).map(corner))
}

fn cross(centre: [f32; 2], size: f32) -> Path {
    let arm =
        |[x, y]: [f32; 2]| [(0.33, -0.33), (1.0, -0.33), (1.0, 0.33)].map(|(a, b)| [a * x - b * y, a * y + b * x]);
    placed(centre, size, [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].into_iter().flat_map(arm))
}

fn heart(centre: [f32; 2], size: f32) -> Path {
    let at = |t: f32| [t.sin().powi(3), (5.0 * (2.0 * t).cos() + 2.0 * (3.0 * t).cos() - 13.0 * t.cos()) / 16.0];
    placed(centre, size, turns(1.0).map(at))
}

fn half_moon(centre: [f32; 2], size: f32) -> Path {
    placed(centre, size, turns(0.5).map(|t| [t.cos(), 0.5 - t.sin()]))
}

/// Small steps through this many turns, in radians.
fn turns(turns: f32) -> impl Iterator<Item = f32> {
    (0..=48).map(move |step| step as f32 / 48.0 * turns * TAU)
}

fn placed(centre: [f32; 2], size: f32, points: impl Iterator<Item = [f32; 2]>) -> Path {
    deck::polygon(&points.map(|[x, y]| [centre[0] + x * size, centre[1] + y * size]).collect::<Vec<_>>())
}

//! The stand's parts, flat and at full size.

use deck::{BLACK, Drawing, Rgb, WHITE, polygon, polyline, rounded_box};
use tiny_skia::Transform;
use words::t;

use super::measures::*;
use crate::paint::{Brush, NAVY, PENCIL, disc, rectangle};

const CUT: f32 = 0.6;
const FOLD: Rgb = [40, 110, 220];
/// The middle of the Pi on the tower's right side, from the face and above the base.
pub const PI: [f32; 2] = [46.0, 130.0];
/// The middles of the button and the buzzer on the pod's top.
pub const BUTTON: [f32; 2] = [POD[0] / 2.0, POD[1] - 28.0];
pub const BUZZER: [f32; 2] = [POD[0] / 2.0, 17.0];

/// A side of the tower, as distances behind the face and heights.
pub const SIDE: [[f32; 2]; 4] = [[0.0, 0.0], [0.0, TOWER_HEIGHT], [TOWER_TOP_DEPTH, TOWER_HEIGHT], [TOWER_DEPTH, 0.0]];

fn fold(part: &mut Drawing, from: [f32; 2], to: [f32; 2]) {
    part.dashed(&polyline(&[from, to]), 0.5, FOLD);
}

fn words(part: &mut Drawing, words: &str, room: [f32; 2], centre: [f32; 2]) {
    part.paragraph(words, 4.5, room, centre, NAVY);
}

/// The face between its two sides, seen from outside, with the middle of its foot at the origin.
pub fn tower() -> Drawing {
    let (mut part, half) = (Drawing::default(), TOWER_WIDTH / 2.0);
    let [_, top, back, heel] = SIDE.map(|[behind, up]| [half + behind, -up]);
    let right = [[half, BOARD - HEIGHT], top, back, heel, [heel[0] - 6.0, FOOT], [half + 6.0, FOOT], [half, 0.0]];
    let outline: Vec<_> = right.into_iter().chain(right.into_iter().rev().map(|[x, y]| [-x, y])).collect();
    part.pen(polygon(&outline), CUT, BLACK);
    for side in [-1.0, 1.0] {
        fold(&mut part, [side * half, 0.0], [side * half, BOARD - HEIGHT]);
        fold(&mut part, [side * half, 0.0], [side * heel[0], 0.0]);
        words(&mut part, &t!("stand-foot"), [100.0, 14.0], [side * (half + TOWER_DEPTH / 2.0), FOOT / 2.0]);
        words(&mut part, &t!("stand-arm-here"), [52.0, 24.0], [side * (half + TOWER_TOP_DEPTH / 2.0), -HEIGHT - 12.0]);
    }
    for height in [70.0, 230.0] {
        part.label(&t!("stand-tower"), 9.0, 48.0, [-half / 2.0, -height], NAVY);
    }
    part.put(&pi(), [half + PI[0], -PI[1]], 1.0);
    part
}

/// The board, upright, with the holes of a full-size Pi and of a Zero.
fn pi() -> Drawing {
    let mut pi = Drawing::default();
    pi.pen(rounded_box([-28.0, -42.5, 28.0, 42.5], 3.0), 0.3, PENCIL);
    for (x, y) in [-24.5, -1.5, 24.5].into_iter().flat_map(|x| [(x, -39.0), (x, 19.0)]) {
        pi.pen(disc([x, y], 1.4), 0.3, BLACK);
    }
    words(&mut pi, &t!("stand-pi"), [48.0, 48.0], [0.0, -10.0]);
    pi
}

/// The floor between its two walls, seen from above and lying across the page, with the lens at the origin.
pub fn arm() -> Drawing {
    let (mut part, half) = (Drawing::default(), ARM_WIDTH / 2.0);
    part.pen(rectangle([ARM[0], -half - ARM_WALL, ARM[1], half + ARM_WALL]), CUT, BLACK);
    for side in [-1.0, 1.0] {
        fold(&mut part, [ARM[0], side * half], [ARM[1], side * half]);
        let y = side * (half + ARM_WALL / 2.0);
        words(&mut part, &t!("stand-fold-up"), [100.0, 24.0], [50.0, y]);
        words(&mut part, &t!("stand-glue-behind"), [54.0, 24.0], [SETBACK + TOWER_TOP_DEPTH / 2.0, y]);
    }
    part.pen(polyline(&[[SETBACK, -half - ARM_WALL], [SETBACK, half + ARM_WALL]]), 0.3, PENCIL);
    part.pen(disc([0.0; 2], 20.0), 0.3, BLACK);
    part.pen(rectangle([-8.0, -8.0, 8.0, 8.0]), CUT, BLACK);
    part.label(&t!("stand-arm"), 9.0, 60.0, [85.0, -28.0], NAVY);
    words(&mut part, &t!("stand-camera"), [110.0, 36.0], [85.0, 5.0]);
    part
}

/// The top with a wall on each side, seen from outside, about the origin.
pub fn pod() -> Drawing {
    let (mut part, mut top, [width, depth, height]) = (Drawing::default(), Drawing::default(), POD);
    let (x, y) = (width / 2.0, depth / 2.0);
    let corner = [[x, -y - height], [x, -y], [x + height, -y]];
    let right: Vec<_> = corner.into_iter().chain(corner.into_iter().rev().map(|[x, y]| [x, -y])).collect();
    let outline: Vec<_> = right.iter().copied().chain(right.iter().rev().map(|&[x, y]| [-x, y])).collect();
    part.pen(polygon(&outline), CUT, BLACK);
    part.dashed(&rectangle([-x, -y, x, y]), 0.5, FOLD);
    for (centre, radius, id) in [(BUTTON, 15.0, "stand-button"), (BUZZER, 6.0, "stand-buzzer")] {
        top.outlined(disc(centre, radius), WHITE, BLACK, CUT);
        top.label(&t!(id), 3.4, 40.0, [centre[0], centre[1] + radius + 4.0], NAVY);
    }
    part.add(&top, Transform::from_translate(-x, -y));
    part.pen(disc([0.0, -y - height / 2.0], 6.0), CUT, BLACK);
    part.label(&t!("stand-wires"), 3.4, 40.0, [0.0, -y - height / 2.0 + 10.0], NAVY);
    part.label(&t!("stand-pod"), 9.0, 60.0, [0.0, y + height / 2.0], NAVY);
    part
}

//! Pictures of the stand going together, drawn from its measures.

use deck::{Drawing, Rgb, WHITE, polygon, polyline, rounded_box};
use spell::Spell;
use tiny_skia::Transform;

use super::{
    measures::*,
    parts::{BUTTON, BUZZER, PI, SIDE},
};
use crate::{
    mat,
    paint::{Brush, NAVY, PENCIL, disc, rectangle, tint},
    pictures::pixels,
    spells,
};

type Place = [f32; 3];

const CARDBOARD: Rgb = [226, 184, 128];
const SHADED: Rgb = [196, 150, 98];
const EDGE: Rgb = [110, 76, 44];
const RED: Rgb = [230, 56, 66];
const CIRCUIT: Rgb = [40, 150, 90];

/// Seen from in front, to the right and above.
fn seen([x, y, z]: Place) -> [f32; 2] {
    [0.85 * x + 0.53 * y, 0.24 * x - 0.39 * y - 0.89 * z]
}

/// Lays a flat drawing in space, with its axes along `across` and `down`.
fn laid(origin: Place, across: Place, down: Place) -> Transform {
    let [[tx, ty], [sx, ky], [kx, sy]] = [origin, across, down].map(seen);
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

fn level(origin: Place) -> Transform {
    laid(origin, [1.0, 0.0, 0.0], [0.0, -1.0, 0.0])
}

fn panel(picture: &mut Drawing, corners: &[Place], colour: Rgb) {
    picture.outlined(polygon(&corners.iter().copied().map(seen).collect::<Vec<_>>()), colour, EDGE, 1.2);
}

/// The three faces that show of the block between two corners.
fn block(picture: &mut Drawing, [left, near, low]: Place, [right, far, high]: Place) {
    panel(picture, &[[left, near, low], [right, near, low], [right, near, high], [left, near, high]], CARDBOARD);
    panel(picture, &[[right, near, low], [right, far, low], [right, far, high], [right, near, high]], SHADED);
    let top = [[left, near, high], [right, near, high], [right, far, high], [left, far, high]];
    panel(picture, &top, tint(CARDBOARD, 0.3));
}

/// The stand after this step, from 1 to 4, at full size about the middle of the mat.
pub fn picture(step: usize) -> Drawing {
    let (mut picture, half) = (Drawing::default(), TOWER_WIDTH / 2.0);
    let side = |x: f32| SIDE.map(|[behind, up]| [x, SETBACK + behind, up]);
    if step >= 4 {
        screen(&mut picture);
    }
    block(&mut picture, [BASE[0], BASE[1], -BOARD], [BASE[2], BASE[3], 0.0]);
    for x in [-half - FOOT, half] {
        let foot = [[x, SETBACK], [x + FOOT, SETBACK], [x + FOOT, BASE[3]], [x, BASE[3]]];
        panel(&mut picture, &foot.map(|[x, y]| [x, y, 0.0]), CARDBOARD);
    }
    panel(&mut picture, &side(-half), SHADED);
    let face = [[-half, 0.0], [half, 0.0], [half, HEIGHT - BOARD], [-half, HEIGHT - BOARD]];
    panel(&mut picture, &face.map(|[x, z]| [x, SETBACK, z]), CARDBOARD);
    if step >= 2 {
        arm(&mut picture, step >= 3);
    }
    panel(&mut picture, &side(half), SHADED);
    if step >= 3 {
        electronics(&mut picture);
    }
    if step >= 4 {
        picture.add(&mat::whole(), level([0.0; 3]));
        for (spell, x) in [(Spell::BOLT, -75.0), (Spell::MEND, 75.0)] {
            // With no markers, so that this page is never read as a card.
            let mut card = Drawing::default();
            card.outlined(rounded_box([-31.5, -44.0, 31.5, 44.0], 3.0), WHITE, NAVY, 1.0);
            card.put(&spells::thumbnail(spell), [0.0; 2], 1.0);
            picture.add(&card, level([x, 0.0, 0.0]));
        }
    }
    picture
}

/// A screen that stands beside the tower, out of the camera's view.
fn screen(picture: &mut Drawing) {
    let (mut screen, logo) = (Drawing::default(), art::arena::logo());
    screen.outlined(rounded_box([-14.0, -40.0, 14.0, 0.0], 2.0), PENCIL, NAVY, 1.2);
    screen.outlined(rounded_box([-48.0, -7.0, 48.0, 0.0], 3.0), PENCIL, NAVY, 1.2);
    screen.outlined(rounded_box([-105.0, -152.0, 105.0, -28.0], 7.0), [70, 66, 150], NAVY, 7.0);
    screen.put(&pixels(logo), [0.0, -90.0], 175.0 / logo.width() as f32);
    picture.add(&screen, laid([-280.0, 230.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, -1.0]));
}

fn arm(picture: &mut Drawing, with_camera: bool) {
    let (half, [near, far]) = (ARM_WIDTH / 2.0, ARM);
    let wall = |x: f32| [[x, near, HEIGHT], [x, far, HEIGHT], [x, far, TOWER_HEIGHT], [x, near, TOWER_HEIGHT]];
    block(picture, [-half, near, HEIGHT - BOARD], [half, far, HEIGHT]);
    panel(picture, &wall(-half), SHADED);
    let mut floor = Drawing::default();
    if with_camera {
        floor.outlined(rectangle([-8.0, -far, 8.0, 0.0]), WHITE, NAVY, 0.8);
        floor.outlined(rounded_box([-13.0, -12.0, 13.0, 12.0], 2.0), CIRCUIT, NAVY, 1.0);
    } else {
        floor.fill(rectangle([-8.0, -8.0, 8.0, 8.0]), EDGE);
    }
    picture.add(&floor, level([0.0, 0.0, HEIGHT]));
    panel(picture, &wall(half), SHADED);
}

/// The Pi with the camera's ribbon, and the pod with its wires.
fn electronics(picture: &mut Drawing) {
    let (x, mut side) = (TOWER_WIDTH / 2.0, Drawing::default());
    let [behind, y] = [PI[0], -PI[1]];
    let ribbon =
        [[TOWER_TOP_DEPTH + 6.0, -HEIGHT], [TOWER_TOP_DEPTH + 9.0, 16.0 - HEIGHT], [behind + 8.0, 44.0 - HEIGHT]];
    let ribbon = ribbon.into_iter().chain([[behind + 8.0, y], [behind - 8.0, y], [behind - 8.0, 38.0 - HEIGHT]]);
    side.outlined(polygon(&ribbon.collect::<Vec<_>>()), WHITE, NAVY, 0.8);
    side.outlined(rounded_box([behind - 28.0, y - 42.5, behind + 28.0, y + 42.5], 3.0), CIRCUIT, NAVY, 1.0);
    side.fill(rectangle([behind - 8.0, y - 20.0, behind + 7.0, y - 5.0]), [205; 3]);
    side.fill(rectangle([behind + 21.0, y - 35.0, behind + 26.0, y + 15.0]), NAVY);
    for port in [-26.0, -8.0, 10.0] {
        side.fill(rectangle([behind + port, y + 26.0, behind + port + 15.0, y + 45.0]), [205; 3]);
    }
    picture.add(&side, laid([x, SETBACK, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, -1.0]));

    let (left, far) = (BASE[2] - POD[0], SETBACK + POD[1]);
    for (drop, colour) in [(0.0, RED), (8.0, NAVY)] {
        let pin = [x, SETBACK + behind + 23.0, PI[1] - drop];
        let wire =
            [pin, [x + 30.0, far + 6.0, 105.0 - drop], [x + 55.0, far + 16.0, 70.0 - drop], [left + 30.0, far, 24.0]];
        picture.pen(polyline(&wire.map(seen)), 2.2, colour);
    }
    block(picture, [left, SETBACK, 0.0], [BASE[2], far, POD[2]]);
    for (centre, radius, colour) in [(BUZZER, 6.0, NAVY), (BUTTON, 16.0, RED)] {
        for lift in 0..=6 {
            let mut cap = Drawing::default();
            cap.fill(disc(centre, radius), if lift == 6 { tint(colour, 0.3) } else { colour });
            picture.add(&cap, level([left, far, POD[2] + lift as f32 * radius / 12.0]));
        }
    }
}

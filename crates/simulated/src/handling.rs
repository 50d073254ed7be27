//! What hands do to a card: draw on it unsteadily, and cover parts of it.

use std::{f32::consts::TAU, ops::Range};

use deck::{Drawing, Rgb, SpellShape};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use spell::{Ink, Spell, layout};
use tiny_skia::Path;

use super::{
    card::{HeldCard, Style},
    sketch::Sketch,
    wide,
};

/// How far fingers reach beyond the card's edge, in mm.
pub(super) const REACH: f32 = 40.0;
/// The widths of a thumb and a finger, in mm.
const THUMB: f32 = 18.0;
const FINGER: f32 = 15.0;
/// The width of the finger that lies on a drawing.
const CHILD_FINGER: f32 = 10.0;
const SKIN: Rgb = [226, 168, 132];
const SHADED_SKIN: Rgb = [188, 128, 98];
const NAIL: Rgb = [240, 200, 182];
/// How many straight steps make a drawn outline. Three and four divide it, so corners fall on steps.
const STEPS: usize = 72;

/// A blank card with `spell` drawn on it in felt pen.
pub(super) fn drawn_face(spell: Spell, ink: Ink, seed: u64) -> Drawing {
    let mut random = Pcg32::seed_from_u64(seed);
    let (mut face, colour, pen) = (deck::blank_face(), layout::ink_colour(ink), random.random_range(1.0..2.0));
    let big = misplaced(SpellShape::big(spell.big).scaled(random.random_range(0.8..1.0)), 1.5, &mut random);
    face.stroke(unsteady(big, 0.45, &mut random), pen, colour);
    if let Some(shape) = spell.small {
        let small = misplaced(big.small(shape).scaled(random.random_range(0.75..0.95)), 0.5, &mut random);
        let outline = unsteady(small, 0.2, &mut random);
        if random.random() {
            face.fill(outline.clone(), colour);
        }
        face.stroke(outline, pen, colour);
    }
    face
}

/// A blank card with `sketch` in its window.
pub(super) fn sketched_face(sketch: &Sketch, ink: Ink) -> Drawing {
    face_with_strokes(sketch, || layout::ink_colour(ink))
}

/// A blank card with `spell` on it in pencil, pressed now harder and now more lightly. A pressure of 1 is as dark as ink.
pub(super) fn pencilled_face(spell: Spell, ink: Ink, pressures: Range<f32>, seed: u64) -> Drawing {
    let mut random = Pcg32::seed_from_u64(seed);
    let sketch = Sketch { pen: random.random_range(0.6..1.1), ..Sketch::spell(spell, seed) };
    let pressure = random.random_range(pressures);
    face_with_strokes(&sketch, || {
        let cover: f32 = pressure * random.random_range(0.6..1.2);
        layout::ink_colour(ink).map(|level| 255 - (f32::from(255 - level) * cover) as u8)
    })
}

/// `colour` is asked for each step of each stroke.
fn face_with_strokes(sketch: &Sketch, mut colour: impl FnMut() -> Rgb) -> Drawing {
    let ([left, top, right, bottom], mut face) = (layout::WINDOW, deck::blank_face());
    for pair in sketch.strokes.iter().flat_map(|stroke| stroke.windows(2)) {
        let [from, to] = [pair[0], pair[1]].map(|at| [at.x + (left + right) / 2.0, at.y + (top + bottom) / 2.0]);
        face.line(from, to, sketch.pen, colour());
    }
    face
}

/// The figure, moved by up to `slip` mm each way.
fn misplaced(figure: SpellShape, slip: f32, random: &mut Pcg32) -> SpellShape {
    SpellShape { centre: figure.centre.map(|mm| mm + random.random_range(-slip..slip)), ..figure }
}

/// The figure's outline, askew, and wandering by two waves of up to `wobble` mm each.
fn unsteady(figure: SpellShape, wobble: f32, random: &mut Pcg32) -> Path {
    let (corners, [centre_x, centre_y]) = (figure.corners(), figure.centre);
    let (sin, cos) = random.random_range(-0.08_f32..0.08).sin_cos();
    let phases: [f32; 4] = [(); 4].map(|()| random.random_range(0.0..TAU));
    let point = |step: usize| {
        let angle = step as f32 / STEPS as f32 * TAU;
        let [x, y] = if corners.is_empty() {
            [figure.reach[0] * angle.cos(), figure.reach[1] * angle.sin()]
        } else {
            let (side, along) = (step * corners.len() / STEPS, (step * corners.len() % STEPS) as f32 / STEPS as f32);
            let (from, to) = (corners[side], corners[(side + 1) % corners.len()]);
            [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * along - figure.centre[axis])
        };
        let wander = |slow: f32, fast: f32| wobble * ((angle * 3.0 + slow).sin() + 0.6 * (angle * 8.0 + fast).sin());
        [
            centre_x + x * cos - y * sin + wander(phases[0], phases[1]),
            centre_y + x * sin + y * cos + wander(phases[2], phases[3]),
        ]
    };
    deck::polygon(&(0..STEPS).map(point).collect::<Vec<_>>())
}

/// The thumbs and the finger that lie over `card`.
pub(super) fn fingers(card: &HeldCard) -> Drawing {
    let [width, height] = card.size();
    let (origins, side) = match card.style {
        Style::Wide => (wide::marker_origins(), wide::MARKER_SIDE),
        _ => (layout::MARKER_ORIGINS, layout::MARKER_SIDE),
    };
    let mut drawing = Drawing::default();
    for (origin, _) in origins.into_iter().zip(card.thumbs).filter(|&(_, covered)| covered) {
        let tip = origin.map(|mm| mm + side / 2.0);
        let outwards = [(tip[0] - width / 2.0).signum() * 28.0, (tip[1] - height / 2.0).signum() * 18.0];
        digit(&mut drawing, tip, [tip[0] + outwards[0], tip[1] + outwards[1]], THUMB);
    }
    if card.finger {
        let finger = if matches!(card.style, Style::HandDrawn(_)) { CHILD_FINGER } else { FINGER };
        digit(&mut drawing, [width / 2.0, height * 0.53], [width + REACH - FINGER, height * 0.7], finger);
    }
    drawing
}

fn digit(drawing: &mut Drawing, tip: [f32; 2], knuckle: [f32; 2], width: f32) {
    drawing.line(tip, knuckle, width, SHADED_SKIN);
    drawing.line(tip, knuckle, width * 0.82, SKIN);
    let share = width * 0.25 / (knuckle[0] - tip[0]).hypot(knuckle[1] - tip[1]);
    drawing.line(tip, [0, 1].map(|axis| tip[axis] + (knuckle[axis] - tip[axis]) * share), width * 0.58, NAIL);
}

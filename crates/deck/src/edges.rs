//! A card's four element edges. Each bears its sign and name in white, so it survives a black-and-white printer, and
//! each reads upright when it points up.

use spell::{
    Element,
    layout::{CARD, ink_colour},
};
use tiny_skia::Transform;
use words::Named;

use super::{
    drawing::{Drawing, Rgb, WHITE, curves},
    lettering::Text,
};

/// How far an edge reaches into the card, in mm.
const DEPTH: f32 = 4.0;
/// The size of an element's name, in mm.
const NAME_SIZE: f32 = 2.7;

/// All four edges, running `bleed` mm past the cut.
pub fn element_edges(bleed: f32) -> Drawing {
    let (mut face, [width, height]) = (Drawing::default(), CARD);
    for element in Element::ALL {
        let (length, place) = match element {
            Element::Fire => (21.0, Transform::from_translate(width / 2.0, 0.0)),
            Element::Water => (44.0, Transform::from_row(0.0, 1.0, -1.0, 0.0, width, height / 2.0)),
            Element::Earth => (21.0, Transform::from_row(-1.0, 0.0, 0.0, -1.0, width / 2.0, height)),
            Element::Air => (44.0, Transform::from_row(0.0, -1.0, 1.0, 0.0, 0.0, height / 2.0)),
        };
        face.add(&edge(element, length, bleed), place);
    }
    face
}

/// A tab that hangs from the origin, with the element's name between two of its signs.
fn edge(element: Element, length: f32, bleed: f32) -> Drawing {
    let (colour, end) = (ink_colour(element.ink()), length / 2.0);
    let mut edge = Drawing::default();
    let tab = [
        [end, 0.0, end, 0.0, end, 0.0],
        [end, 2.4, end - 0.8, DEPTH, end - 2.6, DEPTH],
        [0.0, DEPTH, 0.0, DEPTH, 2.6 - end, DEPTH],
        [0.8 - end, DEPTH, -end, 2.4, -end, 0.0],
        [-end, 0.0, -end, 0.0, -end, -bleed],
    ];
    edge.fill(curves([end, -bleed], &tab), colour);
    let name = Text::new(&element.name().to_uppercase(), NAME_SIZE);
    let (sign_x, baseline) = (name.width() / 2.0 + 2.5, (DEPTH + name.cap_height()) / 2.0);
    edge.text(name, [0.0, baseline], WHITE);
    let (rule_start, rule_end) = (sign_x + 3.0, end - 3.5);
    for side in [-1.0, 1.0] {
        edge.add(&sign(element, colour), Transform::from_translate(side * sign_x, DEPTH / 2.0));
        if rule_start < rule_end {
            edge.line([side * rule_start, DEPTH / 2.0], [side * rule_end, DEPTH / 2.0], 0.25, WHITE);
        }
    }
    edge
}

/// A flame, a drop, a leaf or a swirl, 3.2 mm high about the origin, in white on `ground`.
fn sign(element: Element, ground: Rgb) -> Drawing {
    let mut sign = Drawing::default();
    match element {
        Element::Fire => {
            let flame = [
                [0.0, -0.9, 0.5, -0.6, 0.6, -0.1],
                [0.8, -0.3, 0.95, -0.5, 1.0, -0.8],
                [1.7, 0.5, 1.2, 1.6, 0.0, 1.6],
                [-1.2, 1.6, -1.6, 0.5, -1.05, -0.55],
                [-0.95, -0.25, -0.85, -0.1, -0.7, 0.0],
                [-0.8, -0.7, -0.4, -1.3, 0.2, -1.65],
            ];
            sign.fill(curves([0.2, -1.65], &flame), WHITE);
            let heart = [[0.7, 0.8, 0.6, 1.35, 0.0, 1.35], [-0.6, 1.35, -0.6, 0.8, 0.0, 0.2]];
            sign.fill(curves([0.0, 0.2], &heart), ground);
        }
        Element::Water => {
            let drop = [
                [0.4, -0.8, 1.1, -0.2, 1.1, 0.5],
                [1.1, 1.1, 0.6, 1.6, 0.0, 1.6],
                [-0.6, 1.6, -1.1, 1.1, -1.1, 0.5],
                [-1.1, -0.2, -0.4, -0.8, 0.0, -1.6],
            ];
            sign.fill(curves([0.0, -1.6], &drop), WHITE);
            sign.stroke(curves([-0.65, 0.5], &[[-0.65, 0.85, -0.4, 1.1, -0.1, 1.15]]), 0.2, ground);
        }
        Element::Earth => {
            let leaf = [[-1.6, -0.6, -0.3, -1.4, 1.4, -1.45], [1.4, 0.3, 0.6, 1.6, -0.95, 1.0]];
            sign.fill(curves([-0.95, 1.0], &leaf), WHITE);
            sign.line([-1.35, 1.4], [-0.8, 0.85], 0.3, WHITE);
            sign.line([-0.6, 0.65], [0.6, -0.6], 0.2, ground);
        }
        Element::Air => {
            let swirl = [
                [0.1, 0.55, -0.55, 0.45, -0.55, 0.0],
                [-0.55, -0.9, 0.95, -0.85, 0.95, 0.15],
                [0.95, 1.65, -1.3, 1.65, -1.3, 0.0],
                [-1.3, -1.1, -0.1, -1.7, 1.1, -1.2],
            ];
            sign.stroke(curves([0.15, 0.1], &swirl), 0.36, WHITE);
        }
    }
    sign
}

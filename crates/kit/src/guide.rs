//! One sheet that teaches by pictures: the twelve spells, the button and the element wheel.

use art::arena::Icon;
use deck::{Drawing, Rgb, SpellShape, WHITE, polyline, rounded_box};
use spell::{Element, Shape, Spell};
use words::{Named, t};

use crate::{
    paint::{Area, Brush, CREAM, NAVY, disc, tint, turned},
    pictures::{icon, illustration, pixels},
    spells::{self, Family},
};

const PURPLE: Rgb = [112, 72, 190];
/// The middle and the width of the column on the right.
const COLUMN: f32 = 93.0;
const COLUMN_WIDTH: f32 = 78.0;

pub fn page() -> Drawing {
    let mut page = Drawing::default();
    // A row for each big shape and a column for each small one, as they are drawn.
    for spell in Spell::ALL {
        let place = |shape| Shape::ALL.iter().position(|&it| it == shape).expect("ALL has every shape") as f32;
        let (column, row) = (spell.small.map_or(0.0, |small| place(small) + 1.0), place(spell.big));
        page.put(&tile(spell), [-110.5 + column * 46.0, -65.0 + row * 65.0], 1.0);
    }
    let logo = art::arena::logo();
    page.put(&pixels(logo), [COLUMN, -87.0], COLUMN_WIDTH / logo.width() as f32);
    page.put(&button(), [COLUMN, -74.0], 1.0);
    page.put(&wheel(), [COLUMN, 1.5], 1.0);
    page
}

fn tile(spell: Spell) -> Drawing {
    let mut tile = panel([-21.5, -31.0, 21.5, 31.0], &spell.name(), Family::of(spell).colours()[1]);
    tile.put(&spells::thumbnail(spell), [0.0, -2.8], 0.66);
    tile.put(&spells::cost(spell), [-12.4, 23.0], 0.95);
    tile.line([-4.2, 18.5], [-4.2, 27.5], 0.3, Family::of(spell).colours()[0]);
    tile.put(&spells::effect(spell), [8.4, 23.2], 1.1);
    tile
}

fn panel(area: Area, heading: &str, colour: Rgb) -> Drawing {
    let (mut panel, [left, top, right, _]) = (Drawing::default(), area);
    panel.outlined(rounded_box(area, 3.0), CREAM, colour, 0.6);
    panel.fill(rounded_box([left, top, right, top + 8.4], 3.0), colour);
    panel.label(heading, 6.0, right - left - 4.0, [(left + right) / 2.0, top + 4.1], WHITE);
    panel
}

/// A press is a bar, as long as it lasts, and then what it does.
fn button() -> Drawing {
    let mut panel = panel([-COLUMN_WIDTH / 2.0, 0.0, COLUMN_WIDTH / 2.0, 72.0], &t!("guide-button"), PURPLE);
    let presses = [(0.0, "guide-tap"), (9.0, "guide-hold"), (26.0, "guide-long-hold")];
    for (row, (length, id)) in presses.into_iter().enumerate() {
        let y = 19.5 + row as f32 * 20.5;
        panel.put(&illustration("button", false), [-37.0, y - 9.5], 1.0);
        panel.line([-13.0, y - 3.0], [-12.99 + length, y - 3.0], 4.4, [235, 70, 80]);
        panel.label(&t!(id), 3.3, 35.0, [1.0, y + 4.6], NAVY);
        panel.put(&outcome(row), [28.5, y], 1.0);
    }
    panel
}

/// A tick, an arrow back, or the sign for power.
fn outcome(row: usize) -> Drawing {
    let (mut sign, colour) = (Drawing::default(), [[40, 165, 95], [60, 120, 225], [215, 60, 70]][row]);
    sign.fill(disc([0.0; 2], 7.0), colour);
    match row {
        0 => sign.pen(polyline(&[[-3.4, 0.2], [-1.0, 2.8], [3.6, -2.6]]), 1.6, WHITE),
        1 => sign.arrow([3.6, 0.0], [-4.6, 0.0], 1.5, WHITE),
        _ => {
            sign.pen(disc([0.0, 0.3], 3.5), 1.2, WHITE);
            sign.line([0.0, -4.2], [0.0, -0.4], 3.2, colour);
            sign.line([0.0, -4.2], [0.0, -0.4], 1.2, WHITE);
        }
    }
    sign
}

/// Each element points at the one that it beats. Under them, a card turned each way.
fn wheel() -> Drawing {
    let mut panel = panel([-COLUMN_WIDTH / 2.0, 0.0, COLUMN_WIDTH / 2.0, 94.5], &t!("guide-elements"), PURPLE);
    let order: Vec<Element> = std::iter::successors(Some(Element::Fire), |it| Some(it.beats())).take(4).collect();
    let places = [[0.0, 19.0], [24.0, 36.5], [0.0, 54.0], [-24.0, 36.5]];
    for (index, &element) in order.iter().enumerate() {
        let (colour, from, to) = (spell::layout::ink_colour(element.ink()), places[index], places[(index + 1) % 4]);
        let along = |share: f32| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        panel.arrow(along(0.34), along(0.7), 1.5, colour);
        panel.outlined(disc(from, 8.0), tint(colour, 0.85), colour, 0.7);
        icon(&mut panel, Icon::of_element(element), [from[0], from[1] - 1.7], 8.6);
        panel.label(&element.name(), 3.1, 11.0, [from[0], from[1] + 4.5], colour);
    }
    icon(&mut panel, Icon::Sword, [0.0, 34.5], 8.0);
    panel.label(&t!("guide-beats"), 3.3, 20.0, [0.0, 41.0], NAVY);

    let mut card = Drawing::default();
    card.outlined(rounded_box([-5.2, -7.0, 5.2, 7.0], 1.0), WHITE, NAVY, 0.3);
    card.pen(SpellShape { centre: [0.0, 0.6], ..SpellShape::big(Shape::Triangle).scaled(0.13) }.path(), 0.5, NAVY);
    for (element, [x, y]) in Element::ALL.into_iter().zip([[0.0, -6.2], [4.4, 0.0], [0.0, 6.2], [-4.4, 0.0]]) {
        card.line(
            [x - y * 0.4, y - x * 0.8],
            [x + y * 0.4, y + x * 0.8],
            1.3,
            spell::layout::ink_colour(element.ink()),
        );
    }
    for (index, element) in order.into_iter().enumerate() {
        let x = index as f32 * 18.0 - 27.0;
        icon(&mut panel, Icon::of_element(element), [x, 68.0], 6.5);
        panel.add(&card, turned(usize::from(element.turn() / 90), [x, 79.5]));
    }
    panel.label(&t!("guide-turn"), 3.2, 72.0, [0.0, 90.2], NAVY);
    panel
}

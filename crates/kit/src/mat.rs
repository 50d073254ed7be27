//! What the camera sees from the stand: a half for each of two players. It is pale, with nothing square on it.

use art::arena::{Figure, Motion};
use deck::{BLACK, Drawing, WHITE, rounded_box};
use spell::layout::{CARD, MAT};
use ui::Canvas;
use words::t;

use crate::{
    Deck,
    paint::{Brush, grown, rectangle, tint, turned},
    pictures::pixels,
    sheet,
};

const HALF: [f32; 2] = [MAT[0] / 4.0, MAT[1] / 2.0];

/// A half on each page, lying on its side.
pub fn pages() -> Vec<Drawing> {
    let page = |deck| {
        let mut page = sheet::noted(&t!("mat-note"));
        page.add(&half(deck), turned(3, [0.0; 2]));
        page.stroke(rectangle([-HALF[1], -HALF[0], HALF[1], HALF[0]]), 0.15, BLACK);
        page
    };
    Deck::ALL.map(page).into()
}

/// Both halves, about the origin.
pub fn whole() -> Drawing {
    let mut mat = Drawing::default();
    Deck::ALL.into_iter().zip([-HALF[0], HALF[0]]).for_each(|(deck, x)| mat.put(&half(deck), [x, 0.0], 1.0));
    mat
}

/// The sun's half is on the left. The two wizards face each other.
fn half(deck: Deck) -> Drawing {
    let (mut half, area) = (Drawing::default(), [-HALF[0], -HALF[1], HALF[0], HALF[1]]);
    let (colour, deep) = (deck.colour(), deck.deep_colour());
    half.fill(rectangle(area), colour);
    half.fill(rounded_box(grown(area, -4.0), 9.0), tint(colour, 0.78));
    half.dashed(&rounded_box(grown(area, -8.0), 6.0), 0.7, colour);

    let place = grown([-CARD[0] / 2.0, -CARD[1] / 2.0, CARD[0] / 2.0, CARD[1] / 2.0], 6.0);
    half.outlined(rounded_box(place, 8.0), tint(colour, 0.9), colour, 1.6);
    half.paragraph(&t!("mat-card-here"), 8.0, [46.0, 40.0], [0.0; 2], tint(deep, 0.45));
    half.arrow([0.0, -68.0], [0.0, -98.0], 6.0, tint(deep, 0.3));
    half.label(&t!("mat-far-side"), 7.0, 100.0, [0.0, -58.5], deep);

    let (figure, side) = if deck == Deck::Sun { (Figure::Hero, -1.0) } else { (Figure::Rival, 1.0) };
    let mut wizard = Canvas::new(96, 104);
    figure.draw(&mut wizard, 48, 96, Motion::Idle, 0.0, false);
    half.put(&pixels(&wizard), [side * 44.0, 76.0], 0.48);
    half.label(&t!(&format!("mat-{}", deck.id())), 13.0, 74.0, [side * -20.0, 76.0], deep);
    half.label(&t!("mat-near-side"), 6.0, 74.0, [side * -20.0, 90.0], deep);
    for [x, y, radius] in
        [[-52.0, -84.0, 7.0], [48.0, -78.0, 9.0], [56.0, -30.0, 5.0], [-55.0, -20.0, 6.0], [54.0, 28.0, 6.0]]
    {
        half.put(&sparkle(colour), [side * x, y], radius);
        half.put(&sparkle(WHITE), [side * x, y], radius * 0.45);
    }
    half
}

fn sparkle(colour: deck::Rgb) -> Drawing {
    let (mut ray, mut sparkle) = (Drawing::default(), Drawing::default());
    ray.fill(deck::polygon(&[[0.0, 0.1], [-0.22, -0.22], [0.0, -1.0], [0.22, -0.22]]), colour);
    (0..4).for_each(|quarters| sparkle.add(&ray, turned(quarters, [0.0; 2])));
    sparkle
}

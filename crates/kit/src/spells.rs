//! The spell cards, and the blanks to draw on.

use art::arena::Icon;
use deck::{Drawing, Mark, Rgb, SpellShape, WHITE, polygon, rounded_box};
use spell::{Effect, Ink, Shape, Spell, layout::MARKER_ORIGINS};
use words::{Named, t};

use crate::{
    PrintOptions,
    frame::{self, BLEED, MIDDLE, OPENING},
    paint::{Area, Brush, NAVY, grown, rectangle, tint, turned},
    pictures::{icon, illustration},
};

/// The panels between the markers: for the name and cost, and for the effect. An emblem card has its numbers there, so
/// they are pale and have no border: the reader takes a dark square for a number that it cannot make out.
const PANELS: [Area; 2] = [[17.0, 1.5, 46.0, 19.5], [17.0, 68.5, 46.0, 86.5]];
/// The middles of the name, the cost and the effect.
const NAME_Y: f32 = 7.9;
const COST_Y: f32 = 15.2;
const EFFECT_Y: f32 = 76.2;
/// The bare paper on each side of a shape's line, in mm.
const HALO: f32 = 0.7;

/// What a spell is mainly for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Attack,
    Defence,
    Healing,
}

impl Family {
    pub fn of(spell: Spell) -> Family {
        match spell.effect() {
            Effect { damage: 1.., .. } => Family::Attack,
            Effect { shield: Some(_), .. } | Effect { armour: 1.., .. } => Family::Defence,
            _ => Family::Healing,
        }
    }

    /// The frame's colour, which is pale enough to lie beside the window, and the name's.
    pub fn colours(self) -> [Rgb; 2] {
        match self {
            Family::Attack => [[255, 176, 160], [200, 44, 56]],
            Family::Defence => [[160, 200, 255], [40, 88, 200]],
            Family::Healing => [[146, 226, 166], [20, 134, 84]],
        }
    }

    /// Teeth, battlements or scallops along the frame, which tell the families apart in grey too.
    fn trim(self, card: &mut Drawing, colour: Rgb) {
        let mut tooth = Drawing::default();
        let path = match self {
            Family::Attack => polygon(&[[-1.7, -0.2], [-1.7, 0.4], [0.0, 1.7], [1.7, 0.4], [1.7, -0.2]]),
            Family::Defence => polygon(&[
                [-1.7, -0.2],
                [-1.7, 0.5],
                [-0.8, 0.5],
                [-0.8, 1.4],
                [0.8, 1.4],
                [0.8, 0.5],
                [1.7, 0.5],
                [1.7, -0.2],
            ]),
            Family::Healing => rounded_box([-1.7, -0.9, 1.7, 1.6], 1.25),
        };
        tooth.fill(path, colour);
        let [left, top, right, bottom] = OPENING;
        for step in 0..16 {
            let share = (step as f32 + 0.5) / 16.0;
            let [x, y] = [left + (right - left) * share, top + (bottom - top) * share];
            for (quarters, at) in [[x, top], [right, y], [x, bottom], [left, y]].into_iter().enumerate() {
                card.add(&tooth, turned(quarters, at));
            }
        }
    }
}

/// A spell's shapes, each with a rim of bare paper that parts it from the illustration.
pub fn shapes(spell: Spell, ink: Ink) -> Drawing {
    let (mut rimmed, shapes) = (Drawing::default(), deck::shapes(spell, ink));
    for (mark, _) in &shapes.marks {
        match mark {
            Mark::Stroke(path, width) => rimmed.stroke(path.clone(), width + 2.0 * HALO, WHITE),
            Mark::Fill(path) => rimmed.pen(path.clone(), 2.0 * HALO, WHITE),
            _ => {}
        }
    }
    rimmed.put(&shapes, [0.0; 2], 1.0);
    rimmed
}

/// The illustration and shapes alone, about the origin. With no markers, it is no card.
pub fn thumbnail(spell: Spell) -> Drawing {
    let (mut scene, mut centred) = (illustration(spell.key(), false), Drawing::default());
    scene.put(&shapes(spell, Ink::Black), [0.0; 2], 1.0);
    scene.pen(rounded_box(grown(OPENING, 2.0), 1.4), 3.0, Family::of(spell).colours()[1]);
    centred.put(&scene, [-MIDDLE, -(OPENING[1] + OPENING[3]) / 2.0], 1.0);
    centred
}

pub fn card(spell: Spell, options: &PrintOptions) -> Drawing {
    let (family, mut picture) = (Family::of(spell), illustration(spell.key(), options.plain));
    if !options.plain {
        family.trim(&mut picture, family.colours()[0]);
    }
    let mut card = begin(&picture, &spell.name(), family.colours(), options);
    card.put(&shapes(spell, options.ink), [0.0; 2], 1.0);
    card.put(&cost(spell), [MIDDLE, COST_Y], 1.0);
    card.put(&effect(spell), [MIDDLE, EFFECT_Y], 1.0);
    finish(card)
}

/// A card with a bare window. Its foot shows how to draw a spell.
pub fn blank(options: &PrintOptions) -> Drawing {
    let colours = [[230, 220, 255], [112, 72, 190]];
    let mut card = begin(&Drawing::default(), &t!("card-your-spell"), colours, options);
    card.put(&illustration("pencil", options.plain), [MIDDLE - 9.0, COST_Y - 3.0], 1.0);
    let step = |card: &mut Drawing, x: f32, big: Shape, small: Option<Shape>| {
        let big = SpellShape { centre: [x, EFFECT_Y - 2.6], ..SpellShape::big(big).scaled(0.15) };
        card.pen(big.path(), 0.5, NAVY);
        small.into_iter().for_each(|small| card.fill(big.small(small).scaled(0.19).path(), NAVY));
    };
    step(&mut card, MIDDLE - 6.0, Shape::Circle, None);
    card.arrow([MIDDLE - 1.8, EFFECT_Y - 2.6], [MIDDLE + 2.0, EFFECT_Y - 2.6], 0.55, colours[1]);
    step(&mut card, MIDDLE + 6.0, Shape::Circle, Some(Shape::Triangle));
    card.paragraph(&t!("card-draw-steps"), 1.9, [19.5, 4.4], [MIDDLE, EFFECT_Y + 4.2], NAVY);
    finish(card)
}

/// The picture, the frame, the panels and the name.
fn begin(picture: &Drawing, name: &str, [pale, deep]: [Rgb; 2], options: &PrintOptions) -> Drawing {
    let [frame, rim] = if options.plain { [WHITE; 2] } else { [pale, options.deck.colour()] };
    let mut card = frame::framed(picture, frame, rim);
    if options.plain {
        card.pen(rounded_box(OPENING, 1.6), 0.3, pale);
        card.pen(rounded_box(grown(frame::WHOLE, -0.9), 2.4), 0.7, options.deck.colour());
    } else {
        PANELS.into_iter().for_each(|panel| card.fill(rectangle(panel), tint(pale, 0.7)));
    }
    card.label(name, 5.2, 19.6, [MIDDLE, NAME_Y], deep);
    card.line([MIDDLE - 8.0, NAME_Y + 3.7], [MIDDLE + 8.0, NAME_Y + 3.7], 0.3, pale);
    card
}

fn finish(mut card: Drawing) -> Drawing {
    frame::clear_for_markers(&mut card, &MARKER_ORIGINS);
    card.put(&deck::corner_markers(), [0.0; 2], 1.0);
    // Less than the card's own bleed, so that two neighbours' edges never meet.
    card.put(&deck::element_edges(BLEED / 2.0), [0.0; 2], 1.0);
    card
}

/// A mana crystal and the price, about the origin.
pub fn cost(spell: Spell) -> Drawing {
    let mut cost = Drawing::default();
    icon(&mut cost, Icon::Mana, [-3.6, 0.0], 5.2);
    cost.label(&spell.effect().mana.to_string(), 5.4, 9.0, [2.8, 0.0], [28, 96, 190]);
    cost
}

/// The screen's signs for a spell side by side, each with its number, in 21 by 12 mm about the origin.
pub fn effect(spell: Spell) -> Drawing {
    let (mut row, signs) = (Drawing::default(), Icon::of_effect(spell.effect()));
    let pitch = 20.0 / signs.len() as f32;
    for (index, (&(sign, amount), phrase)) in signs.iter().zip(words::phrases(spell.effect())).enumerate() {
        let x = (index as f32 + 0.5) * pitch - 10.0;
        match amount.map(|amount| t!("card-amount", amount = amount)) {
            Some(amount) if signs.len() == 1 => {
                icon(&mut row, sign, [-4.8, -1.4], 7.4);
                row.label(&amount, 7.0, 9.6, [4.4, -1.4], NAVY);
                row.label(&phrase, 2.6, 19.0, [0.0, 4.1], NAVY);
            }
            amount => {
                icon(&mut row, sign, [x, -2.0], 6.8);
                let (words, size) = amount.map_or((phrase, 2.9), |amount| (amount, 4.6));
                row.label(&words, size, pitch - 1.0, [x, 3.8], NAVY);
            }
        }
    }
    row
}

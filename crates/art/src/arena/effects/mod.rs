//! Spells, shields and impacts. An effect is a function of its progress alone, so it keeps no state.

mod attacks;
mod blessings;
mod parts;
mod shields;

pub(super) use parts::{draw_smoke, twinkle};
pub use shields::{draw_block, draw_shatter, draw_shield};

use spell::{Element, Spell};
use ui::{Canvas, palette::*};

use super::element_ramp;
use parts::SpellStyle;

/// The progress at which an attack reaches its target.
pub const LANDS_AT: f32 = 0.6;
/// How far in front of its bearer's chest a shield stands, in pixels.
pub const SHIELD_REACH: i32 = 44;

type Point = (i32, i32);

/// One moment of a spell.
#[derive(Clone, Copy)]
struct Casting {
    from: Point,
    to: Point,
    progress: f32,
    style: SpellStyle,
}

impl Casting {
    /// 1 if the caster faces right, and -1 if left.
    fn facing(self) -> i32 {
        if self.to.0 >= self.from.0 { 1 } else { -1 }
    }

    /// Where the spell leaves the caster, and where a shield stands.
    fn hand(self) -> Point {
        (self.from.0 + SHIELD_REACH * self.facing(), self.from.1)
    }

    /// The progress from 0 to 1 through one part of the effect, while that part lasts.
    fn during(self, start: f32, end: f32) -> Option<f32> {
        (start..end).contains(&self.progress).then(|| (self.progress - start) / (end - start))
    }
}

/// Draws a spell at `progress` from 0 to 1. `from` and `to` are the chests of the caster and the target.
///
/// Attacks land at [`LANDS_AT`]. An element changes the colours and the particles.
pub fn draw_spell(canvas: &mut Canvas, spell: Spell, element: Option<Element>, from: Point, to: Point, progress: f32) {
    type Effect = fn(&mut Canvas, Casting);
    /// In the order of [`Spell::ALL`].
    const EFFECTS: [(Effect, Ramp); 12] = [
        (attacks::bolt, GOLD),
        (shields::ward, BLUE),
        (blessings::mend, GREEN),
        (attacks::meteor, ORANGE),
        (shields::bastion, GOLD),
        (blessings::renewal, GOLD),
        (shields::mirror, PINK),
        (blessings::haven, TEAL),
        (attacks::charge, BLUE),
        (attacks::leech, PURPLE),
        (blessings::plate, GREY),
        (attacks::gambit, RED),
    ];
    let (effect, plain) = EFFECTS[spell.index()];
    effect(
        canvas,
        Casting { from, to, progress, style: SpellStyle { ramp: element.map_or(plain, element_ramp), element } },
    );
}

/// Draws a hit sent back from a mirror at `from`. It lands on `to` at [`LANDS_AT`].
pub fn draw_reflection(canvas: &mut Canvas, from: Point, to: Point, progress: f32) {
    attacks::rebound(canvas, Casting { from, to, progress, style: SpellStyle::plain(PINK) });
}

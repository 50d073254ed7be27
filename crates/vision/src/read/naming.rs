//! Names the shapes in a window: printed ones by their measures, and drawn ones by the network.

use spell::{Shape, Spell};

use crate::{
    Hint,
    layouts::Style,
    read::{
        measures::Measures,
        network::Network,
        outline::Outline,
        printed::{self, Inside},
        profile::{Profile, Role},
        shapes::Shapes,
        tuning::ShapeLimits,
    },
    tuning::TUNING,
};

/// A spell that some shapes would be, if nothing hides any part of them.
pub struct Named {
    pub spell: Spell,
    /// Whether the big shape was printed.
    pub printed: bool,
    /// How far the network doubts the small shape, if it had to name that.
    pub small_doubt: Option<f32>,
    /// From 0 to 1, how far it is from being refused.
    pub room: f32,
}

/// The same for one shape.
#[derive(Clone, Copy)]
struct Name {
    shape: Shape,
    room: f32,
    doubt: Option<f32>,
}

/// Names `shapes`. A drawn one must leave the network no more than `most_doubt`.
pub fn name(shapes: &Shapes, style: Style, most_doubt: f32) -> Result<Named, Hint> {
    let Shapes { big, small, .. } = shapes;
    let named = |printed: bool, big: Name, small: Option<Name>| {
        let spell = Spell { big: big.shape, small: small.map(|small| small.shape) };
        let room = small.map_or(big.room, |small| big.room.min(small.room));
        Ok(Named { spell, printed, small_doubt: small.and_then(|small| small.doubt), room })
    };
    let print = |shape: Shape| Name { shape, room: 1.0, doubt: None };
    let drawn = |outline: &Outline, role: Role| {
        let guess = Network::trained().guess(&Profile::of(outline, role));
        let room = 1.0 - (1.0 - guess.chance) / most_doubt;
        if room > 0.0 {
            return Ok(Name { shape: guess.shape, room, doubt: Some(1.0 - guess.chance) });
        }
        let is_open = outline.gaps().any(|gap| gap.width > TUNING.read.harmless_gap_pixels);
        Err(if is_open && guess.chance > TUNING.read.least_chance_for_hint {
            Hint::CloseTheGap
        } else {
            Hint::NotASpell
        })
    };
    if style == Style::Solid {
        let small = small.as_ref().map(|small| measured(small, &TUNING.read.small)).transpose()?;
        return named(true, measured(big, &TUNING.read.big)?, small);
    }
    if let Some(shape) = printed::big_shape(big) {
        if shapes.strays > TUNING.read.most_strays_by_print {
            return Err(Hint::NotASpell);
        }
        let small = small.as_ref().map(|small| match printed::small_shape(big, small) {
            Inside::Printed(shape) => Ok(print(shape)),
            Inside::Drawn => drawn(small, Role::Small),
            Inside::Doubtful => Err(Hint::NotASpell),
        });
        return named(true, print(shape), small.transpose()?);
    }
    // Rays make a circle a sun, and two dots make it a face.
    if shapes.strays + shapes.dots > TUNING.read.most_strays_by_drawing {
        return Err(Hint::NotASpell);
    }
    if big.bounds.width().max(big.bounds.height()) < TUNING.read.least_big_pixels {
        return drawn(big, Role::Small).and(Err(Hint::DrawBigger));
    }
    named(false, drawn(big, Role::Big)?, small.as_ref().map(|small| drawn(small, Role::Small)).transpose()?)
}

fn measured(outline: &Outline, limits: &ShapeLimits) -> Result<Name, Hint> {
    Measures::of(outline).name(limits).map(|(shape, room)| Name { shape, room, doubt: None }).ok_or(Hint::NotASpell)
}

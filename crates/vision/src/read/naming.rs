//! Names the shapes in a window: printed ones by their size and place, and all others by the network.

use spell::Spell;

use crate::{
    Hint,
    layouts::Style,
    read::{
        network::Network,
        outline::Outline,
        printed,
        profile::{Profile, Role},
        shapes::Shapes,
        tuning,
    },
    reading::Refusal,
};

/// The scale of a typical small shape's outline, in pixels.
const SMALL_SCALE: f32 = 8.0;

/// A spell that some shapes would be, if nothing hides any part of them.
pub struct Named<'a> {
    pub spell: Spell,
    pub big: &'a Outline,
    pub small: Option<&'a Outline>,
    pub strays: usize,
    /// Whether the big shape was printed.
    pub printed: bool,
    pub small_is_drawn: bool,
    /// From 0 to 1, how far it is from being refused.
    pub room: f32,
}

/// Names `shapes`. The network may leave no more than `most_doubt` about each that it is asked.
pub fn name(shapes: &Shapes, style: Style, most_doubt: f32) -> Result<Named<'_>, Refusal> {
    let (big, mut room) = (&shapes.big, 1.0_f32);
    let mut ask = |outline: &Outline, role: Role, most_doubt: f32, check: &'static str| {
        let guess = Network::trained().guess(&Profile::of(outline, role));
        room = room.min(1.0 - (1.0 - guess.chance) / most_doubt);
        let is_open = guess.chance > most_doubt && outline.gaps_over(tuning::CLEAR_OF_LINE_PIXELS).next().is_some();
        let hint = if is_open { Hint::CloseTheGap } else { Hint::NotASpell };
        if room > 0.0 { Ok(guess.shape) } else { Err(Refusal { check, hint }) }
    };
    let print = if style == Style::Outline { printed::big_shape(big) } else { None };
    let big_shape = match (print, style) {
        (Some(shape), _) => shape,
        (None, Style::Outline) => {
            ask(big, if big.is_small() { Role::Small } else { Role::Big }, most_doubt, "unknown-big-shape")?
        }
        // The network knows filled shapes only as small ones.
        (None, Style::Solid) => {
            let shrunk = Outline { frame: big.frame.scaled(SMALL_SCALE / big.frame.scale()), ..big.clone() };
            ask(&shrunk, Role::Small, most_doubt, "unknown-big-shape")?
        }
    };
    let printed_small = print.and(shapes.small.as_ref()).and_then(|small| printed::small_shape(big, small));
    let small = match &shapes.small {
        // What a streak leaves of one printed shape can look like a drawing of another.
        Some(small) if printed_small.is_none() && print.is_some() && printed::is_streaked(big, small) => {
            return Err(Refusal { check: "streaked-small-shape", hint: Hint::NotASpell });
        }
        Some(small) if printed_small.is_none() => {
            // Inside a print it is far likelier to be a spoilt print than a drawing, so the network must be far surer.
            let most_doubt = if print.is_some() { most_doubt * most_doubt } else { most_doubt };
            Some(ask(small, Role::Small, most_doubt, "unknown-small-shape")?)
        }
        _ => printed_small,
    };
    let (printed, small_is_drawn) =
        (print.is_some() || style == Style::Solid, small != printed_small && style == Style::Outline);
    let spell = Spell { big: big_shape, small };
    Ok(Named { spell, big, small: shapes.small.as_ref(), strays: shapes.strays, printed, small_is_drawn, room })
}

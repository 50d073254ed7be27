//! The ink of a line that has been coloured in.
//!
//! Crayon may stop short of the line or run right over it, and nothing shows which. So each share of it is tried.

use spell::{Ink, layout::ink_colour};

use crate::read::{colour::Colour, tuning};

/// The shares that are tried are this many steps from none to all.
const STEPS: u8 = 16;

/// Whether the two sides of a line differ in colour, and not just in light.
pub fn is_coloured_in([outside, inside]: [Colour; 2]) -> bool {
    let shares = [0, 1, 2].map(|at| inside.rgb[at] / outside.rgb[at].max(1.0));
    shares.iter().any(|share| shares.iter().any(|other| *share < other * tuning::CRAYON_SHARE))
}

/// The ink that best explains the colour of a line between these sides, unless another does nearly as well.
pub fn ink_under(line: Colour, [outside, inside]: [Colour; 2]) -> Option<Ink> {
    let ground =
        |at: usize, step: u8| outside.rgb[at] + (inside.rgb[at] - outside.rgb[at]) * f32::from(step) / f32::from(STEPS);
    let taken = |step: u8| [0, 1, 2].map(|at| 1.0 - line.rgb[at] / ground(at, step).max(1.0));
    let seen: Vec<[f32; 3]> = (0..=STEPS).map(|step| unit(taken(step))).collect();
    let mut misfits = Ink::ALL.map(|ink| {
        let wanted = unit(ink_colour(ink).map(|level| f32::from(255 - level)));
        let misfits = seen.iter().map(|seen| (0..3).map(|at| (seen[at] - wanted[at]).powi(2)).sum::<f32>().sqrt());
        (misfits.fold(f32::MAX, f32::min), ink)
    });
    misfits.sort_by(|one, other| one.0.total_cmp(&other.0));
    let [(best, ink), (second, _), ..] = misfits;
    (best < tuning::COLOUR_LEAST_STRENGTH && second > best + tuning::LEAST_INK_LEAD).then_some(ink)
}

/// Blur and fading scale what an ink takes from each primary alike, so only its direction is compared.
fn unit(taken: [f32; 3]) -> [f32; 3] {
    let length = taken.iter().map(|part| part * part).sum::<f32>().sqrt();
    taken.map(|part| part / length)
}

//! A printed card that a child has coloured in.

use deck::{Rgb, SpellShape};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use spell::{Spell, layout};
use tiny_skia::Path;
use vision::{Vec2, point};

use super::sketch;

const COLOURS: [Rgb; 6] =
    [[235, 60, 60], [250, 150, 40], [250, 225, 50], [80, 190, 80], [70, 150, 235], [240, 120, 190]];
/// The width of a crayon's stroke, in mm.
const WIDTH: f32 = 1.6;

/// Crayon over the inside of the big shape, and for some seeds over the whole window first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crayon {
    pub seed: u64,
    /// The percentage of the crayon's full colour that a stroke leaves.
    pub pressure: u8,
    /// The percentage of that which a light stroke may lack.
    pub patchiness: u8,
}

/// Each stroke on the card of `spell`, with its colour and opacity.
pub(super) fn strokes(crayon: Crayon, spell: Spell) -> Vec<(Path, Rgb, u8)> {
    let (mut random, [left, top, right, bottom]) = (Pcg32::seed_from_u64(crayon.seed), layout::WINDOW);
    let big = SpellShape::big(spell.big);
    let mut shape: Vec<Vec2> = big.corners().into_iter().map(|[x, y]| point(x, y)).collect();
    if shape.is_empty() {
        shape.extend(
            (0..25).map(|step| point(big.centre[0], big.centre[1]) + Vec2::towards(step as f32 / 4.0) * big.reach[0]),
        );
    }
    let window = vec![point(left, top), point(right, top), point(right, bottom), point(left, bottom)];
    let mut strokes = Vec::new();
    for (area, weight) in [(window, 0.35), (shape, 1.0)].into_iter().skip(random.random_range(0..2)) {
        let colour = COLOURS[random.random_range(0..COLOURS.len())];
        for &[from, to] in sketch::colouring(&area, WIDTH, random.random()).as_chunks().0 {
            let side = (to - from).times(point(0.0, WIDTH / 2.0 / (to - from).length().max(0.1)));
            let corners = [from - side, to - side, to + side, from + side].map(|at| [at.x, at.y]);
            let lacking = f32::from(crayon.patchiness) / 100.0 * random.random::<f32>();
            strokes.push((
                deck::polygon(&corners),
                colour,
                (2.55 * f32::from(crayon.pressure) * weight * (1.0 - lacking)) as u8,
            ));
        }
    }
    strokes
}

//! A small neural network that names a drawn shape, or says that it is none of the three.
//!
//! Three convolutions run round the outline, so a corner or a tail is known wherever it comes. Their means and peaks
//! then join the overall measures in two dense layers. `make weights` trains it, on synthetic strokes alone.

use std::{array::from_fn, ops::Range, sync::LazyLock};

use fearless_simd::{Level, dispatch};
use spell::Shape;

use crate::read::{
    outline::RAYS,
    profile::{OVERALL, PER_RAY, Profile},
};

/// The outputs of each layer at one place. The last layer uses only the first [`NAMES`].
pub const WIDTH: usize = 24;
pub type Row = [f32; WIDTH];

/// Each of [`Shape::ALL`], then anything else.
pub const NAMES: usize = 4;

/// A second opinion hardly ever brings this chance down to one that is doubted.
const CERTAIN: f32 = 0.99;

/// One layer. At each of its places it weighs `span` inputs, which start `stride` further on and wrap round.
pub struct Layer {
    pub places: usize,
    pub span: usize,
    pub stride: usize,
}

pub const LAYERS: [Layer; 5] = [
    Layer { places: RAYS / 2, span: 5 * PER_RAY, stride: 2 * PER_RAY },
    Layer { places: RAYS / 4, span: 5 * WIDTH, stride: 2 * WIDTH },
    Layer { places: RAYS / 4, span: 4 * WIDTH, stride: WIDTH },
    Layer { places: 1, span: 2 * WIDTH + OVERALL, stride: 0 },
    Layer { places: 1, span: WIDTH, stride: 0 },
];

/// The layer whose input is pooled.
pub const FIRST_DENSE: usize = 3;

/// Each layer's rows of weights in turn, as little-endian `f32`.
static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    let numbers: Vec<f32> =
        include_bytes!("weights.bin").as_chunks().0.iter().map(|&n| f32::from_le_bytes(n)).collect();
    Network { weights: numbers.as_chunks().0.to_vec() }
});

pub struct Network {
    pub weights: Vec<Row>,
}

/// What went into each layer, and what came out of the last.
pub struct Pass {
    pub inputs: Vec<Vec<f32>>,
    /// What came out of the last convolution.
    pub unpooled: Vec<f32>,
    pub scores: [f32; NAMES],
}

/// The likeliest shape, and how likely it is.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub shape: Shape,
    pub chance: f32,
}

impl Network {
    pub fn trained() -> &'static Network {
        &TRAINED
    }

    /// Where a layer's weights are: a row for each input, then its biases.
    pub fn rows_of(layer: usize) -> Range<usize> {
        let start = LAYERS[..layer].iter().map(|layer| layer.span + 1).sum();
        start..start + LAYERS[layer].span + 1
    }

    /// The shape's mirror image is a second opinion, which is asked for unless the first leaves no doubt.
    pub fn guess(&self, profile: &Profile) -> Guess {
        let one = self.run(profile).scores;
        let is_certain = chances(one).iter().any(|&chance| chance > CERTAIN);
        let other = if is_certain { one } else { self.run(&profile.mirrored()).scores };
        let chances = chances(from_fn(|name| (one[name] + other[name]) / 2.0));
        let guesses = Shape::ALL.into_iter().zip(chances).map(|(shape, chance)| Guess { shape, chance });
        guesses.max_by(|one, other| one.chance.total_cmp(&other.chance)).expect("there are three shapes")
    }

    #[inline]
    pub fn run(&self, profile: &Profile) -> Pass {
        let (mut inputs, mut values) = (Vec::with_capacity(LAYERS.len()), profile.rays.as_flattened().to_vec());
        let mut unpooled = Vec::new();
        for (index, layer) in LAYERS.iter().enumerate() {
            if index == FIRST_DENSE {
                unpooled = values;
                values = pooled(&unpooled).into_iter().flatten().chain(profile.overall).collect();
            } else if index < FIRST_DENSE {
                values.extend_from_within(..layer.span);
            }
            let (biases, weights) = self.weights[Network::rows_of(index)].split_last().expect("it has biases");
            let floor = if index + 1 < LAYERS.len() { 0.0 } else { f32::MIN };
            let mut outputs = Vec::with_capacity((layer.places + 5) * WIDTH);
            for place in 0..layer.places {
                let sums = dispatch!(Level::new(), _ => weighed(*biases, weights, &values[place * layer.stride..]));
                outputs.extend(sums.map(|sum| sum.max(floor)));
            }
            inputs.push(std::mem::replace(&mut values, outputs));
        }
        Pass { inputs, unpooled, scores: from_fn(|name| values[name]) }
    }
}

#[inline(always)]
fn weighed(mut sums: Row, weights: &[Row], inputs: &[f32]) -> Row {
    for (row, input) in weights.iter().zip(inputs) {
        for output in 0..WIDTH {
            sums[output] += row[output] * input;
        }
    }
    sums
}

/// The mean and the peak of each output over all places.
#[inline]
fn pooled(values: &[f32]) -> [Row; 2] {
    let rows = values.as_chunks::<WIDTH>().0;
    let down = |output: usize| rows.iter().map(move |row| row[output]);
    [
        from_fn(|output| down(output).sum::<f32>() / rows.len() as f32),
        from_fn(|output| down(output).fold(0.0, f32::max)),
    ]
}

/// Scores as chances that add up to 1.
pub fn chances(scores: [f32; NAMES]) -> [f32; NAMES] {
    let best = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - best).exp());
    odds.map(|odd| odd / odds.iter().sum::<f32>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_weights_fit_the_layers() {
        let weights = &Network::trained().weights;
        assert_eq!(weights.len(), Network::rows_of(LAYERS.len() - 1).end, "run `make weights`");
        assert!(weights.as_flattened().iter().all(|weight| weight.is_finite()));
    }
}

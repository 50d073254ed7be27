//! Gradient descent on the network's cross-entropy, by Adam with weight decay.

use std::array::from_fn;

use rand::RngExt;
use rand_pcg::Pcg32;
use vision::training::{FIRST_DENSE, LAYERS, Network, Pass, Profile, Row, WIDTH, chances};

/// How much of their past the running means of a slope and of its square keep at each step.
const MEMORIES: [f32; 2] = [0.9, 0.995];
const DECAY: f32 = 0.03;

pub struct Descent {
    pub network: Network,
    pub steps: i32,
    /// The loss's slope against each weight, summed since the last step.
    slopes: Vec<Row>,
    means: Vec<[f32; 2]>,
}

impl Descent {
    pub fn new(random: &mut Pcg32) -> Descent {
        let mut weights: Vec<Row> = Vec::new();
        for layer in &LAYERS {
            let most = (4.0 / layer.span as f32).sqrt();
            weights.extend((0..layer.span).map(|_| from_fn(|_| random.random_range(-most..most))));
            weights.push([0.0; WIDTH]);
        }
        let (slopes, means) = (vec![[0.0; WIDTH]; weights.len()], vec![[0.0; 2]; weights.len() * WIDTH]);
        Descent { network: Network { weights }, steps: 0, slopes, means }
    }

    /// Adds the slopes of one shape that should get this `name`, and gives its loss.
    pub fn learn(&mut self, profile: &Profile, name: usize) -> f32 {
        let Pass { inputs, unpooled: outputs, scores } = self.network.run(profile);
        let chances = chances(scores);
        let mut blame = chances.to_vec();
        blame[name] -= 1.0;
        blame.resize(WIDTH, 0.0);
        for index in (0..LAYERS.len()).rev() {
            blame = self.back_through(index, &inputs[index], &blame);
            if index == FIRST_DENSE {
                blame = unpooled(&blame, &inputs[index], &outputs);
            } else if (1..FIRST_DENSE).contains(&index) {
                let wrapped = blame.split_off(blame.len() - LAYERS[index].span);
                blame.iter_mut().zip(wrapped).for_each(|(blame, more)| *blame += more);
            }
        }
        -chances[name].max(1e-9).ln()
    }

    /// From the blame on a layer's outputs to that on its inputs. An input that was cut off at 0 gets none.
    fn back_through(&mut self, index: usize, inputs: &[f32], blame: &[f32]) -> Vec<f32> {
        let (layer, rows, mut passed) = (&LAYERS[index], Network::rows_of(index), vec![0.0; inputs.len()]);
        let (bias_slopes, slopes) = self.slopes[rows.clone()].split_last_mut().expect("it has biases");
        for (place, blame) in blame.as_chunks::<WIDTH>().0.iter().enumerate() {
            add(bias_slopes, blame, 1.0);
            let at = place * layer.stride;
            let inputs = inputs[at..].iter().zip(&mut passed[at..]);
            for ((slopes, weights), (&input, passed)) in
                slopes.iter_mut().zip(&self.network.weights[rows.clone()]).zip(inputs)
            {
                if input != 0.0 {
                    add(slopes, blame, input);
                    *passed += if index > 0 { dot(weights, blame) } else { 0.0 };
                }
            }
        }
        passed
    }

    /// Moves each weight against its slope.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let [filled, filled_square] = MEMORIES.map(|memory| 1.0 - memory.powi(self.steps));
        let weights = self.network.weights.as_flattened_mut().iter_mut();
        for ((weight, slope), [mean, square]) in weights.zip(self.slopes.as_flattened_mut()).zip(&mut self.means) {
            // The small addition keeps the means of an idle weight from becoming subnormal, which is slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += (slope - *mean) * (1.0 - MEMORIES[0]);
            *square += (slope * slope - *square) * (1.0 - MEMORIES[1]);
            *weight -= rate * (*mean / filled / ((*square / filled_square).sqrt() + 1e-6) + DECAY * *weight);
        }
    }
}

/// Shares the blame on the means and peaks in `pooled` among the `outputs` that they were taken from.
fn unpooled(blame: &[f32], pooled: &[f32], outputs: &[f32]) -> Vec<f32> {
    let places = (outputs.len() / WIDTH) as f32;
    let share = |(index, &output): (usize, &f32)| {
        let (mean, peak) = (index % WIDTH, WIDTH + index % WIDTH);
        let at_peak = if output == pooled[peak] { blame[peak] } else { 0.0 };
        if output > 0.0 { blame[mean] / places + at_peak } else { 0.0 }
    };
    outputs.iter().enumerate().map(share).collect()
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    *sums = from_fn(|at| sums[at] + row[at] * times);
}

/// Summed four abreast, which vectorises.
fn dot(one: &Row, other: &Row) -> f32 {
    let fours = one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0);
    let [a, b, c, d] = fours.fold([0.0; 4], |sums, (one, other)| from_fn(|at| sums[at] + one[at] * other[at]));
    (a + c) + (b + d)
}

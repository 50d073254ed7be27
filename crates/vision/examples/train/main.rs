//! `make weights`: trains the network that names drawn shapes, on seeded synthetic strokes alone.
//!
//! The same seed gives the same weights on the same machine. The last tenth of the drawings is kept back, to report on.

mod descent;
mod lessons;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use vision::training::{NAMES, Network};

use descent::Descent;
use lessons::Lesson;

const SEED: u64 = 1;
const DRAWINGS: u64 = 150_000;
const EPOCHS: usize = 12;
const BATCH: usize = 64;
const FASTEST_RATE: f32 = 0.006;

fn main() -> Result<()> {
    let file = std::env::args_os().nth(1).context("name the file to write the weights to")?;
    let mut random = Pcg32::seed_from_u64(SEED);
    let mut lessons = lessons::make(DRAWINGS, &mut random)?;
    let exam = lessons.split_off(lessons.len() / 10 * 9);
    let mut descent = Descent::new(&mut random);
    let (steps, mut order) = (EPOCHS * lessons.len().div_ceil(BATCH), Vec::from_iter(&lessons));
    for epoch in 1..=EPOCHS {
        order.shuffle(&mut random);
        let mut loss = 0.0;
        for batch in order.chunks(BATCH) {
            for Lesson { profile, name } in batch {
                // Where a shape's rays start, and which way they go round, says nothing about it.
                let mut profile = if random.random() { profile.mirrored() } else { profile.clone() };
                profile.rays.rotate_left(random.random_range(0..4));
                loss += descent.learn(&profile, *name);
            }
            let done = descent.steps as f32 / steps as f32;
            descent.step(FASTEST_RATE * (done * 30.0).min(1.0 - done));
        }
        println!("epoch {epoch}: loss {:.4}", loss / lessons.len() as f32);
    }
    report(&descent.network, &exam);
    let bytes: Vec<u8> = descent.network.weights.as_flattened().iter().flat_map(|n| n.to_le_bytes()).collect();
    std::fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

fn report(network: &Network, exam: &[Lesson]) {
    let guesses: Vec<_> = exam.iter().map(|lesson| (network.guess(&lesson.profile), lesson.name)).collect();
    let others = guesses.iter().filter(|(_, name)| *name == NAMES - 1).count();
    println!("of {} shapes and {others} other figures kept back:", exam.len() - others);
    for doubt in [0.3, 0.1, 0.03, 0.01] {
        let (mut right, mut wrong, mut let_in) = (0, 0, 0);
        for (guess, name) in guesses.iter().filter(|(guess, _)| 1.0 - guess.chance < doubt) {
            match spell::Shape::ALL.get(*name) {
                Some(&shape) if shape == guess.shape => right += 1,
                Some(_) => wrong += 1,
                None => let_in += 1,
            }
        }
        println!("  with doubt under {doubt}: {right} right, {wrong} wrong, {let_in} others let in");
    }
}

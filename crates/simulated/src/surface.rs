//! The table, before any light falls on it.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    patch::{Patch, Region},
    room::Surface,
};

/// Paints `surface` over the whole frame. Its pattern keeps its size in proportion to the frame's height.
pub(super) fn paint(surface: Surface, frame: Region, seed: u64) -> Patch {
    let mut random = Pcg32::seed_from_u64(seed);
    let mottle = Mottle::new(&mut random);
    let (sin, cos) = random.random_range(-0.3_f32..0.3).sin_cos();
    let (shift, scale) = (random.random_range(8.0..16.0), 1.0 / frame.height() as f32);
    Patch::from_fn(frame, |x, y| {
        let (x, y) = (x as f32 * scale, y as f32 * scale);
        let (along, across) = (x * cos + y * sin + shift, y * cos - x * sin + shift);
        match surface {
            Surface::Wood => wood(&mottle, along, across),
            Surface::Plain([red, green, blue]) => [red.into(), green.into(), blue.into()],
            Surface::Carpet => carpet(&mottle, along, across),
            Surface::Chessboard => chessboard(along, across),
            Surface::Scan(scan) => scan.at(x / (frame.width() as f32 * scale), y),
        }
    })
}

fn wood(mottle: &Mottle, along: f32, across: f32) -> [f32; 3] {
    let planks = across * 3.2;
    let plank = planks as u32 as f32;
    let along = along + plank * 7.3;
    let wander = mottle.at(along * 1.6, across * 5.0);
    let grain = mottle.at(along * 2.5, across * 110.0 + wander * 9.0);
    let seam = ((planks - plank - 0.5).abs() * 70.0 - 34.0).max(0.0);
    let shade = (0.2 + grain * 0.4 + wander * 0.35) * (1.0 - seam) - seam * 0.3;
    mix([118.0, 74.0, 42.0], [190.0, 138.0, 88.0], shade)
}

fn carpet(mottle: &Mottle, along: f32, across: f32) -> [f32; 3] {
    let tuft = mottle.at(along * 170.0, across * 170.0) * 0.7 + mottle.at(along * 37.0, across * 37.0) * 0.3;
    mix([20.0, 22.0, 38.0], [185.0, 175.0, 170.0], tuft)
}

/// Its squares are about the size of a marker on a card half the frame high, to tempt the reader.
fn chessboard(along: f32, across: f32) -> [f32; 3] {
    let dark = ((along * 12.0) as u32 + (across * 12.0) as u32).is_multiple_of(2);
    if dark { [28.0, 26.0, 24.0] } else { [232.0, 226.0, 210.0] }
}

fn mix(from: [f32; 3], to: [f32; 3], share: f32) -> [f32; 3] {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share]
}

/// Value noise: random levels from 0 to 1 on a grid that repeats, blended in between.
pub(super) struct Mottle(Vec<f32>);

impl Mottle {
    const SIDE: usize = 128;

    pub fn new(random: &mut Pcg32) -> Mottle {
        Mottle((0..Mottle::SIDE * Mottle::SIDE).map(|_| random.random()).collect())
    }

    pub fn at(&self, x: f32, y: f32) -> f32 {
        let (column, row) = (x as u32, y as u32);
        let (right, down) = (x - column as f32, y - row as f32);
        let level = |x: u32, y: u32| self.0[y as usize % Self::SIDE * Self::SIDE + x as usize % Self::SIDE];
        let blend = |row: u32| level(column, row) * (1.0 - right) + level(column + 1, row) * right;
        blend(row) * (1.0 - down) + blend(row + 1) * down
    }
}

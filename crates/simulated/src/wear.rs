//! What printers, paper and sleeves do to a card.

use deck::{Drawing, Mark, Rgb};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// The width of a streak, and the mean distance between streaks, in mm.
const STREAK: f32 = 0.35;
const STREAK_PITCH: f32 = 3.5;

/// How a card differs from a perfect print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wear {
    /// The percentage of the ink that is missing everywhere.
    pub fade: u8,
    /// Thin lines down the card where the printer left next to no ink. Each seed is another printer.
    pub streaks: Option<u64>,
    /// How far the ink has run, in tenths of a millimetre.
    pub bleed: u8,
    /// The paper's colour.
    pub paper: Rgb,
    /// Whether it is in a matt plastic sleeve, which greys the ink and has a sheen.
    pub sleeve: bool,
}

impl Default for Wear {
    fn default() -> Wear {
        Wear { fade: 0, streaks: None, bleed: 0, paper: deck::WHITE, sleeve: false }
    }
}

impl Wear {
    /// `ink` as this printer leaves it on this paper.
    pub(super) fn colour(&self, ink: Rgb) -> Rgb {
        [0, 1, 2].map(|i| {
            let faded = 255 - u32::from(255 - ink[i]) * u32::from(100 - self.fade.min(100)) / 100;
            (faded * u32::from(self.paper[i]) / 255) as u8
        })
    }

    /// `face` as this printer leaves it on this paper.
    pub(super) fn print(&self, face: &Drawing) -> Drawing {
        let (mut printed, run) = (Drawing::default(), f32::from(self.bleed) / 5.0);
        for (mark, ink) in &face.marks {
            let colour = self.colour(*ink);
            match mark {
                Mark::Stroke(path, width) => printed.stroke(path.clone(), width + run, colour),
                Mark::Fill(path) if run > 0.0 && *ink != deck::WHITE => {
                    printed.fill(path.clone(), colour);
                    printed.stroke(path.clone(), run, colour);
                }
                _ => printed.marks.push((mark.clone(), colour)),
            }
        }
        printed
    }

    /// What lies over the print of a card of this size, with its opacity.
    pub(super) fn veils(&self, [width, height]: [f32; 2]) -> Vec<(tiny_skia::Path, Rgb, u8)> {
        let band = |top: f32, bottom: f32, across: f32| {
            deck::polygon(&[[top, 0.0], [top + across, 0.0], [bottom + across, height], [bottom, height]])
        };
        let mut veils = Vec::new();
        if let Some(mut random) = self.streaks.map(Pcg32::seed_from_u64) {
            for _ in 0..(width / STREAK_PITCH) as usize {
                let left = random.random_range(0.0..width - STREAK);
                veils.push((band(left, left, STREAK), self.paper, random.random_range(120..230)));
            }
        }
        if self.sleeve {
            veils.push((band(-1.5, -1.5, width + 3.0), [225; 3], 50));
            veils.extend(
                [8.0, 14.0, 20.0]
                    .map(|across| (band(width * 0.6 - across / 2.0, 12.0 - across / 2.0, across), deck::WHITE, 40)),
            );
        }
        veils
    }
}

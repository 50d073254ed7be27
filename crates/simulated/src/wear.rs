//! What printers, paper and sleeves do to a card.

use deck::{Drawing, Mark, Rgb};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::crayon::Crayon;

/// The width of a streak, and the mean distance between streaks, in mm.
const STREAK: f32 = 0.35;
const STREAK_PITCH: f32 = 3.5;

/// A straight strip of the paper's colour right across a card: a blocked nozzle, a crease or a piece of string.
/// Lengths are in tenths of a millimetre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strip {
    pub width: u8,
    /// From the middle of the card to the middle of the strip.
    pub offset: i16,
    /// Which way that is, in degrees clockwise from the right.
    pub towards: u16,
}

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
    pub strips: [Option<Strip>; 3],
    pub crayon: Option<Crayon>,
    /// How much scissors have taken off each edge, in tenths of a millimetre.
    pub trim: u8,
}

impl Default for Wear {
    fn default() -> Wear {
        Wear {
            fade: 0,
            streaks: None,
            bleed: 0,
            paper: deck::WHITE,
            sleeve: false,
            strips: [None; 3],
            crayon: None,
            trim: 0,
        }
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

    /// What is cut away from a card of this size, out to `margin` beyond it.
    pub(super) fn offcuts(&self, [width, height]: [f32; 2], margin: f32) -> Vec<tiny_skia::Path> {
        let (trim, [left, top, right, bottom]) =
            (f32::from(self.trim) / 10.0, [-margin, -margin, width + margin, height + margin]);
        let edges = [
            [left, top, trim, bottom],
            [width - trim, top, right, bottom],
            [left, top, right, trim],
            [left, height - trim, right, bottom],
        ];
        edges.into_iter().filter(|_| self.trim > 0).map(|edge| deck::rounded_box(edge, 0.1)).collect()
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
        for Strip { width: across, offset, towards } in self.strips.into_iter().flatten() {
            let (sin, cos) = f32::from(towards).to_radians().sin_cos();
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(side, end)| {
                let (out, along) = ((f32::from(offset) + side * f32::from(across) / 2.0) / 10.0, end * width / 2.0);
                [width / 2.0 + out * cos - along * sin, height / 2.0 + out * sin + along * cos]
            });
            veils.push((deck::polygon(&corners), self.paper, u8::MAX));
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

//! Where shade is as deep as the ink, as on faded print under leaves, a patch of it can pass for a small shape.

use crate::{
    read::{
        evidence::{Evidence, level},
        outline::Outline,
    },
    tuning::TUNING,
};

impl Evidence<'_> {
    /// Whether `small`, which the network named with this doubt, may be shade or have a patch of it joined on.
    pub fn may_be_shade(&self, big: &Outline, small: &Outline, doubt: f32) -> bool {
        let is_patch = small.is_filled() || small.line_width() > big.line_width() * TUNING.read.patch_over_line;
        let doubtful = doubt > TUNING.read.most_later_doubt;
        // A pen leaves a shape in several strokes, but not in several patches.
        is_patch
            && (doubtful && small.pieces > 1
                || self.shade_rivals_ink(big) && (doubtful || !self.is_edged_all_round(small)))
    }

    /// Whether the light round `big` varies by nearly as much as its line takes.
    fn shade_rivals_ink(&self, big: &Outline) -> bool {
        let [dim, bright] = [0.1, 0.9].map(|share| level(&self.window.smooth, self.beside(big), share));
        let ink = level(&self.window.darkness, big.on_line(), 0.5) / 255.0;
        1.0 - dim / bright.max(1.0) > ink * TUNING.read.rival_shade
    }

    /// Whether the light itself steps up all round `small`. The corner of a shadow has no such edge on one side.
    fn is_edged_all_round(&self, small: &Outline) -> bool {
        let (tuning, light) = (&TUNING.read, |at| f32::from(self.window.smooth.at(at)));
        let steps = small.on_line().zip(small.around(tuning.edge_pixels));
        let edged = steps.filter(|&(on, beside)| light(on) < light(beside) * (1.0 - tuning.least_step));
        edged.count() as f32 > small.hits().count() as f32 * tuning.least_edged_share
    }
}

//! Whether something may be hiding part of a shape: a finger, a band of glare, or another card.

use crate::{
    Hint,
    geometry::Vec2,
    read::{
        evidence::{Evidence, level},
        naming::Named,
        outline::{Gap, RAYS},
        printed,
        shapes::Shapes,
        window::window_view,
    },
    tuning::TUNING,
};

impl Evidence<'_> {
    /// Refuses shapes that may be only what is left in view of others.
    pub fn check_uncovered(&self, shapes: &Shapes, named: &Named) -> Result<(), Hint> {
        let (big, tuning) = (&shapes.big, &TUNING.read);
        let line = (0..RAYS).step_by(3).map(|ray| big.along(ray, big.hull[ray]));
        if self.lies_under_another(line.chain([big.frame.origin])) {
            return Err(Hint::Overlapped);
        }
        if named.printed {
            let whole = big.longest_gap() <= tuning.printed_gap_rays && big.wholeness() >= tuning.printed_wholeness;
            return if whole { Ok(()) } else { Err(self.what_hides(shapes).unwrap_or(Hint::Covered)) };
        }
        // Whatever can cut so far across the window hides a marker too.
        if self.card.markers.len() < 4 && printed::is_cut_across(big) {
            return Err(Hint::Covered);
        }
        if let Some(hint) = self.what_hides(shapes) {
            return Err(hint);
        }
        let gaps: Vec<Gap> = big.gaps().filter(|gap| gap.width > tuning.harmless_gap_pixels).collect();
        let crossed = |(index, one): (usize, &Gap)| gaps[..index].iter().any(|other| band_hides(one, other, shapes));
        if gaps.iter().any(|gap| gap.width > tuning.widest_gap_pixels) || gaps.iter().enumerate().any(crossed) {
            return Err(Hint::CloseTheGap);
        }
        match &shapes.small {
            Some(small) if self.is_glaring(small.around(tuning.edge_pixels), shapes) => Err(Hint::Glare),
            _ => Ok(()),
        }
    }

    /// What lies in a gap of the big shape, unless it is bare paper in all of them.
    pub fn what_hides(&self, shapes: &Shapes) -> Option<Hint> {
        let (big, tuning, paper) = (&shapes.big, &TUNING.read, &self.window.paper);
        big.gaps().filter(|gap| gap.width > tuning.harmless_gap_pixels).find_map(|gap| {
            let inwards = |share: f32| gap.middle + (big.frame.origin - gap.middle) * share;
            let places = || [-0.1, -0.05, 0.0, 0.05, 0.1].into_iter().map(inwards);
            let dark = level(paper, places(), 0.5) < level(paper, big.on_line(), 0.2) * tuning.least_gap_light;
            if dark || self.warmth(places()) > self.warmth(self.beside(big)) * tuning.skin_warmth {
                return Some(Hint::Covered);
            }
            self.is_glaring(places(), shapes).then_some(Hint::Glare)
        })
    }

    /// Whether some of `places` are burnt out, and most of the paper round the big shape is not.
    fn is_glaring(&self, places: impl Iterator<Item = Vec2>, shapes: &Shapes) -> bool {
        let seen = &self.window.seen;
        level(seen, places, 0.8) >= self.clipped()
            && level(seen, self.beside(&shapes.big), 0.5) < f32::from(self.frame.white()) - TUNING.read.glare_spot_above
    }

    /// Whether another card lies over any of these places in the window.
    pub fn lies_under_another(&self, places: impl Iterator<Item = Vec2> + Clone) -> bool {
        let view = window_view(self.card);
        self.card.lies_under(self.others, places.map(move |at| view.map(at)))
    }
}

/// Whether something straight and pale that made both gaps would touch the small shape, or could be hiding one.
fn band_hides(one: &Gap, other: &Gap, shapes: &Shapes) -> bool {
    let (along, width) = (other.middle - one.middle, one.width.min(other.width));
    let off = |at: Vec2| along.cross(at - one.middle).abs() / along.length();
    match &shapes.small {
        Some(small) => small.around(TUNING.read.edge_pixels).any(|at| off(at) < width / 2.0),
        None => width > TUNING.read.narrowest_small_pixels && off(shapes.big.frame.origin) < width,
    }
}

//! In play: which part of the frame could hold a card that is not known yet.
//!
//! A card cannot arrive without changing the picture, so only what has changed is searched. In case one creeps in too
//! slowly or too faintly to notice, the whole frame is searched now and then.

use crate::{
    find::placing::Placed,
    plane::{Area, Plane},
    pyramid::{Pyramid, scale_of},
    track::tuning,
};

/// Change is watched at this level of the pyramid, where a pixel is the mean of 8 x 8 and has little noise left.
const LEVEL: usize = 3;

/// The finest level costs more than all the others together. It is searched in one frame out of this many, and more
/// often while no card is in view. A changed pixel stays due for as many frames.
const FINE_EVERY: u8 = 3;

/// Where to search in one frame.
pub struct Plan {
    pub region: Area,
    /// Whether to go down to the finest level.
    pub fine: bool,
}

#[derive(Default)]
pub struct Changes {
    /// Each pixel as it was when it last changed.
    settled: Plane,
    /// How many more searches each pixel is owed.
    owed: Plane,
    /// 1 for each pixel to be searched now.
    due: Plane,
    frames_since_fine: u8,
    frames_to_sweep: u32,
}

impl Changes {
    /// Takes in a frame, and says where to search it, if anywhere. `is_disturbed` is whether a known marker has just
    /// been lost, as when a card is laid on another.
    pub fn plan(&mut self, pyramid: &Pyramid, known: &[Placed], is_disturbed: bool) -> Option<Plan> {
        let sweep = Plan { region: pyramid.area(), fine: true };
        if pyramid.areas().len() <= LEVEL {
            return Some(sweep);
        }
        let now = &*pyramid.whole(LEVEL);
        if now.area() != self.settled.area() {
            self.settled.clone_from(now);
            self.owed.reshape(now.width, now.height).pixels.fill(FINE_EVERY);
            self.frames_to_sweep = 0;
        }
        self.note_changes(now, known.iter().filter(|card| !is_disturbed || card.markers.len() == 4));
        if self.frames_to_sweep == 0 {
            (self.frames_to_sweep, self.frames_since_fine) = (tuning::REFRESH_FRAMES - 1, 0);
            return Some(sweep);
        }
        self.frames_to_sweep -= 1;
        let fine = self.frames_since_fine + 1 + u8::from(known.is_empty()) >= FINE_EVERY;
        self.frames_since_fine = if fine { 0 } else { self.frames_since_fine + 1 };
        if !known.is_empty() && !is_disturbed && self.frames_since_fine == 1 {
            // With a card already in view, the next one can wait a frame. It is still owed its searches.
            return None;
        }

        let (Area { left, top, right, bottom }, margin) = (self.due_area()?, tuning::CHANGE_MARGIN_PIXELS);
        let region = Area {
            left: (left << LEVEL).saturating_sub(margin),
            top: (top << LEVEL).saturating_sub(margin),
            right: ((right << LEVEL) + margin).min(sweep.region.right),
            bottom: ((bottom << LEVEL) + margin).min(sweep.region.bottom),
        };
        Some(Plan { region, fine })
    }

    /// What lies under `known` cards, or in the rim where they tremble, stays owed until they move off it.
    fn note_changes<'a>(&mut self, now: &Plane, known: impl Iterator<Item = &'a Placed>) {
        let (owed, due) = (&mut self.owed.pixels, self.due.reshape(now.width, now.height));
        for ((&now, settled), owed) in now.pixels.iter().zip(&mut self.settled.pixels).zip(owed.iter_mut()) {
            // All ones or all zeros: without branches this vectorises.
            let changed =
                u8::from(now.abs_diff(*settled) > tuning::LEAST_CHANGE + now.min(*settled) / 8).wrapping_neg();
            *settled ^= (*settled ^ now) & changed;
            *owed = (*owed).max(FINE_EVERY & changed);
        }
        due.pixels.iter_mut().zip(owed.iter()).for_each(|(due, &owed)| *due = owed.min(1));
        for card in known {
            due.clear_inside(card.grown_corners(tuning::RIM_GROWTH).map(|corner| corner * scale_of(LEVEL)));
        }
        owed.iter_mut().zip(&due.pixels).for_each(|(owed, due)| *owed -= due);
    }

    fn due_area(&self) -> Option<Area> {
        let (mut columns, mut rows) = (vec![0; self.due.width], Vec::with_capacity(self.due.height));
        for row in self.due.pixels.chunks_exact(self.due.width) {
            columns.iter_mut().zip(row).for_each(|(column, due)| *column |= due);
            rows.push(row.iter().fold(0, |any, due| any | due));
        }
        let ends = |flags: &[u8]| flags.iter().position(|&due| due == 1).zip(flags.iter().rposition(|&due| due == 1));
        let ((left, right), (top, bottom)) = ends(&columns).zip(ends(&rows))?;
        Some(Area { left, top, right: right + 1, bottom: bottom + 1 })
    }
}

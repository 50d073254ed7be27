//! Which halves of the table hold a hidden card: one that lies face down, or under a blank.

use spell::emblems;
use ui::input::{Input, Place};

use crate::fight::side_of;

/// Seconds for which a blank may be out of sight, as under a hand, and still count.
const UNSEEN_SECONDS: f64 = 0.8;
/// How far a blank that was put aside must move to count again, as a share of the view.
const MOVED: f32 = 0.08;

#[derive(Default)]
pub struct Covers {
    /// The id and place of each blank that was lying about when the round opened.
    put_aside: Vec<(u64, Place)>,
    /// When each side last had a blank that counts.
    blank_at: [Option<f64>; 2],
    /// The next blanks to be seen are lying about.
    sweeping: bool,
}

impl Covers {
    /// Ignores the blanks in view, until they are moved. The table spends the cards' backs.
    pub fn sweep(&mut self) {
        *self = Covers { sweeping: true, ..Covers::default() };
    }

    /// Takes in one frame, and says which sides are covered.
    pub fn watch(&mut self, input: &Input) -> [bool; 2] {
        let now = input.seconds;
        if std::mem::take(&mut self.sweeping) {
            self.put_aside = input.blanks().map(|blank| (blank.id, blank.place)).collect();
        }
        for blank in input.blanks().filter(|blank| blank.unseen_for == 0.0) {
            if !self.put_aside.iter().any(|(id, place)| *id == blank.id && place.distance(&blank.place) < MOVED) {
                self.blank_at[side_of(&blank.place)] = Some(now);
            }
        }
        [0, 1].map(|side| {
            let mut backs = input.emblems.on_table().filter(|shown| shown.number == emblems::BACK && !shown.spent);
            backs.any(|back| side_of(&back.place) == side)
                || self.blank_at[side].is_some_and(|seen| now - seen < UNSEEN_SECONDS)
        })
    }
}

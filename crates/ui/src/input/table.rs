//! The spell cards in view. Each counts once each time that it is shown.

use spell::{Ink, Spell};

use super::{
    Place, SeenCard,
    tracks::{Sighting, Track, Tracks},
};

impl Sighting for SeenCard {
    const GONE_SECONDS: f64 = 0.3;

    fn place(&self) -> Place {
        self.place
    }

    fn is_like(&self, other: &SeenCard) -> bool {
        self.spell == other.spell
    }
}

/// One showing of a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    /// Higher for later showings.
    pub id: u64,
    pub spell: Spell,
    pub ink: Ink,
    pub place: Place,
    /// Seconds since it last moved or turned.
    pub still_for: f64,
    /// It has been acted on, or was already there when the screen opened.
    pub spent: bool,
}

#[derive(Default)]
pub struct Table(pub(super) Tracks<SeenCard>);

impl Table {
    /// The cards in view, newest first.
    pub fn in_view(&self) -> impl Iterator<Item = Shown> {
        self.0.all.iter().rev().filter(|track| track.is_in_view()).map(
            |&Track { id, latest, still_for, spent, .. }| Shown {
                id,
                spell: latest.spell,
                ink: latest.ink,
                place: latest.place,
                still_for,
                spent,
            },
        )
    }

    /// The newest card in view that has not been acted on.
    pub fn newest(&self) -> Option<Shown> {
        self.in_view().find(|shown| !shown.spent)
    }

    /// Acts on the newest card. Older ones that were waiting no longer count.
    pub fn take_newest(&mut self) -> Option<Shown> {
        let newest = self.newest()?;
        self.0.spend(Track::agreed);
        Some(newest)
    }

    /// Marks one showing as acted on.
    pub fn spend(&mut self, id: u64) {
        self.0.spend(|track| track.id == id);
    }

    /// Ignores every card that is in view now, until it is shown again.
    pub fn spend_all(&mut self) {
        self.0.spend(|_| true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(spell: Spell, x: f32) -> SeenCard {
        SeenCard { spell, ink: Ink::Black, place: Place { corners: [[x, 0.5]; 4], turn: 0 } }
    }

    fn watch(table: &mut Table, cards: &[SeenCard]) {
        table.0.advance(1.0 / 30.0);
        table.0.observe(cards);
    }

    /// A letter for each frame: `b` is Bolt in view, `w` Ward, `2` both. Returns what was cast in each.
    fn casts(frames: &str) -> String {
        let (bolt, ward) = (card(Spell::BOLT, 0.3), card(Spell::WARD, 0.7));
        let mut table = Table::default();
        let cast = |frame| {
            let seen = [(bolt, "b2"), (ward, "w2")].into_iter().filter(|(_, letters)| letters.contains(frame));
            watch(&mut table, &seen.map(|(card, _)| card).collect::<Vec<_>>());
            table.take_newest().map_or('.', |shown| if shown.spell == Spell::BOLT { 'b' } else { 'w' })
        };
        frames.chars().map(cast).collect()
    }

    #[test]
    fn a_card_casts_once_when_two_frames_agree() {
        assert_eq!(casts("bbbbbb"), ".b....");
        assert_eq!(casts("b.b..."), "..b...");
        assert_eq!(casts("b..b..w"), ".......");
        assert_eq!(casts("bbbwbb"), ".b....");
    }

    #[test]
    fn it_casts_again_only_after_three_tenths_of_a_second_away() {
        assert_eq!(casts("bb........bb"), ".b..........");
        assert_eq!(casts("bb.........bb"), ".b..........b");
    }

    #[test]
    fn the_newly_shown_card_counts() {
        assert_eq!(casts("bbb222bb"), ".b..w...");
        assert_eq!(casts("bbwww"), ".b.w.");
    }

    #[test]
    fn a_second_copy_of_a_lying_card_is_a_new_card() {
        let mut table = Table::default();
        let (lying, new) = (card(Spell::BOLT, 0.2), card(Spell::BOLT, 0.8));
        watch(&mut table, &[lying]);
        table.spend_all();
        (0..2).for_each(|_| watch(&mut table, &[new, lying]));
        assert_eq!(table.take_newest().map(|shown| shown.place), Some(new.place));
    }

    #[test]
    fn a_card_that_left_before_it_was_wanted_does_not_count() {
        let mut table = Table::default();
        (0..5).for_each(|_| watch(&mut table, &[card(Spell::BOLT, 0.5)]));
        (0..3).for_each(|_| watch(&mut table, &[]));
        assert_eq!(table.newest(), None);
    }

    #[test]
    fn trembling_is_still_but_moving_is_not() {
        let mut table = Table::default();
        (0..31).for_each(|frame| watch(&mut table, &[card(Spell::BOLT, 0.5 + 0.01 * (frame % 3) as f32)]));
        assert!(table.newest().unwrap().still_for > 0.99);
        watch(&mut table, &[card(Spell::BOLT, 0.6)]);
        assert_eq!(table.newest().unwrap().still_for, 0.0);
    }
}

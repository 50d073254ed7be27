//! The spell cards in view. Each counts once each time that it is shown.

use spell::{Ink, Spell};

use super::{Face, Place, TrackedCard, Tracker, showings::Showings};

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
pub struct Table(Showings);

impl Table {
    pub(super) fn update(&mut self, tracker: &Tracker) {
        self.0.update(tracker, |face| matches!(face, Face::Spell(_)));
    }

    /// The cards in view, newest first.
    pub fn in_view(&self) -> impl Iterator<Item = Shown> {
        self.0.confirmed().filter(|(card, _)| card.is_in_view()).filter_map(|(card, spent)| {
            let TrackedCard { id, face: Face::Spell(spell), ink, place, still_for, .. } = card else { return None };
            Some(Shown { id, spell, ink, place, still_for, spent })
        })
    }

    /// The newest card in view that has not been acted on.
    pub fn newest(&self) -> Option<Shown> {
        self.in_view().find(|shown| !shown.spent)
    }

    /// Acts on the newest card. Older ones that were waiting no longer count.
    pub fn take_newest(&mut self) -> Option<Shown> {
        let newest = self.newest()?;
        self.0.spend(TrackedCard::is_confirmed);
        Some(newest)
    }

    /// Ignores every card that is on the table now, until it is shown again.
    pub(super) fn spend_all(&mut self) {
        self.0.spend(|_| true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Canvas,
        input::{Input, SeenCard, Sight, Signals},
    };

    fn card(spell: Spell, x: f32) -> SeenCard {
        SeenCard { spell, ink: Ink::Black, place: Place { corners: [[x, 0.5]; 4], turn: 0 } }
    }

    fn watch(input: &mut Input, cards: &[SeenCard]) {
        let sights = vec![Sight::of_cards(cards.to_vec(), Canvas::new(1, 1))];
        input.advance(1.0 / 30.0, Signals { sights, ..Signals::default() });
    }

    /// A letter for each frame: `b` is Bolt in view, `w` Ward, `2` both. Returns what was cast in each.
    fn casts(frames: &str) -> String {
        let (bolt, ward) = (card(Spell::BOLT, 0.3), card(Spell::WARD, 0.7));
        let mut input = Input::default();
        let cast = |frame| {
            let seen = [(bolt, "b2"), (ward, "w2")].into_iter().filter(|(_, letters)| letters.contains(frame));
            watch(&mut input, &seen.map(|(card, _)| card).collect::<Vec<_>>());
            input.table.take_newest().map_or('.', |shown| if shown.spell == Spell::BOLT { 'b' } else { 'w' })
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
        let mut input = Input::default();
        let (lying, new) = (card(Spell::BOLT, 0.2), card(Spell::BOLT, 0.8));
        watch(&mut input, &[lying]);
        input.table.spend_all();
        (0..2).for_each(|_| watch(&mut input, &[new, lying]));
        assert_eq!(input.table.take_newest().map(|shown| shown.place), Some(new.place));
    }

    #[test]
    fn a_card_that_left_before_it_was_wanted_does_not_count() {
        let mut input = Input::default();
        (0..5).for_each(|_| watch(&mut input, &[card(Spell::BOLT, 0.5)]));
        (0..3).for_each(|_| watch(&mut input, &[]));
        assert_eq!(input.table.newest(), None);
    }

    #[test]
    fn trembling_is_still_but_moving_is_not() {
        let mut input = Input::default();
        (0..31).for_each(|frame| watch(&mut input, &[card(Spell::BOLT, 0.5 + 0.01 * (frame % 3) as f32)]));
        assert!(input.table.newest().unwrap().still_for > 0.99);
        watch(&mut input, &[card(Spell::BOLT, 0.6)]);
        assert_eq!(input.table.newest().unwrap().still_for, 0.0);
    }
}

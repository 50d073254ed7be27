//! Follows spell cards from frame to frame, so that each counts once each time that it is shown.

use spell::{Ink, Spell};

use super::{Place, SeenCard, TIME_SLACK};

/// Frames that must agree before a card counts, so that one misread frame casts nothing.
const AGREEING_FRAMES: u32 = 2;
/// Seconds that a card must be out of view before it can count again.
const GONE_SECONDS: f64 = 0.3;
/// Frames in a row that may lose a card while it still counts as in view.
const FORGIVEN_FRAMES: u32 = 2;
/// How far a held card may drift and still be still, as a share of the view.
const STILL_DISTANCE: f32 = 0.04;
/// How far it may turn, in degrees.
const STILL_DEGREES: u16 = 12;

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

struct Track {
    shown: Shown,
    rest: Place,
    sightings: u32,
    lost_frames: u32,
    unseen_for: f64,
}

impl Track {
    fn agreed(&self) -> bool {
        self.sightings >= AGREEING_FRAMES
    }

    fn see(&mut self, card: &SeenCard) {
        let turned = card.place.turn.abs_diff(self.rest.turn);
        if card.place.distance(&self.rest) > STILL_DISTANCE || turned.min(360 - turned) > STILL_DEGREES {
            (self.rest, self.shown.still_for) = (card.place, 0.0);
        }
        (self.shown.ink, self.shown.place) = (card.ink, card.place);
        (self.sightings, self.lost_frames, self.unseen_for) = (self.sightings.saturating_add(1), 0, 0.0);
    }
}

/// The spell cards in view.
#[derive(Default)]
pub struct Table {
    /// Oldest first.
    tracks: Vec<Track>,
    showings: u64,
}

impl Table {
    pub(super) fn advance(&mut self, dt: f64) {
        for track in &mut self.tracks {
            track.unseen_for += dt;
            track.shown.still_for += dt;
        }
    }

    /// Takes in one frame's cards. Returns whether a new one has just been agreed on.
    pub(super) fn observe(&mut self, cards: &[SeenCard]) -> bool {
        self.tracks.iter_mut().for_each(|track| track.lost_frames += 1);
        let mut unmatched = cards.to_vec();
        let mut arrived = false;
        while let Some((track, card)) = self.closest_pair(&unmatched) {
            self.tracks[track].see(&unmatched.remove(card));
            arrived |= self.tracks[track].sightings == AGREEING_FRAMES;
        }
        self.tracks.retain(|track| match track.agreed() {
            true => track.lost_frames == 0 || track.unseen_for + TIME_SLACK < GONE_SECONDS,
            false => track.lost_frames < FORGIVEN_FRAMES,
        });
        for SeenCard { spell, ink, place } in unmatched {
            self.showings += 1;
            let shown = Shown { id: self.showings, spell, ink, place, still_for: 0.0, spent: false };
            self.tracks.push(Track { shown, rest: place, sightings: 1, lost_frames: 0, unseen_for: 0.0 });
        }
        arrived
    }

    /// The nearest track and card of one spell, among the tracks not yet seen in this frame.
    fn closest_pair(&self, cards: &[SeenCard]) -> Option<(usize, usize)> {
        let waiting = self.tracks.iter().enumerate().filter(|(_, track)| track.lost_frames > 0);
        let pairs = waiting.flat_map(|(index, track)| {
            let same = cards.iter().enumerate().filter(|(_, card)| card.spell == track.shown.spell);
            same.map(move |(other, card)| (card.place.distance(&track.shown.place), (index, other)))
        });
        pairs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pair)| pair)
    }

    /// The cards in view, newest first.
    pub fn in_view(&self) -> impl Iterator<Item = Shown> {
        let visible = self.tracks.iter().rev().filter(|track| track.agreed() && track.lost_frames <= FORGIVEN_FRAMES);
        visible.map(|track| track.shown)
    }

    /// The newest card in view that has not been acted on.
    pub fn newest(&self) -> Option<Shown> {
        self.in_view().find(|shown| !shown.spent)
    }

    /// Acts on the newest card. Older ones that were waiting no longer count.
    pub fn take_newest(&mut self) -> Option<Shown> {
        let newest = self.newest()?;
        self.tracks.iter_mut().filter(|track| track.agreed()).for_each(|track| track.shown.spent = true);
        Some(newest)
    }

    /// Marks one showing as acted on.
    pub fn spend(&mut self, id: u64) {
        self.tracks.iter_mut().filter(|track| track.shown.id == id).for_each(|track| track.shown.spent = true);
    }

    /// Ignores every card that is in view now, until it is shown again.
    pub fn spend_all(&mut self) {
        self.tracks.iter_mut().for_each(|track| track.shown.spent = true);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(spell: Spell, x: f32) -> SeenCard {
        SeenCard { spell, ink: Ink::Black, place: Place { corners: [[x, 0.5]; 4], turn: 0 } }
    }

    fn watch(table: &mut Table, cards: &[SeenCard]) {
        table.advance(1.0 / 30.0);
        table.observe(cards);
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

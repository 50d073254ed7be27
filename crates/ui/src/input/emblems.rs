//! The emblem cards on the table, and pictures of their windows.

use image::RgbImage;

use super::{Face, Place, Sight, TrackedCard, Tracker, WindowRequest, showings::Showings};

/// An emblem that has been covered for longer than this is not listed, so that no screen waits on it for ever.
const LISTED_SECONDS: f64 = 3.0;

/// One showing of an emblem card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownEmblem {
    /// Higher for later showings. A cover does not change it.
    pub id: u64,
    pub number: u8,
    /// Where it was last seen, and its turn.
    pub place: Place,
    /// Seconds since it last moved or turned.
    pub still_for: f64,
    /// It is out of sight at the moment: under a hand, or just lifted.
    pub hidden: bool,
    /// It has been acted on, or was already there when the screen opened.
    pub spent: bool,
}

#[derive(Default)]
pub struct Emblems {
    showings: Showings,
    /// What the screen asked for in the latest frame.
    wanted: Option<WindowRequest>,
    photograph: Option<(WindowRequest, RgbImage)>,
}

impl Emblems {
    /// Takes in the tracker's emblems, and any window that this frame's sights bring.
    pub(super) fn update(&mut self, tracker: &Tracker, sights: &mut [Sight]) {
        self.showings.update(tracker, |face| matches!(face, Face::Emblem(_)));
        self.wanted = None;
        self.photograph = sights.iter_mut().rev().find_map(|sight| sight.window.take());
    }

    /// Every emblem that is in view or was a moment ago, newest first.
    pub fn on_table(&self) -> impl Iterator<Item = ShownEmblem> {
        self.showings.confirmed().filter(|(card, _)| card.unseen_for < LISTED_SECONDS).filter_map(|(card, spent)| {
            let TrackedCard { id, face: Face::Emblem(number), place, still_for, .. } = card else { return None };
            Some(ShownEmblem { id, number, place, still_for, hidden: !card.is_in_view(), spent })
        })
    }

    /// Acts on the newest emblem in view that has not been acted on and whose number is `wanted`.
    pub fn take(&mut self, wanted: impl Fn(u8) -> bool) -> Option<ShownEmblem> {
        let shown = self.on_table().find(|shown| !shown.spent && !shown.hidden && wanted(shown.number))?;
        self.spend(shown.id);
        Some(shown)
    }

    pub(super) fn spend(&mut self, id: u64) {
        self.showings.spend(|card| card.id == id);
    }

    /// Marks every emblem on the table as acted on, until it is shown again.
    pub(super) fn spend_all(&mut self) {
        self.showings.spend(|_| true);
    }

    /// That emblem's window, flat and evenly lit, in true colour. It comes a frame or two after it was
    /// asked for, if the whole window is in view.
    pub fn window(&self, request: WindowRequest) -> Option<&RgbImage> {
        self.photograph.as_ref().filter(|(answered, _)| *answered == request).map(|(_, picture)| picture)
    }

    pub(super) fn want_window(&mut self, request: Option<WindowRequest>) {
        self.wanted = request;
    }

    /// What the camera should photograph next.
    pub fn wanted_window(&self) -> Option<WindowRequest> {
        self.wanted
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Canvas,
        input::{Input, SeenEmblem, Signals},
    };

    fn sight(cards: &[(u8, f32)]) -> Sight {
        let seen = |&(number, x): &(u8, f32)| SeenEmblem { number, place: Place { corners: [[x, 0.5]; 4], turn: 0 } };
        Sight { emblems: cards.iter().map(seen).collect(), ..Sight::of_cards(Vec::new(), Canvas::new(1, 1)) }
    }

    fn watch(input: &mut Input, cards: &[(u8, f32)], frames: usize) -> Vec<(u8, u64, bool)> {
        for _ in 0..frames {
            input.advance(1.0 / 30.0, Signals { sights: vec![sight(cards)], ..Signals::default() });
        }
        input.emblems.on_table().map(|shown| (shown.number, shown.id, shown.hidden)).collect()
    }

    #[test]
    fn six_keep_their_ids_while_one_slides_past_and_only_that_one_has_moved() {
        let mut input = Input::default();
        let cards = |x| [(20, x), (21, 0.2), (22, 0.35), (23, 0.5), (44, 0.65), (44, 0.8)];
        assert_eq!(watch(&mut input, &cards(0.05), 1), []);
        let first = watch(&mut input, &cards(0.05), 1);
        assert_eq!(first.len(), 6);
        (1..19).for_each(|step| assert_eq!(watch(&mut input, &cards(0.05 + 0.05 * step as f32), 1), first));
        assert!(input.emblems.on_table().all(|shown| (shown.still_for < 0.1) == (shown.number == 20)));
    }

    #[test]
    fn a_moment_away_is_no_new_showing_and_a_lift_is() {
        let (mut input, card) = (Input::default(), [(5, 0.5)]);
        watch(&mut input, &card, 2);
        assert_eq!(input.emblems.take(|number| number == 45), None);
        assert_eq!(input.emblems.take(|number| number == 5).map(|shown| shown.id), Some(1));
        assert_eq!(watch(&mut input, &[], 8), [(5, 1, true)]);
        assert_eq!(watch(&mut input, &card, 1), [(5, 1, false)]);
        assert_eq!(input.emblems.take(|_| true), None);
        assert_eq!(watch(&mut input, &[], 9), []);
        watch(&mut input, &card, 2);
        assert_eq!(input.emblems.take(|_| true).map(|shown| shown.id), Some(2));
    }

    #[test]
    fn a_window_is_wanted_only_while_it_is_asked_for_and_goes_to_who_asked() {
        let (mut emblems, request) =
            (Emblems::default(), WindowRequest { number: 5, size: [8, 8], keeps_shadows: false });
        emblems.want_window(Some(request));
        assert!(emblems.window(request).is_none() && emblems.wanted_window() == Some(request));
        emblems.update(
            &Tracker::default(),
            &mut [Sight { window: Some((request, RgbImage::new(8, 8))), ..sight(&[]) }, sight(&[])],
        );
        assert_eq!(emblems.wanted_window(), None);
        assert!(emblems.window(WindowRequest { number: 6, ..request }).is_none());
        assert!(emblems.window(request).is_some() && emblems.wanted_window().is_none());
    }
}

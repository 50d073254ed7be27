//! The card that the player is holding up: its element, and how long it has been held still.

use rules::quest::Cast;
use spell::Element;
use ui::input::{Input, RING_SECONDS, Shown, TIME_SLACK};

use crate::screen::Output;

/// Degrees past a diagonal that a card must turn before its element changes, so that a shaking hand changes nothing.
const STICKY_DEGREES: u16 = 12;

/// Follows the newest card that has not been cast.
#[derive(Default)]
pub struct Aim {
    /// The showing's id, and what it would cast. It outlasts a few lost frames.
    target: Option<(u64, Cast)>,
    in_view: Option<Shown>,
    held_for: f64,
}

impl Aim {
    /// Moves on by a frame. Returns the card once its ring is full.
    pub fn advance(&mut self, input: &Input, out: &mut Output) -> Option<Cast> {
        self.follow(input.table.newest(), input, out)
    }

    /// The same, for the newest card in some part of the view.
    pub fn follow(&mut self, newest: Option<Shown>, input: &Input, out: &mut Output) -> Option<Cast> {
        // With the camera away, the table still remembers the last cards that it saw.
        self.in_view = input.sight.as_ref().and(newest);
        let shown = self.in_view?;
        let before = self.target.filter(|(id, _)| *id == shown.id).map(|(_, cast)| cast);
        let element = shown.ink.element().unwrap_or_else(|| edge_up(shown.place.turn, before.map(|cast| cast.element)));
        let cast = Cast { spell: shown.spell, element };
        self.held_for = if before == Some(cast) { (self.held_for + input.dt).min(shown.still_for) } else { 0.0 };
        self.target = Some((shown.id, cast));
        // A ring that has been full for a while is waiting for a tap, and falls silent.
        if self.held_for < RING_SECONDS + input.dt {
            out.fill_ring(self.share());
        }
        (self.held_for + TIME_SLACK >= RING_SECONDS).then_some(cast)
    }

    /// The card in view.
    pub fn cast(&self) -> Option<Cast> {
        self.in_view.and(self.target).map(|(_, cast)| cast)
    }

    /// Whether the card's ink fixes its element.
    pub fn is_inked(&self) -> bool {
        self.in_view.is_some_and(|shown| shown.ink.element().is_some())
    }

    /// How full the ring is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.in_view.map_or(0.0, |_| (self.held_for / RING_SECONDS).min(1.0) as f32)
    }
}

/// The element of the edge that points up.
fn edge_up(turn: u16, before: Option<Element>) -> Element {
    let off = |element: &Element| {
        let apart = element.turn().abs_diff(turn % 360);
        apart.min(360 - apart)
    };
    let nearest = Element::ALL.into_iter().min_by_key(off).expect("there are elements");
    before.filter(|element| off(element) <= 45 + STICKY_DEGREES).unwrap_or(nearest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_element_holds_until_the_card_is_well_past_a_diagonal() {
        let mut element = None;
        let names = [0, 50, 40, 57, 58, 40, 33, 32, 310, 300, 200].map(|turn| {
            element = Some(edge_up(turn, element));
            element.unwrap().id()
        });
        assert_eq!(names.join(" "), "fire fire fire fire air air air fire fire water earth");
    }
}

//! Tells a tap of the one button from a hold.

use super::TIME_SLACK;

/// Seconds from which a press is a hold.
pub const HOLD_SECONDS: f64 = 0.7;

/// What a press meant. Both act on release, so that a longer hold can still become a shutdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    Hold,
}

#[derive(Default)]
pub(super) struct Button {
    held_for: Option<f64>,
    swallowed: bool,
}

impl Button {
    pub fn advance(&mut self, dt: f64, down: bool) -> Option<Gesture> {
        if down {
            self.held_for = Some(self.held_for.unwrap_or(0.0) + dt);
            return None;
        }
        let gesture = if self.held_for.take()? + TIME_SLACK < HOLD_SECONDS { Gesture::Tap } else { Gesture::Hold };
        (!std::mem::take(&mut self.swallowed)).then_some(gesture)
    }

    pub fn held_for(&self) -> Option<f64> {
        self.held_for
    }

    pub fn is_held(&self) -> bool {
        !self.swallowed && self.held_for.is_some_and(|seconds| seconds + TIME_SLACK >= HOLD_SECONDS)
    }

    pub fn swallow(&mut self) {
        self.swallowed = self.held_for.is_some();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(button: &mut Button, frames: usize) -> Option<Gesture> {
        assert!((0..frames).all(|_| button.advance(1.0 / 30.0, true).is_none()), "a press acts only on release");
        button.advance(1.0 / 30.0, false)
    }

    #[test]
    fn a_press_is_a_hold_from_seven_tenths_of_a_second() {
        let mut button = Button::default();
        let gestures = [0, 1, 20, 21, 90].map(|frames| press(&mut button, frames));
        assert_eq!(gestures, [None, Some(Gesture::Tap), Some(Gesture::Tap), Some(Gesture::Hold), Some(Gesture::Hold)]);
    }

    #[test]
    fn only_the_swallowed_press_is_lost() {
        let mut button = Button::default();
        button.advance(0.1, true);
        button.swallow();
        assert_eq!([press(&mut button, 1), press(&mut button, 1)], [None, Some(Gesture::Tap)]);
    }
}

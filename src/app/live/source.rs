//! On a desktop, decides between the webcam and the simulated camera.
//!
//! The webcam is used once it works, except while a card from the tray is held. If it then fails, the game waits for it
//! as a box would, until the player takes a card from the tray.

use std::time::Duration;

use super::supervisor::Health;

/// How long the simulated camera stays after its last card, so that the view does not flick between casts.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Source {
    relying_on_webcam: bool,
    tray_until: Duration,
    told: Option<String>,
}

impl Source {
    /// Whether the simulated camera is the source at the time `now`.
    pub fn simulates(&mut self, card_held: bool, webcam: &Health, now: Duration) -> bool {
        if card_held {
            self.tray_until = now + LINGER;
        }
        self.relying_on_webcam = *webcam == Health::Working || (self.relying_on_webcam && !card_held);
        now < self.tray_until || !self.relying_on_webcam
    }

    /// Says, once, why a webcam that is there is not in use.
    pub fn notice(&mut self, webcam: &Health) -> Option<String> {
        let Health::Faulty(fault) = webcam else { return None };
        (self.told.replace(fault.clone()).as_ref() != Some(fault)).then(|| words::t!("camera-or-tray", fault = fault))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tray_stands_in_for_a_missing_webcam_but_not_for_one_that_is_pulled_out() {
        let (mut source, absent) = (Source::default(), Health::Absent(String::new()));
        let story = [
            (false, &absent, true),
            (false, &Health::Working, false),
            (true, &Health::Working, true),
            (false, &Health::Working, false),
            (false, &absent, false),
            (true, &absent, true),
            (false, &absent, true),
        ];
        for (step, (card_held, webcam, simulated)) in (0..).zip(story) {
            assert_eq!(source.simulates(card_held, webcam, LINGER * step), simulated, "step {step}");
        }
    }

    #[test]
    fn a_busy_webcam_is_mentioned_once_and_a_missing_one_never() {
        let (mut source, busy) = (Source::default(), Health::Faulty("Busy".to_owned()));
        assert_eq!(source.notice(&Health::Absent("None".to_owned())), None);
        assert_eq!(
            [source.notice(&busy), source.notice(&busy)],
            [Some("Busy. Or use the cards below.".to_owned()), None]
        );
    }
}

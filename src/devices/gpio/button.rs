//! The box's one button, polled, since not every chip can report edges.

use std::{fmt::Display, time::Duration};

use anyhow::{anyhow, ensure};
use embedded_hal::digital::InputPin;
use words::t;

use super::line::{Line, Role};
use crate::devices::config::Wiring;

/// How often the button should be sampled.
pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(5);
/// Samples in a row that make a change real. Contacts bounce for up to about 10 ms.
const STEADY_SAMPLES: u8 = 4;

/// A debounced button.
pub struct Button<Pin = Line> {
    line: Pin,
    pin: u32,
    to_ground: bool,
    down: bool,
    /// Samples in a row that have differed from `down`.
    differing: u8,
}

impl Button {
    /// The button on line `pin`.
    pub fn open(wiring: &Wiring, pin: u32) -> anyhow::Result<Button> {
        let line = super::take_line(wiring.chip.as_deref(), pin, Role::Input { pulled_up: wiring.button_to_ground })?;
        // The weak pull takes a moment to charge a long wire.
        std::thread::sleep(SAMPLE_INTERVAL);
        Button::on(line, pin, wiring.button_to_ground)
    }
}

impl<Pin: InputPin<Error: Display>> Button<Pin> {
    /// Fails if it is already pressed: a miswired button would otherwise shut the box down at every boot.
    pub(super) fn on(line: Pin, pin: u32, to_ground: bool) -> anyhow::Result<Button<Pin>> {
        let mut button = Button { line, pin, to_ground, down: false, differing: 0 };
        ensure!(!button.touching()?, t!("button-stuck", pin = pin));
        Ok(button)
    }

    fn touching(&mut self) -> anyhow::Result<bool> {
        let low = self
            .line
            .is_low()
            .map_err(|error| anyhow!(t!("button-unreadable", pin = self.pin, error = error.to_string())))?;
        Ok(low == self.to_ground)
    }

    /// Takes one sample, and says whether the button is down.
    pub fn sample(&mut self) -> anyhow::Result<bool> {
        self.differing = if self.touching()? == self.down { 0 } else { self.differing + 1 };
        if self.differing == STEADY_SAMPLES {
            self.down = !self.down;
            self.differing = 0;
        }
        Ok(self.down)
    }
}

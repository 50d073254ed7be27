//! The button and the buzzer.
//!
//! Lines go through the kernel's GPIO device, which works on any board. `rppal` only names the board and drives PWM,
//! since its own GPIO refuses boards that it does not know. Chip numbers move between kernels, so chips go by label.

mod button;
mod buzzer;
mod line;
mod pwm;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{anyhow, ensure};
pub use button::{Button, SAMPLE_INTERVAL};
pub use buzzer::Buzzer;
use line::{Line, Role, system_error};
use linux_embedded_hal::gpio_cdev::Chip;
pub use pwm::PWM_PINS;
use words::t;

use super::{
    config::{BuzzerKind, Wiring},
    fault::{Absent, explain, numbered},
};

/// The chip behind the header: up to Pi 3, on Pi 4 and on Pi 5.
const HEADER_CHIPS: [&str; 3] = ["pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1"];

/// The model, if this is a Raspberry Pi.
pub fn board() -> Option<String> {
    let known = rppal::system::DeviceInfo::new().ok().map(|board| board.model().to_string());
    known.or_else(|| {
        let model = std::fs::read_to_string("/proc/device-tree/model").ok()?;
        model.starts_with("Raspberry Pi").then(|| model.trim_end_matches('\0').to_owned())
    })
}

/// Whether the buzzer is driven by PWM, which up to the Pi 4 the headphone socket would share.
pub fn buzzer_takes_pwm(wiring: &Wiring) -> bool {
    let has_pwm = |pin| pwm::PwmController::reaching(Path::new("/sys"), pin).is_some();
    wiring.buzzer_kind != BuzzerKind::Active && wiring.buzzer_pin.is_some_and(has_pwm)
}

fn is_wanted(label: &str, wanted: Option<&str>) -> bool {
    wanted.map_or(HEADER_CHIPS.contains(&label), |wanted| wanted.eq_ignore_ascii_case(label))
}

/// Pins that have no second use on a Pi, and that add-on screens seldom take.
const SPARE_PINS: [u32; 4] = [26, 16, 6, 5];

/// The chip with this path or label, or else the Pi's header.
fn chip(wanted: Option<&str>) -> anyhow::Result<Chip> {
    if let Some(path) = wanted.filter(|wanted| wanted.starts_with('/')) {
        return Chip::new(path)
            .map_err(|error| explain(&system_error(error), &t!("device-gpio-chip", path = path), "gpio"));
    }
    let (mut labels, mut barred) = (Vec::new(), None);
    for (_, path) in numbered(Path::new("/dev"), "gpiochip") {
        match Chip::new(&path) {
            Ok(chip) if is_wanted(chip.label(), wanted) => return Ok(chip),
            Ok(chip) => labels.push(chip.label().to_owned()),
            Err(error) => barred = Some(explain(&system_error(error), &t!("device-gpio-pins"), "gpio")),
        }
    }
    // A desktop has chips too, which only root may open and which have no pins to wire.
    Err(match (barred.filter(|_| wanted.is_some() || board().is_some()), wanted) {
        (Some(fault), _) => fault,
        (None, Some(wanted)) => anyhow!(t!("gpio-no-such-chip", chip = wanted, chips = format!("{labels:?}"))),
        (None, None) => Absent(t!("gpio-no-header")).into(),
    })
}

/// Takes one line of the chip.
fn take_line(chip_name: Option<&str>, pin: u32, role: Role) -> anyhow::Result<Line> {
    let mut chip = chip(chip_name)?;
    ensure!(pin < chip.num_lines(), t!("gpio-no-such-line", pin = pin, chip = chip.label(), lines = chip.num_lines()));
    let device = match role {
        Role::Input { .. } => t!("device-button-pin", pin = pin),
        Role::Output { .. } => t!("device-buzzer-pin", pin = pin),
    };
    Line::request(&mut chip, pin, role).map_err(|error| {
        let is_taken = error.raw_os_error() == Some(libc::EBUSY);
        // A kernel with only the second interface does not say which lines are used.
        let is_free = |&spare: &u32| {
            spare != pin && !chip.get_line(spare).and_then(|line| line.info()).is_ok_and(|about| about.is_used())
        };
        match SPARE_PINS.into_iter().filter(|_| is_taken).find(is_free) {
            Some(free) => anyhow::anyhow!(t!("gpio-taken", device = &device, free = free)),
            None => explain(&error, &device, "gpio"),
        }
    })
}

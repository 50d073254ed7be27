use std::{cell::Cell, convert::Infallible, fs, rc::Rc};

use art::tunes::Cue;
use embedded_hal::digital::{ErrorType, InputPin, OutputPin};

use super::{buzzer::Drive, *};
use crate::devices::config::BuzzerKind;

/// A line whose level the test shares.
#[derive(Clone)]
struct Wire(Rc<Cell<bool>>);

impl Wire {
    fn at(high: bool) -> Wire {
        Wire(Rc::new(Cell::new(high)))
    }
}

impl ErrorType for Wire {
    type Error = Infallible;
}

impl InputPin for Wire {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(self.0.get())
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        Ok(!self.0.get())
    }
}

impl OutputPin for Wire {
    fn set_low(&mut self) -> Result<(), Infallible> {
        self.0.set(false);
        Ok(())
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        self.0.set(true);
        Ok(())
    }
}

#[test]
fn a_bouncing_button_gives_one_press_either_way_round() {
    let touching = "..#...###..#.##.########.#####.#..#......";
    let expected = "...................###################...";
    for to_ground in [true, false] {
        let wire = Wire::at(to_ground);
        let mut button = Button::on(wire.clone(), 17, to_ground).unwrap();
        let sample = |sign| {
            wire.0.set((sign == '#') != to_ground);
            if button.sample().unwrap() { '#' } else { '.' }
        };
        assert_eq!(touching.chars().map(sample).collect::<String>(), expected);
    }
}

#[test]
fn a_button_that_starts_pressed_is_a_fault() {
    assert!(Button::on(Wire::at(false), 17, true).err().unwrap().to_string().contains("GPIO17 is stuck down"));
}

#[test]
fn the_button_s_line_is_pulled_away_from_its_other_leg() {
    assert_eq!([true, false].map(|to_ground| button::request(to_ground).bits()), [0x21, 0x41]);
}

#[test]
fn an_active_buzzer_plays_the_rhythm_and_ends_silent() {
    for active_low in [false, true] {
        let (wire, mut heard) = (Wire::at(active_low), Vec::new());
        let sounding = || wire.0.get() != active_low;
        let mut buzzer = Buzzer::switched(wire.clone(), active_low);
        buzzer.play(Cue::Cast.tune(), |length| heard.push((sounding(), length.as_millis() as u32))).unwrap();
        let expected: Vec<_> = Cue::Cast.tune().iter().map(|note| (note.hertz > 0, note.milliseconds)).collect();
        assert_eq!(heard, expected);
        assert!(!sounding());
        wire.0.set(!active_low);
        drop(buzzer);
        assert!(!sounding());
    }
}

#[test]
fn the_pwm_chip_is_found_by_its_device_and_never_the_fan_s() {
    let found = |devices: &[&str], kind, pin| {
        let folder = tempfile::tempdir().unwrap();
        for (index, device) in devices.iter().enumerate() {
            let chip = folder.path().join(format!("pwmchip{}", 2 * index));
            fs::create_dir(&chip).unwrap();
            std::os::unix::fs::symlink(format!("../../../{device}"), chip.join("device")).unwrap();
        }
        Drive::find(folder.path(), kind, pin).ok()
    };
    let (pi_4, pi_5, fan) = (["fe20c000.pwm"], ["1f0009c000.pwm", "1f00098000.pwm"], ["1f0009c000.pwm"]);
    assert_eq!(found(&pi_4, BuzzerKind::Auto, 12), Some(Drive::Pwm { chip: 0, channel: 0 }));
    assert_eq!(found(&pi_4, BuzzerKind::Passive, 19), Some(Drive::Pwm { chip: 0, channel: 1 }));
    assert_eq!(found(&pi_5, BuzzerKind::Auto, 18), Some(Drive::Pwm { chip: 2, channel: 2 }));
    assert_eq!(found(&pi_5, BuzzerKind::Active, 12), Some(Drive::Switched));
    assert_eq!(found(&pi_5, BuzzerKind::Auto, 4), Some(Drive::Switched));
    assert_eq!(found(&fan, BuzzerKind::Auto, 12), Some(Drive::Switched));
    assert_eq!(found(&fan, BuzzerKind::Passive, 12), None);
}

#[test]
fn the_header_s_chip_is_known_by_its_label() {
    let labels = ["gpio-brcmstb@107d508500", "raspberrypi-exp-gpio", "pinctrl-rp1", "pinctrl-bcm2711", "9030000.PL061"];
    assert_eq!(labels.map(|label| is_wanted(label, None)), [false, false, true, true, false]);
    assert_eq!(labels.map(|label| is_wanted(label, Some("9030000.pl061"))), [false, false, false, false, true]);
    assert!(chip(Some("/no/such/chip")).unwrap_err().to_string().starts_with("Cannot find the GPIO chip /no/such"));
}

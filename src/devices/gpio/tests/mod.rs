mod kernel;

use std::{cell::Cell, convert::Infallible, fs, rc::Rc};

use art::tunes::Cue;
use embedded_hal::digital::{ErrorType, InputPin, OutputPin};

use self::kernel::Kernel;
use super::{buzzer::Drive, *};
use crate::devices::config::{BuzzerKind, Wiring};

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
fn the_button_works_either_way_round_with_or_without_the_first_interface() {
    for (first_interface, button_to_ground) in [(true, true), (true, false), (false, true), (false, false)] {
        let kernel = Kernel::boot(first_interface);
        // Left to float, the line picks up the level of a press.
        kernel.line(|line| line.floats_high = !button_to_ground);
        let mut button = Button::open(&Wiring { button_to_ground, ..kernel.wiring() }, 17).unwrap();
        let mut settled = || (0..8).map(|_| button.sample().unwrap()).last().unwrap();
        assert!(!settled());
        kernel.line(|line| line.driven_high = Some(!button_to_ground));
        assert!(settled());
        assert_eq!(kernel.line(|line| line.taken), Some((17, if first_interface { 1 } else { 2 })));
    }
}

#[test]
fn the_buzzer_starts_silent_and_sounds_with_or_without_the_first_interface() {
    for (first_interface, buzzer_active_low) in [(true, true), (true, false), (false, true), (false, false)] {
        let (kernel, mut heard) = (Kernel::boot(first_interface), Vec::new());
        let sounding = || kernel.line(|line| line.driven_high) == Some(!buzzer_active_low);
        let mut buzzer = Buzzer::open(&Wiring { buzzer_active_low, ..kernel.wiring() }, 12).unwrap();
        heard.push(sounding());
        buzzer.play(Cue::Tick.tune().into_iter().take(1), |_| heard.push(sounding())).unwrap();
        heard.push(sounding());
        assert_eq!(heard, [false, true, false]);
    }
}

#[test]
fn a_line_that_is_in_use_or_not_there_is_named() {
    for first_interface in [true, false] {
        let kernel = Kernel::boot(first_interface);
        let fault = |pin| Button::open(&kernel.wiring(), pin).err().unwrap().to_string();
        kernel.line(|line| line.taken = Some((17, 2)));
        assert!(
            fault(17).starts_with("Something else is using the button's pin, GPIO17.") && fault(17).contains("GPIO26")
        );
        assert_eq!(fault(54), "There is no GPIO54: pinctrl-bcm2835 has 54 lines");
    }
}

#[test]
fn an_active_buzzer_plays_the_rhythm_and_ends_silent() {
    for active_low in [false, true] {
        let (wire, mut heard) = (Wire::at(active_low), Vec::new());
        let sounding = || wire.0.get() != active_low;
        let mut buzzer = Buzzer::active(wire.clone(), active_low);
        buzzer.play(Cue::Cast.tune(), |length| heard.push((sounding(), length.as_millis() as u32))).unwrap();
        let expected: Vec<_> = Cue::Cast.tune().iter().map(|note| (note.hertz > 0, note.milliseconds)).collect();
        assert_eq!(heard, expected);
        assert!(!sounding());
        wire.0.set(!active_low);
        drop(buzzer);
        assert!(!sounding());
    }
}

/// `/sys` on a Pi.
struct Sys(tempfile::TempDir);

impl Sys {
    /// A device tree with these PWM controllers. Each has a node, a status, and one property of its group of pins.
    fn with(controllers: &[(&str, &str, &str, Vec<u8>)]) -> Sys {
        let sys = Sys(tempfile::tempdir().unwrap());
        for (phandle, (node, status, property, pins)) in (1u32..).zip(controllers) {
            let write = |path: String, bytes: &[u8]| {
                let path = sys.0.path().join("firmware/devicetree/base").join(path);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, bytes).unwrap();
            };
            write(format!("{node}/status"), format!("{status}\0").as_bytes());
            write(format!("{node}/pinctrl-0"), &[99, phandle].map(u32::to_be_bytes).concat());
            write(format!("soc/gpio@7e200000/group{phandle}/phandle"), &phandle.to_be_bytes());
            write(format!("soc/gpio@7e200000/group{phandle}/{property}"), pins);
        }
        sys
    }

    fn load_driver(self, number: u32, device: &str) -> Sys {
        let chip = self.0.path().join(format!("class/pwm/pwmchip{number}"));
        fs::create_dir_all(&chip).unwrap();
        std::os::unix::fs::symlink(format!("../../../{device}"), chip.join("device")).unwrap();
        self
    }

    fn drive(&self, kind: BuzzerKind, pin: u32) -> Result<Drive, String> {
        Drive::find(self.0.path(), kind, pin).map_err(|error| error.to_string())
    }
}

fn cells(pins: &[u32]) -> Vec<u8> {
    pins.iter().flat_map(|pin| pin.to_be_bytes()).collect()
}

#[test]
fn pwm_is_used_only_where_the_device_tree_leads_it_to_the_buzzer_s_pin() {
    use BuzzerKind::*;
    let pi_3 = |status, pins| {
        Sys::with(&[("soc/pwm@7e20c000", status, "brcm,pins", cells(pins))]).load_driver(0, "3f20c000.pwm")
    };
    let (debian, overlay) = (pi_3("okay", &[40, 41]), pi_3("okay", &[12, 19]));
    assert_eq!(debian.drive(Auto, 12), Ok(Drive::Active));
    assert!(debian.drive(Passive, 12).unwrap_err().starts_with("A passive buzzer needs PWM"));
    assert_eq!(overlay.drive(Auto, 12), Ok(Drive::Pwm { chip: 0, channel: 0 }));
    assert_eq!(overlay.drive(Passive, 19), Ok(Drive::Pwm { chip: 0, channel: 1 }));
    assert_eq!([overlay.drive(Auto, 18), overlay.drive(Active, 12)], [Ok(Drive::Active), Ok(Drive::Active)]);
    assert_eq!(pi_3("disabled", &[12]).drive(Auto, 12), Ok(Drive::Active));

    for (property, pins) in [("brcm,pins", cells(&[18])), ("pins", b"gpio13\0gpio18\0".to_vec())] {
        let fan = ("axi/pcie@120000/rp1/pwm@9c000", "okay", "pins", b"gpio45\0".to_vec());
        let pi_5 = Sys::with(&[fan, ("axi/pcie@120000/rp1/pwm@98000", "okay", property, pins)]);
        let pi_5 = pi_5.load_driver(0, "1f0009c000.pwm").load_driver(2, "1f00098000.pwm");
        assert_eq!(
            [pi_5.drive(Auto, 18), pi_5.drive(Auto, 12)],
            [Ok(Drive::Pwm { chip: 2, channel: 2 }), Ok(Drive::Active)]
        );
    }
}

#[test]
fn a_pwm_driver_that_loads_late_is_waited_for() {
    let sys = Sys::with(&[("soc/pwm@7e20c000", "okay", "brcm,pins", cells(&[12]))]);
    assert!(sys.drive(BuzzerKind::Auto, 12).unwrap_err().starts_with("Waiting"));
    assert_eq!(sys.load_driver(1, "fe20c000.pwm").drive(BuzzerKind::Auto, 12), Ok(Drive::Pwm { chip: 1, channel: 0 }));
}

#[test]
fn the_header_s_chip_is_known_by_its_label() {
    let labels = ["gpio-brcmstb@107d508500", "raspberrypi-exp-gpio", "pinctrl-rp1", "pinctrl-bcm2711", "9030000.PL061"];
    assert_eq!(labels.map(|label| is_wanted(label, None)), [false, false, true, true, false]);
    assert_eq!(labels.map(|label| is_wanted(label, Some("9030000.pl061"))), [false, false, false, false, true]);
    assert!(chip(Some("/no/such/chip")).unwrap_err().to_string().starts_with("Cannot find the GPIO chip /no/such"));
}

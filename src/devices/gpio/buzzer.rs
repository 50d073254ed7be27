//! The buzzer: an active one is switched on and off, and a passive one is given tones by hardware PWM.

use std::{fmt, fs, path::Path, time::Duration};

use anyhow::{Context, anyhow};
use art::tunes::Note;
use embedded_hal::digital::OutputPin;
use linux_embedded_hal::gpio_cdev::LineRequestFlags;
use rppal::pwm::{self, Pwm};

use crate::devices::{
    config::{BuzzerKind, Wiring},
    fault::{explain, numbered},
};

/// The GPIOs that have hardware PWM on every Pi.
pub const PWM_PINS: [u32; 4] = [12, 13, 18, 19];

/// How the buzzer is driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    Switched,
    Pwm { chip: u8, channel: u8 },
}

impl fmt::Display for Drive {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Drive::Switched => out.write_str("active"),
            Drive::Pwm { chip, channel } => write!(out, "passive, through channel {channel} of pwmchip{chip}"),
        }
    }
}

impl Drive {
    /// `folder` is `/sys/class/pwm`, in which the chips' numbers vary.
    pub(super) fn find(folder: &Path, kind: BuzzerKind, pin: u32) -> anyhow::Result<Drive> {
        let pwm = numbered(folder, "pwmchip").into_iter().find_map(|(chip, path)| {
            let place = PWM_PINS.iter().position(|&known| known == pin)? as u8;
            let device = fs::read_link(path.join("device")).ok()?;
            // Pi 5 has a channel for each pin, and another chip for its fan. Earlier models share two channels.
            let channels = [("1f00098000.pwm", place), ("20c000.pwm", place % 2)];
            let (_, channel) = channels.into_iter().find(|(end, _)| device.to_string_lossy().ends_with(end))?;
            Some(Drive::Pwm { chip: chip.try_into().ok()?, channel })
        });
        match kind {
            BuzzerKind::Active => Ok(Drive::Switched),
            BuzzerKind::Auto => Ok(pwm.unwrap_or(Drive::Switched)),
            BuzzerKind::Passive => {
                pwm.context("A passive buzzer needs PWM: run sudo spellbox-setup --passive, and reboot")
            }
        }
    }
}

/// Something that sounds a pitch, or is silent at 0 Hz.
trait Voice {
    fn sound(&mut self, hertz: u32) -> anyhow::Result<()>;
}

struct Switched<Pin> {
    line: Pin,
    active_low: bool,
}

impl<Pin: OutputPin> Voice for Switched<Pin> {
    fn sound(&mut self, hertz: u32) -> anyhow::Result<()> {
        let high = (hertz > 0) != self.active_low;
        self.line.set_state(high.into()).map_err(|error| anyhow!("Cannot switch the buzzer: {error:?}"))
    }
}

struct Toned {
    pwm: Pwm,
    active_low: bool,
}

impl Voice for Toned {
    fn sound(&mut self, hertz: u32) -> anyhow::Result<()> {
        // Silence is a steady level, since a disabled channel may be left at either.
        const ANY_HERTZ: f64 = 1000.0;
        let (hertz, duty) = if hertz > 0 { (hertz.into(), 0.5) } else { (ANY_HERTZ, u8::from(self.active_low).into()) };
        self.pwm.set_frequency(hertz, duty).and_then(|()| self.pwm.enable()).map_err(pwm_fault)
    }
}

fn pwm_fault(error: pwm::Error) -> anyhow::Error {
    match error {
        pwm::Error::Io(error) => explain(&error, "the buzzer's PWM", "gpio"),
        other => anyhow!("Cannot use the buzzer's PWM: {other}"),
    }
}

/// A buzzer of either kind. It is silenced when dropped.
pub struct Buzzer {
    voice: Box<dyn Voice>,
    pub drive: Drive,
}

impl Buzzer {
    /// The buzzer on line `pin`, silent.
    pub fn open(wiring: &Wiring, pin: u32) -> anyhow::Result<Buzzer> {
        let active_low = wiring.buzzer_active_low;
        match Drive::find(Path::new("/sys/class/pwm"), wiring.buzzer_kind, pin)? {
            Drive::Switched => {
                let line = super::line(wiring.chip.as_deref(), pin, LineRequestFlags::OUTPUT, active_low, "buzzer")?;
                Ok(Buzzer::switched(line, active_low))
            }
            drive @ Drive::Pwm { chip, channel } => {
                let mut pwm = Pwm::with_pwmchip(chip, channel).map_err(pwm_fault)?;
                // Permissions arrive a moment after the export, so it must stay exported for a retry to find them.
                pwm.set_reset_on_drop(false);
                let mut voice = Box::new(Toned { pwm, active_low });
                voice.sound(0)?;
                Ok(Buzzer { voice, drive })
            }
        }
    }

    pub(super) fn switched(line: impl OutputPin + 'static, active_low: bool) -> Buzzer {
        Buzzer { voice: Box::new(Switched { line, active_low }), drive: Drive::Switched }
    }

    /// Plays `notes`, calling `wait` for the length of each, and ends in silence.
    pub fn play(
        &mut self,
        notes: impl IntoIterator<Item = Note>,
        mut wait: impl FnMut(Duration),
    ) -> anyhow::Result<()> {
        for note in notes {
            self.voice.sound(note.hertz)?;
            wait(Duration::from_millis(note.milliseconds.into()));
        }
        self.voice.sound(0)
    }
}

impl Drop for Buzzer {
    fn drop(&mut self) {
        self.voice.sound(0).ok();
    }
}

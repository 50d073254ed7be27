//! The buzzer: an active one is switched on and off, and a passive one is given tones by hardware PWM.

use std::{fmt, path::Path, time::Duration};

use anyhow::{Context, anyhow};
use art::tunes::Note;
use embedded_hal::digital::OutputPin;
use rppal::pwm::{self, Pwm};
use words::t;

use super::{line::Role, pwm::PwmController};
use crate::devices::{
    config::{BuzzerKind, Wiring},
    fault::explain,
    host::Host,
};

/// How the buzzer is driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drive {
    Active,
    Pwm { chip: u8, channel: u8 },
}

impl fmt::Display for Drive {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Drive::Active => out.write_str("active"),
            Drive::Pwm { chip, channel } => write!(out, "passive, through channel {channel} of pwmchip{chip}"),
        }
    }
}

impl Drive {
    /// `sys` is `/sys`.
    pub(super) fn find(sys: &Path, kind: BuzzerKind, pin: u32) -> anyhow::Result<Drive> {
        match (kind, PwmController::reaching(sys, pin)) {
            (BuzzerKind::Active, _) | (BuzzerKind::Auto, None) => Ok(Drive::Active),
            (_, Some(controller)) => {
                let chip = controller.chip(sys).with_context(|| t!("buzzer-awaits-pwm"))?;
                Ok(Drive::Pwm { chip, channel: controller.channel })
            }
            (BuzzerKind::Passive, None) => Err(anyhow!(match Host::current() {
                Host::Ordinary => t!("buzzer-needs-setup"),
                Host::DebianImage => t!("buzzer-needs-pi-image"),
                Host::PiImage => t!("buzzer-needs-restart"),
            })),
        }
    }
}

/// Something that sounds a pitch, or is silent at 0 Hz.
trait Sounder {
    fn sound(&mut self, hertz: u32) -> anyhow::Result<()>;
}

struct ActiveBuzzer<Pin> {
    line: Pin,
    active_low: bool,
}

impl<Pin: OutputPin<Error: fmt::Display>> Sounder for ActiveBuzzer<Pin> {
    fn sound(&mut self, hertz: u32) -> anyhow::Result<()> {
        let high = (hertz > 0) != self.active_low;
        self.line.set_state(high.into()).map_err(|error| anyhow!(t!("buzzer-cannot-switch", error = error.to_string())))
    }
}

struct PassiveBuzzer {
    pwm: Pwm,
    active_low: bool,
}

impl Sounder for PassiveBuzzer {
    fn sound(&mut self, hertz: u32) -> anyhow::Result<()> {
        // Silence is a steady level, since a disabled channel may be left at either.
        const ANY_HERTZ: f64 = 1000.0;
        let (hertz, duty) = if hertz > 0 { (hertz.into(), 0.5) } else { (ANY_HERTZ, u8::from(self.active_low).into()) };
        self.pwm.set_frequency(hertz, duty).and_then(|()| self.pwm.enable()).map_err(pwm_fault)
    }
}

fn pwm_fault(error: pwm::Error) -> anyhow::Error {
    match error {
        pwm::Error::Io(error) => explain(&error, &t!("device-buzzer-pwm"), "gpio"),
        other => anyhow!(t!("fault-other", device = t!("device-buzzer-pwm"), error = other.to_string())),
    }
}

/// A buzzer of either kind. It is silenced when dropped.
pub struct Buzzer {
    sounder: Box<dyn Sounder>,
    pub drive: Drive,
}

impl Buzzer {
    /// The buzzer on line `pin`, silent.
    pub fn open(wiring: &Wiring, pin: u32) -> anyhow::Result<Buzzer> {
        let active_low = wiring.buzzer_active_low;
        match Drive::find(Path::new("/sys"), wiring.buzzer_kind, pin)? {
            Drive::Active => {
                let line = super::take_line(wiring.chip.as_deref(), pin, Role::Output { high: active_low })?;
                Ok(Buzzer::active(line, active_low))
            }
            drive @ Drive::Pwm { chip, channel } => {
                let mut pwm = Pwm::with_pwmchip(chip, channel).map_err(pwm_fault)?;
                // Permissions arrive a moment after the export, so it must stay exported for a retry to find them.
                pwm.set_reset_on_drop(false);
                let mut sounder = Box::new(PassiveBuzzer { pwm, active_low });
                sounder.sound(0)?;
                Ok(Buzzer { sounder, drive })
            }
        }
    }

    pub(super) fn active(line: impl OutputPin<Error: fmt::Display> + 'static, active_low: bool) -> Buzzer {
        Buzzer { sounder: Box::new(ActiveBuzzer { line, active_low }), drive: Drive::Active }
    }

    /// Plays `notes`, calling `wait` for the length of each, and ends in silence.
    pub fn play(
        &mut self,
        notes: impl IntoIterator<Item = Note>,
        mut wait: impl FnMut(Duration),
    ) -> anyhow::Result<()> {
        for note in notes {
            self.sounder.sound(note.hertz)?;
            wait(Duration::from_millis(note.milliseconds.into()));
        }
        self.sounder.sound(0)
    }
}

impl Drop for Buzzer {
    fn drop(&mut self) {
        self.sounder.sound(0).ok();
    }
}

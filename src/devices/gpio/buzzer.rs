//! The buzzer: an active one is switched on and off, and a passive one is given tones by hardware PWM.

use std::{fmt, path::Path, time::Duration};

use anyhow::{Context, anyhow};
use art::tunes::Note;
use embedded_hal::digital::OutputPin;
use rppal::pwm::{self, Pwm};
use words::t;

use super::{line::Role, pwm::Controller};
use crate::devices::{
    config::{BuzzerKind, Wiring},
    fault::explain,
    host::Host,
};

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
    /// `sys` is `/sys`.
    pub(super) fn find(sys: &Path, kind: BuzzerKind, pin: u32) -> anyhow::Result<Drive> {
        match (kind, Controller::reaching(sys, pin)) {
            (BuzzerKind::Active, _) | (BuzzerKind::Auto, None) => Ok(Drive::Switched),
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
trait Voice {
    fn sound(&mut self, hertz: u32) -> anyhow::Result<()>;
}

struct Switched<Pin> {
    line: Pin,
    active_low: bool,
}

impl<Pin: OutputPin<Error: fmt::Display>> Voice for Switched<Pin> {
    fn sound(&mut self, hertz: u32) -> anyhow::Result<()> {
        let high = (hertz > 0) != self.active_low;
        self.line.set_state(high.into()).map_err(|error| anyhow!(t!("buzzer-cannot-switch", error = error.to_string())))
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
        pwm::Error::Io(error) => explain(&error, &t!("device-buzzer-pwm"), "gpio"),
        other => anyhow!(t!("fault-other", device = t!("device-buzzer-pwm"), error = other.to_string())),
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
        match Drive::find(Path::new("/sys"), wiring.buzzer_kind, pin)? {
            Drive::Switched => {
                let line = super::take_line(wiring.chip.as_deref(), pin, Role::Output { high: active_low })?;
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

    pub(super) fn switched(line: impl OutputPin<Error: fmt::Display> + 'static, active_low: bool) -> Buzzer {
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

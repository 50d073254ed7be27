//! The speaker: a television, the headphone socket, a USB speaker or a desktop's own sound, through ALSA.

mod outputs;
#[cfg(test)]
mod tests;

use std::{ffi::CString, io, thread, time::Duration};

use alsa::{
    Direction, PCM, ValueOr,
    pcm::{Access, Format, HwParams},
};
use anyhow::ensure;
pub use outputs::{Output, Outputs};
use sound::RATE;
use words::t;

use super::fault::{Absent, explain};

/// The samples that are written at a time: a hundredth of a second, which is the least that the headphone socket takes.
pub const PERIOD: usize = RATE / 100;
/// What the card holds. A new sound waits behind this much at most.
const BUFFER: usize = 4 * PERIOD;
/// A card that takes nothing for this many milliseconds has stopped. An idle PulseAudio can take two seconds to wake.
const PATIENCE: u32 = 5000;
/// What the Pi's HDMI says when there is no television, or one that takes no sound.
const NO_TELEVISION: i32 = 524;

pub struct Speaker {
    pcm: PCM,
    pub output: Output,
}

impl Speaker {
    /// The first of `outputs` that opens. If none does, the error is that of the first which is there at all.
    pub fn open(outputs: &[Output]) -> anyhow::Result<Speaker> {
        // ALSA would print its own complaints, at every retry.
        alsa::Output::local_error_handler()?;
        let mut first_fault = None;
        for output in outputs {
            match prepare(&CString::new(output.pcm.as_str())?) {
                Ok(pcm) => return Ok(Speaker { pcm, output: output.clone() }),
                Err(error) if [NO_TELEVISION, libc::ENODEV, libc::ENOENT].contains(&error.errno()) => {}
                Err(error) => _ = first_fault.get_or_insert_with(|| fault(error, output)),
            }
        }
        Err(first_fault.unwrap_or_else(|| Absent(t!("speaker-none")).into()))
    }

    /// Waits until the card has room, and only then asks for a [`PERIOD`] of samples, so that they are fresh.
    pub fn play(&mut self, samples: impl FnOnce() -> Vec<i16>) -> anyhow::Result<()> {
        self.wait()?;
        let stereo: Vec<i16> = samples().into_iter().flat_map(|sample| [sample; 2]).collect();
        let mut left = &stereo[..];
        while !left.is_empty() {
            let written = self.pcm.io_i16().and_then(|io| io.writei(left));
            left = &left[2 * self.recovered(written)?.unwrap_or(0)..];
            // Some of ALSA's devices, such as "null", always have room, and would have this thread take a whole core.
            thread::sleep(Duration::from_millis(1));
            if !left.is_empty() {
                self.wait()?;
            }
        }
        Ok(())
    }

    fn wait(&self) -> anyhow::Result<()> {
        let stalled = self.recovered(self.pcm.wait(Some(PATIENCE)))? == Some(false);
        ensure!(!stalled, t!("speaker-stalled", name = self.output.name.as_str()));
        Ok(())
    }

    /// `None` after a hiccup that is worth no more than another try, as when the card ran dry.
    fn recovered<T>(&self, outcome: alsa::Result<T>) -> anyhow::Result<Option<T>> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.errno() == libc::EAGAIN => Ok(None),
            Err(error) => {
                // `recover` knows errors by their negative numbers.
                self.pcm.recover(-error.errno(), true).map_err(|_| fault(error, &self.output))?;
                Ok(None)
            }
        }
    }
}

fn prepare(name: &CString) -> alsa::Result<PCM> {
    // A blocking open would wait for ever for a card that another program holds.
    let pcm = PCM::open(name, Direction::Playback, true)?;
    {
        let hardware = HwParams::any(&pcm)?;
        hardware.set_access(Access::RWInterleaved)?;
        hardware.set_format(Format::s16())?;
        hardware.set_channels(2)?;
        hardware.set_rate(RATE as u32, ValueOr::Nearest)?;
        hardware.set_period_size_near(PERIOD as _, ValueOr::Nearest)?;
        hardware.set_buffer_size_near(BUFFER as _)?;
        pcm.hw_params(&hardware)?;

        // Starting on the first period would leave nothing in hand.
        let software = pcm.sw_params_current()?;
        software.set_start_threshold(hardware.get_buffer_size()? / 2)?;
        pcm.sw_params(&software)?;
    }
    Ok(pcm)
}

fn fault(error: alsa::Error, output: &Output) -> anyhow::Error {
    let device = t!("device-speaker", name = output.name.as_str());
    explain(&io::Error::from_raw_os_error(error.errno()), &device, "audio")
}

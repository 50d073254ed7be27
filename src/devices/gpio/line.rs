//! One GPIO line, as `embedded-hal` pins.
//!
//! `linux-embedded-hal` speaks the kernel's first GPIO interface. A kernel may be built without that one, and then the
//! second is used.

use std::{error::Error, fmt, fs::File, io};

use embedded_hal::digital::{self, ErrorType, InputPin, OutputPin, PinState};
use gpiocdev_uapi::v2::{self, LineFlags, LineValues};
use linux_embedded_hal::{
    CdevPin,
    gpio_cdev::{self, Chip, LineRequestFlags},
};

const CONSUMER: &str = "spellbox";
/// `GPIOHANDLE_REQUEST_BIAS_PULL_UP` and `_DOWN` in linux/gpio.h, which the crate has no names for.
const PULL_UP: LineRequestFlags = LineRequestFlags::from_bits_retain(1 << 5);
const PULL_DOWN: LineRequestFlags = LineRequestFlags::from_bits_retain(1 << 6);

/// What a line is taken for. It is never active-low, since `CdevPin` reports the physical level whatever is asked.
#[derive(Clone, Copy)]
pub enum Role {
    Input { pulled_up: bool },
    Output { high: bool },
}

pub enum Line {
    First(CdevPin),
    Second(File),
}

impl Line {
    pub fn request(chip: &mut Chip, pin: u32, role: Role) -> io::Result<Line> {
        let (flags, high) = match role {
            Role::Input { pulled_up } => (LineRequestFlags::INPUT | if pulled_up { PULL_UP } else { PULL_DOWN }, false),
            Role::Output { high } => (LineRequestFlags::OUTPUT, high),
        };
        let handle = chip.get_line(pin).and_then(|line| line.request(flags, high.into(), CONSUMER));
        match handle.and_then(CdevPin::new).map_err(system_error) {
            // The kernel's answer to a request that it does not know.
            Err(error) if error.raw_os_error() == Some(libc::EINVAL) => Line::request_second(chip, pin, role),
            first => first.map(Line::First),
        }
    }

    fn request_second(chip: &Chip, pin: u32, role: Role) -> io::Result<Line> {
        let offsets = v2::Offsets::from_slice(&[pin]);
        let mut request = v2::LineRequest { offsets, consumer: CONSUMER.into(), num_lines: 1, ..Default::default() };
        request.config.flags = match role {
            Role::Input { pulled_up: true } => LineFlags::INPUT | LineFlags::BIAS_PULL_UP,
            Role::Input { pulled_up: false } => LineFlags::INPUT | LineFlags::BIAS_PULL_DOWN,
            Role::Output { high } => {
                request.config.add_values(&LineValues::from_slice(&[high]));
                LineFlags::OUTPUT
            }
        };
        v2::get_line(&File::open(chip.path())?, request).map(Line::Second).map_err(|error| match error {
            v2::Error::Os(v2::Errno(code)) => io::Error::from_raw_os_error(code),
            other => io::Error::other(other),
        })
    }
}

/// The system's error behind one of the crate's.
pub fn system_error(error: gpio_cdev::Error) -> io::Error {
    let code = error.source().and_then(|cause| match cause.downcast_ref::<io::Error>() {
        Some(cause) => cause.raw_os_error(),
        None => cause.downcast_ref::<nix_of_gpio::Error>().map(|&errno| errno as i32),
    });
    code.map_or_else(|| io::Error::other(error), io::Error::from_raw_os_error)
}

/// Why a line could not be read or set.
#[derive(Debug)]
pub struct LineError(Box<dyn Error>);

impl<Cause: Error + 'static> From<Cause> for LineError {
    fn from(cause: Cause) -> LineError {
        LineError(cause.into())
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl digital::Error for LineError {
    fn kind(&self) -> digital::ErrorKind {
        digital::ErrorKind::Other
    }
}

impl ErrorType for Line {
    type Error = LineError;
}

impl InputPin for Line {
    fn is_high(&mut self) -> Result<bool, LineError> {
        match self {
            Line::First(pin) => Ok(pin.is_high()?),
            Line::Second(file) => {
                let mut values = LineValues::from_slice(&[false]);
                v2::get_line_values(file, &mut values)?;
                Ok(values.get(0) == Some(true))
            }
        }
    }

    fn is_low(&mut self) -> Result<bool, LineError> {
        self.is_high().map(|high| !high)
    }
}

impl OutputPin for Line {
    fn set_state(&mut self, state: PinState) -> Result<(), LineError> {
        match self {
            Line::First(pin) => Ok(pin.set_state(state)?),
            Line::Second(file) => Ok(v2::set_line_values(file, &LineValues::from_slice(&[state == PinState::High]))?),
        }
    }

    fn set_low(&mut self) -> Result<(), LineError> {
        self.set_state(PinState::Low)
    }

    fn set_high(&mut self) -> Result<(), LineError> {
        self.set_state(PinState::High)
    }
}

//! A GPIO chip with one line wired up, which answers `ioctl` as the kernel's gpiolib-cdev.c does.
//!
//! The test program's own `ioctl` takes the place of the C library's, so the real crates run on top of it. The numbers
//! and offsets are from linux/gpio.h.
#![allow(unsafe_code)]

use std::{cell::RefCell, fs::File, os::fd::IntoRawFd, slice};

use libc::{EBUSY, EINVAL, c_int, c_ulong};
use nix::errno::Errno;
use tempfile::NamedTempFile;

use crate::devices::config::{BuzzerKind, Wiring};

#[derive(Default)]
pub struct Line {
    /// Its number, and the interface through which it was requested.
    pub taken: Option<(u32, u8)>,
    /// By a button, or by the chip if it is an output.
    pub driven_high: Option<bool>,
    pub floats_high: bool,
    pulled_high: Option<bool>,
}

thread_local! {
    /// Whether the kernel has the first interface, and the line.
    static CHIP: RefCell<Option<(bool, Line)>> = const { RefCell::new(None) };
}

/// The chip's node, for this thread.
pub struct Kernel(NamedTempFile);

impl Kernel {
    pub fn boot(first_interface: bool) -> Kernel {
        CHIP.set(Some((first_interface, Line::default())));
        Kernel(NamedTempFile::new().unwrap())
    }

    pub fn wiring(&self) -> Wiring {
        Wiring { chip: Some(self.0.path().display().to_string()), buzzer_kind: BuzzerKind::Active, ..Wiring::default() }
    }

    pub fn line<T>(&self, look: impl FnOnce(&mut Line) -> T) -> T {
        CHIP.with_borrow_mut(|chip| look(&mut chip.as_mut().unwrap().1))
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        CHIP.set(None);
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ioctl(file: c_int, request: c_ulong, argument: *mut u8) -> c_int {
    let (size, kind, number) = ((request >> 16) as usize & 0x3fff, (request >> 8) as u8, request as u8);
    if kind != 0xb4 || CHIP.with_borrow(Option::is_none) {
        // SAFETY: this is the call that the C library would have made.
        return unsafe { libc::syscall(libc::SYS_ioctl, file, request, argument) as c_int };
    }
    // SAFETY: a request's number holds the size of its argument.
    let bytes = unsafe { slice::from_raw_parts_mut(argument, size) };
    let answered = CHIP.with_borrow_mut(|chip| chip.as_mut().map(|(first, line)| answer(*first, line, number, bytes)));
    answered.and_then(Result::err).map_or(0, |code| {
        Errno::set_raw(code);
        -1
    })
}

fn answer(first_interface: bool, line: &mut Line, request: u8, bytes: &mut [u8]) -> Result<(), c_int> {
    let word = |at: usize| u32::from_ne_bytes(bytes[at..at + 4].try_into().unwrap());
    let level = line.driven_high.or(line.pulled_high).unwrap_or(line.floats_high);
    // The interface, the flags, their bits for output, pull-up and pull-down, and an output's first level.
    let (interface, flags, [output, up, down], high) = match (request, first_interface) {
        (0x01, _) => {
            bytes[32..48].copy_from_slice(b"pinctrl-bcm2835\0");
            bytes[64..68].copy_from_slice(&54u32.to_ne_bytes());
            return Ok(());
        }
        (0x02, true) => return Ok(()),
        (0x03, true) => (1, word(256), [1 << 1, 1 << 5, 1 << 6], bytes[260] != 0),
        (0x07, _) => {
            let has_values = word(296) == 1 && word(320) == 2;
            (2, word(288), [1 << 3, 1 << 8, 1 << 9], has_values && word(328) & word(336) & 1 == 1)
        }
        // The second interface reads and sets only the lines in a mask.
        (0x0e | 0x0f, _) if word(8) & 1 == 0 => return Err(EINVAL),
        (0x08, true) | (0x0e, _) => {
            bytes[0] = level.into();
            return Ok(());
        }
        (0x09, true) | (0x0f, _) => {
            line.driven_high = Some(bytes[0] != 0);
            return Ok(());
        }
        _ => return Err(EINVAL),
    };
    if line.taken.replace((word(0), interface)).is_some() {
        return Err(EBUSY);
    }
    line.pulled_high = (flags & (up | down) != 0).then_some(flags & up != 0);
    line.driven_high = (flags & output != 0).then_some(high);
    let handle = File::open("/dev/null").unwrap().into_raw_fd();
    *bytes.last_chunk_mut().unwrap() = handle.to_ne_bytes();
    Ok(())
}

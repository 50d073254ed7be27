//! The calls that a V4L2 driver answers, made so that none of the `v4l` crate's panics can be reached.

use std::{io, path::Path, time::Duration};

use v4l::{
    Control, Device,
    buffer::{Metadata, Type},
    control::Value,
    io::traits::{CaptureStream, Stream},
    prelude::MmapStream,
    v4l_sys::{v4l2_format, v4l2_pix_format},
    v4l2,
    video::{Capture, capture::Parameters},
};

use super::{FRAME_RATE, WAIT_MILLISECONDS};

/// One for the driver to fill, one to read, and two for slack.
const BUFFERS: u32 = 4;

pub trait Driver {
    /// Stops any stream and asks for a format. Gives what was agreed, with its frames a second if the driver says.
    fn set_format(&mut self, wanted: v4l2_pix_format) -> io::Result<(v4l2_pix_format, Option<u32>)>;

    fn set_control(&mut self, id: u32, value: u32) -> io::Result<()>;

    /// Sets up a stream, which may take `patience` over its first buffer.
    fn prepare(&mut self, patience: Duration) -> io::Result<()>;

    /// Waits a moment for the next buffer.
    fn next(&mut self) -> io::Result<Option<(&[u8], &Metadata)>>;
}

pub struct KernelDriver {
    stream: LeakedIfStuck<MmapStream<'static>>,
    streaming: bool,
    device: Device,
}

impl KernelDriver {
    pub fn open(path: &Path) -> io::Result<KernelDriver> {
        Ok(KernelDriver { stream: LeakedIfStuck(None), streaming: false, device: Device::with_path(path)? })
    }
}

#[allow(unsafe_code)]
pub fn blank_format() -> v4l2_pix_format {
    // SAFETY: it holds only integers.
    unsafe { std::mem::zeroed() }
}

impl Driver for KernelDriver {
    #[allow(unsafe_code)]
    fn set_format(&mut self, wanted: v4l2_pix_format) -> io::Result<(v4l2_pix_format, Option<u32>)> {
        (self.stream, self.streaming) = (LeakedIfStuck(None), false);
        // The crate's `set_format` panics on a colour space that it does not know.
        // SAFETY: all zeroes is a valid `v4l2_format`, this request takes that type, and for capture it fills `pix`.
        let agreed = unsafe {
            let mut format: v4l2_format = std::mem::zeroed();
            format.type_ = Type::VideoCapture as u32;
            format.fmt.pix = wanted;
            v4l2::ioctl(self.device.handle().fd(), v4l2::vidioc::VIDIOC_S_FMT, (&raw mut format).cast())?;
            format.fmt.pix
        };
        let interval = self.device.set_params(&Parameters::with_fps(FRAME_RATE)).ok().map(|agreed| agreed.interval);
        Ok((agreed, interval.and_then(|interval| interval.denominator.checked_div(interval.numerator))))
    }

    fn set_control(&mut self, id: u32, value: u32) -> io::Result<()> {
        self.device.set_control(Control { id, value: Value::Integer(value.into()) })
    }

    fn prepare(&mut self, patience: Duration) -> io::Result<()> {
        let stream = self.stream.0.insert(MmapStream::with_buffers(&self.device, Type::VideoCapture, BUFFERS)?);
        stream.set_timeout(patience);
        Ok(())
    }

    fn next(&mut self) -> io::Result<Option<(&[u8], &Metadata)>> {
        let Some(stream) = &mut self.stream.0 else { return Ok(None) };
        // A time-out inside `next` would queue one buffer twice, so the waiting is done here.
        if std::mem::replace(&mut self.streaming, true) {
            match stream.handle().poll(libc::POLLIN, WAIT_MILLISECONDS.into()) {
                Ok(1..) => {}
                Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
                _ => return Ok(None),
            }
        }
        stream.next().map(Some)
    }
}

/// A stream that is leaked if it cannot be stopped. Dropping it then would panic twice over, which aborts the program.
pub struct LeakedIfStuck<S: Stream>(pub Option<S>);

impl<S: Stream> Drop for LeakedIfStuck<S> {
    fn drop(&mut self) {
        let stuck = |stream: &mut S| stream.stop().is_err_and(|error| error.raw_os_error() != Some(libc::ENODEV));
        std::mem::forget(self.0.take_if(stuck));
    }
}

//! A USB camera, or any other that V4L2 can stream from.
//!
//! After any error the stream's buffers are in an unknown state, so the camera is dropped and opened again.

use std::io;

use v4l::{
    Control, Device,
    buffer::{Flags, Metadata, Type},
    control::Value,
    io::traits::{CaptureStream, Stream},
    prelude::MmapStream,
    v4l_sys::{v4l2_format, v4l2_pix_format},
    v4l2,
    video::{Capture, capture::Parameters},
};
use vision::{Frame, PixelFormat, picture::decode_mjpeg};

use super::{Camera, FIRST_FRAME_DEADLINE, FRAME_RATE, NO_CAMERA, WAIT_MILLISECONDS, nodes::Node};
use crate::devices::{config::CameraConfig, fault::Absent};

/// Frames a second below which a raw format is no longer worth the decoding that it saves.
const SMOOTH_RATE: u32 = 24;
/// One for the driver to fill, one to read, and two for slack.
const BUFFERS: u32 = 4;

/// A pixel format that the game reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coding {
    pub fourcc: [u8; 4],
    /// `None` is JPEG.
    raw: Option<PixelFormat>,
}

impl Coding {
    pub const YUYV: Coding = Coding { fourcc: *b"YUYV", raw: Some(PixelFormat::Yuyv) };
    pub const MJPEG: Coding = Coding { fourcc: *b"MJPG", raw: None };
    pub const GREY: Coding = Coding { fourcc: *b"GREY", raw: Some(PixelFormat::Grey) };
    pub const BEST_FIRST: [Coding; 6] = [
        Coding::YUYV,
        Coding { fourcc: *b"YU12", raw: Some(PixelFormat::Yuv420) },
        Coding { fourcc: *b"RGB3", raw: Some(PixelFormat::Rgb) },
        Coding::MJPEG,
        Coding { fourcc: *b"JPEG", raw: None },
        Coding::GREY,
    ];
}

/// What the driver agreed to send, which need not be what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub coding: Coding,
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    /// Frames a second, if the driver says.
    pub rate: Option<u32>,
}

impl Mode {
    /// The frame in a buffer, unless it is damaged or cut short.
    pub fn frame(&self, buffer: &[u8], about: &Metadata) -> Option<Frame> {
        let used = buffer.get(..about.bytesused as usize).filter(|_| !about.flags.contains(Flags::ERROR))?;
        let frame = match self.coding.raw {
            Some(format) => Frame::new(format, self.width, self.height, self.stride, used.to_vec()),
            None => decode_mjpeg(used),
        };
        frame.inspect_err(|error| log::debug!("a frame was dropped: {error:#}")).ok()
    }
}

/// Leaves the camera in the first of `codings` that is smooth, or else in the fastest. `ask` sets one.
pub fn negotiate(codings: &[Coding], mut ask: impl FnMut(Coding) -> io::Result<Option<Mode>>) -> io::Result<Mode> {
    let mut slow = Vec::new();
    for &coding in codings {
        match ask(coding)? {
            Some(mode) if mode.rate.is_none_or(|rate| rate >= SMOOTH_RATE) => return Ok(mode),
            mode => slow.extend(mode),
        }
    }
    let fastest = slow.into_iter().rev().max_by_key(|mode| mode.rate);
    fastest.map_or(Ok(None), |mode| ask(mode.coding))?.ok_or_else(|| io::Error::other("it has no usable pixel format"))
}

#[allow(unsafe_code)]
fn set_mode(device: &Device, (width, height): (u32, u32), coding: Coding) -> io::Result<Option<Mode>> {
    const PROGRESSIVE: u32 = 1;
    // `set_format` panics on a colour space that it does not know.
    // SAFETY: all zeroes is a valid `v4l2_format`, this request takes that type, and for capture it fills `pix`.
    let agreed = unsafe {
        let mut format: v4l2_format = std::mem::zeroed();
        format.type_ = Type::VideoCapture as u32;
        let pixelformat = u32::from_le_bytes(coding.fourcc);
        format.fmt.pix = v4l2_pix_format { width, height, pixelformat, field: PROGRESSIVE, ..format.fmt.pix };
        v4l2::ioctl(device.handle().fd(), v4l2::vidioc::VIDIOC_S_FMT, (&raw mut format).cast())?;
        format.fmt.pix
    };
    let interval = device.set_params(&Parameters::with_fps(FRAME_RATE)).ok().map(|agreed| agreed.interval);
    let rate = interval.and_then(|interval| interval.denominator.checked_div(interval.numerator));
    let [width, height, stride] = [agreed.width, agreed.height, agreed.bytesperline].map(|value| value as usize);
    let coding = Coding::BEST_FIRST.into_iter().find(|coding| coding.fourcc == agreed.pixelformat.to_le_bytes());
    Ok(coding.map(|coding| Mode { coding, width, height, stride, rate }))
}

/// Each control to set, by id, since their names have changed and `query_controls` panics on new kinds.
pub fn controls(config: &CameraConfig) -> Vec<(u32, i64)> {
    /// At 0, dim light may not lower the frame rate.
    const EXPOSURE_AUTO_PRIORITY: u32 = 0x009a_0903;
    /// 1 is 50 Hz and 2 is 60 Hz.
    const POWER_LINE_FREQUENCY: u32 = 0x0098_0918;
    let flicker = config.flicker_hertz.map(|hertz| (POWER_LINE_FREQUENCY, if hertz == 50 { 1 } else { 2 }));
    [(EXPOSURE_AUTO_PRIORITY, 0)].into_iter().chain(flicker).collect()
}

/// Starts the first of `nodes` that works. Otherwise fails as the first did.
pub fn first(nodes: impl IntoIterator<Item = anyhow::Result<Node>>, config: &CameraConfig) -> anyhow::Result<Usb> {
    let mut first_fault = None;
    for node in nodes {
        match node.and_then(|node| Usb::start(&node, config).map_err(|error| node.fault(&error))) {
            Ok(camera) => return Ok(camera),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or_else(|| Absent(NO_CAMERA.to_owned()).into()))
}

pub struct Usb {
    node: Node,
    name: String,
    mode: Mode,
    stream: Guarded<MmapStream<'static>>,
    streaming: bool,
}

impl Usb {
    fn start(node: &Node, config: &CameraConfig) -> io::Result<Usb> {
        let device = Device::with_path(&node.path)?;
        let mode = negotiate(&node.codings, |coding| set_mode(&device, config.size, coding))?;
        for (id, value) in controls(config) {
            // Many cameras lack them, and work all the same.
            device.set_control(Control { id, value: Value::Integer(value) }).ok();
        }
        let mut stream = MmapStream::with_buffers(&device, Type::VideoCapture, BUFFERS)?;
        stream.set_timeout(FIRST_FRAME_DEADLINE);
        let coding = mode.coding.fourcc.escape_ascii();
        let name = format!("{} at {}, {}x{} {coding}", node.model, node.path.display(), mode.width, mode.height);
        Ok(Usb { node: node.clone(), name, mode, stream: Guarded(Some(stream)), streaming: false })
    }

    fn next(&mut self) -> io::Result<Option<Frame>> {
        let Some(stream) = &mut self.stream.0 else { return Ok(None) };
        // A time-out inside `next` would queue one buffer twice, so the waiting is done here.
        if std::mem::replace(&mut self.streaming, true) {
            match stream.handle().poll(libc::POLLIN, WAIT_MILLISECONDS.into()) {
                Ok(1..) => {}
                Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
                _ => return Ok(None),
            }
        }
        let (buffer, about) = stream.next()?;
        Ok(self.mode.frame(buffer, about))
    }
}

impl Camera for Usb {
    fn name(&self) -> &str {
        &self.name
    }

    fn frame(&mut self) -> anyhow::Result<Option<Frame>> {
        self.next().map_err(|error| self.node.fault(&error))
    }
}

/// A stream that is leaked if it cannot be stopped. Dropping it then would panic twice over, which aborts the program.
pub struct Guarded<S: Stream>(pub Option<S>);

impl<S: Stream> Drop for Guarded<S> {
    fn drop(&mut self) {
        let stuck = |stream: &mut S| stream.stop().is_err_and(|error| error.raw_os_error() != Some(libc::ENODEV));
        std::mem::forget(self.0.take_if(stuck));
    }
}

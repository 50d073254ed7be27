//! A USB camera, or any other that V4L2 can stream from.
//!
//! After any error the stream's buffers are in an unknown state, so the camera is dropped and opened again.
//!
//! Raw frames save decoding, but need far more bandwidth. The USB of a Pi 3 or Zero can lose most of them, so a
//! raw format is only kept while it gets through.

use std::io;

use v4l::{
    buffer::{Flags, Metadata},
    v4l_sys::{self as sys, v4l2_pix_format},
};
use vision::{Frame, Levels, picture::decode_mjpeg};

use super::{
    Camera, Delivery, FIRST_FRAME_DEADLINE,
    coding::Coding,
    driver::{Driver, KernelDriver, blank_format},
    no_camera,
    nodes::VideoNode,
};
use crate::devices::config::CameraConfig;

/// Frames a second below which a raw format is no longer worth the decoding that it saves.
const SMOOTH_RATE: u32 = 24;

/// What the driver agreed to send, which need not be what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamMode {
    pub coding: Coding,
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    pub levels: Levels,
    /// Frames a second, if the driver says.
    pub rate: Option<u32>,
}

impl StreamMode {
    /// The frame in a buffer, unless it is damaged or cut short.
    pub fn frame(&self, buffer: &[u8], about: &Metadata) -> Option<Frame> {
        let used = buffer.get(..about.bytesused as usize).filter(|_| !about.flags.contains(Flags::ERROR))?;
        let frame = match self.coding.raw {
            Some(format) => Frame::new(format, self.width, self.height, self.stride, used.to_vec())
                .map(|frame| frame.with_levels(self.levels)),
            None => decode_mjpeg(used),
        };
        frame.inspect_err(|error| log::debug!("a frame was dropped: {error:#}")).ok()
    }
}

/// Leaves the camera in the first of `codings` that is smooth, or else in the fastest. `ask` sets one.
pub fn negotiate(
    codings: &[Coding],
    mut ask: impl FnMut(Coding) -> io::Result<Option<StreamMode>>,
) -> io::Result<StreamMode> {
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

fn set_mode(driver: &mut impl Driver, (width, height): (u32, u32), coding: Coding) -> io::Result<Option<StreamMode>> {
    let (pixelformat, field) = (u32::from_le_bytes(coding.fourcc), sys::v4l2_field_V4L2_FIELD_NONE);
    let (agreed, rate) = driver.set_format(v4l2_pix_format { width, height, pixelformat, field, ..blank_format() })?;
    let levels = match (agreed.quantization, agreed.colorspace) {
        (sys::v4l2_quantization_V4L2_QUANTIZATION_FULL_RANGE, _)
        | (sys::v4l2_quantization_V4L2_QUANTIZATION_DEFAULT, sys::v4l2_colorspace_V4L2_COLORSPACE_JPEG) => Levels::Full,
        _ => Levels::Limited,
    };
    let [width, height, stride] = [agreed.width, agreed.height, agreed.bytesperline].map(|value| value as usize);
    let coding = Coding::BEST_FIRST.into_iter().find(|coding| coding.fourcc == agreed.pixelformat.to_le_bytes());
    Ok(coding.map(|coding| StreamMode { coding, width, height, stride, levels, rate }))
}

/// Controls go by id, since their names have changed and `query_controls` panics on new kinds. Many cameras lack them,
/// and work all the same. Autofocus is left on, since a lens that is held at the wrong distance reads nothing.
fn set_controls(driver: &mut impl Driver, config: &CameraConfig) {
    // Otherwise dim light may lower the frame rate.
    driver.set_control(sys::V4L2_CID_EXPOSURE_AUTO_PRIORITY, 0).ok();
    let mains = match config.flicker_hertz {
        Some(50) => sys::v4l2_power_line_frequency_V4L2_CID_POWER_LINE_FREQUENCY_50HZ,
        Some(_) => sys::v4l2_power_line_frequency_V4L2_CID_POWER_LINE_FREQUENCY_60HZ,
        None => return,
    };
    driver.set_control(sys::V4L2_CID_POWER_LINE_FREQUENCY, mains).ok();
}

/// Starts the first of `nodes` that works. Otherwise fails as the first did.
pub fn first(
    nodes: impl IntoIterator<Item = anyhow::Result<VideoNode>>,
    config: &CameraConfig,
) -> anyhow::Result<Usb<KernelDriver>> {
    let start = |node: &VideoNode| Usb::start(KernelDriver::open(&node.path)?, node, config);
    let mut first_fault = None;
    for node in nodes {
        match node.and_then(|node| start(&node).map_err(|error| node.fault(&error))) {
            Ok(camera) => return Ok(camera),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or_else(no_camera))
}

/// Counts the frames that the camera took and the cable lost. Dim light makes fewer frames, but loses none.
#[derive(Default)]
struct Losses {
    last_sequence: Option<u32>,
    taken: u32,
    whole: u32,
    empty_waits: u32,
}

impl Losses {
    /// Frames that are judged together.
    const BATCH: u32 = 60;
    /// The most that one gap counts for, since a single long one may be this program's own stall.
    const LONGEST_GAP: u32 = 10;
    /// Two seconds, which is within a frame's deadline.
    const MOST_EMPTY_WAITS: u32 = 20;

    /// Takes a buffer's number and whether it was whole, or `None` for an empty wait. The driver may hand damaged
    /// buffers over or drop them itself, which leaves gaps in the numbers.
    fn too_many(&mut self, buffer: Option<(u32, bool)>) -> bool {
        let Some((sequence, whole)) = buffer else {
            self.empty_waits += 1;
            return self.empty_waits >= Losses::MOST_EMPTY_WAITS;
        };
        let step = self.last_sequence.replace(sequence).map_or(1, |last| sequence.wrapping_sub(last));
        self.taken += step.clamp(1, Losses::LONGEST_GAP);
        self.whole += u32::from(whole);
        self.empty_waits = 0;
        self.taken >= Losses::BATCH && 3 * std::mem::take(&mut self.whole) < 2 * std::mem::take(&mut self.taken)
    }
}

pub struct Usb<D> {
    driver: D,
    node: VideoNode,
    size: (u32, u32),
    name: String,
    mode: StreamMode,
    /// The compressed format to fall back on, while a raw one is in use.
    lighter: Option<Coding>,
    losses: Losses,
}

impl<D: Driver> Usb<D> {
    pub fn start(mut driver: D, node: &VideoNode, config: &CameraConfig) -> io::Result<Usb<D>> {
        let mode = negotiate(&node.codings, |coding| set_mode(&mut driver, config.size, coding))?;
        set_controls(&mut driver, config);
        let lighter = mode.coding.raw.and(node.codings.iter().copied().find(|coding| coding.raw.is_none()));
        driver.prepare(if lighter.is_some() { FIRST_FRAME_DEADLINE / 2 } else { FIRST_FRAME_DEADLINE })?;
        let (name, losses) = (name(node, &mode), Losses::default());
        Ok(Usb { driver, node: node.clone(), size: config.size, name, mode, lighter, losses })
    }

    fn next(&mut self) -> io::Result<Delivery> {
        let buffer =
            self.driver.next().map(|it| it.map(|(bytes, about)| (about.sequence, self.mode.frame(bytes, about))));
        let overloaded = match &buffer {
            Ok(buffer) => self.losses.too_many(buffer.as_ref().map(|(sequence, frame)| (*sequence, frame.is_some()))),
            // No first frame got through, or the bus would not set the bandwidth aside.
            Err(error) => error.kind() == io::ErrorKind::TimedOut || error.raw_os_error() == Some(libc::ENOSPC),
        };
        if let Some(lighter) = self.lighter.take_if(|_| overloaded) {
            self.mode = negotiate(&[lighter], |coding| set_mode(&mut self.driver, self.size, coding))?;
            self.driver.prepare(FIRST_FRAME_DEADLINE)?;
            self.name = name(&self.node, &self.mode);
            return Ok(Delivery::Restarted);
        }
        Ok(buffer?.and_then(|(_, frame)| frame).map_or(Delivery::Nothing, Delivery::Frame))
    }
}

fn name(node: &VideoNode, StreamMode { width, height, coding, .. }: &StreamMode) -> String {
    format!("{} at {}, {width}x{height} {}", node.model, node.path.display(), coding.fourcc.escape_ascii())
}

impl<D: Driver> Camera for Usb<D> {
    fn name(&self) -> &str {
        &self.name
    }

    fn wait(&mut self) -> anyhow::Result<Delivery> {
        self.next().map_err(|error| self.node.fault(&error))
    }
}

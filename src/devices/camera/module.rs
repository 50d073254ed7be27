//! A Pi camera module, read from `rpicam-vid`, since plain V4L2 gives no usable picture from one.
//!
//! The program's output has no header, so its size must be known beforehand. It blocks if either of its pipes fills.

use std::{
    fs,
    io::{self, Read},
    os::fd::AsFd,
    path::Path,
    process::{Child, ChildStderr, ChildStdout, Command, Stdio},
};

use anyhow::{Context, anyhow};
use nix::{
    errno::Errno,
    fcntl::{FcntlArg, fcntl},
    poll::{PollFd, PollFlags, poll},
};
use vision::{Frame, PixelFormat};

use super::{Camera, FRAME_RATE, NO_CAMERA, WAIT_MILLISECONDS};
use crate::devices::{
    config::CameraConfig,
    fault::{Absent, numbered},
};

pub const PROGRAM: &str = "rpicam-vid";
/// Rows are padded to 64 bytes, or to 128 on a Pi 5. A width that is a multiple of this has no padding on any model.
const ROW_ALIGNMENT: u32 = 128;
/// Room for most of a frame, so that the two programs wake each other less often.
const PIPE_BYTES: i32 = 256 * 1024;
/// How much of the program's last words is kept.
const KEPT_MESSAGE_BYTES: usize = 1024;

/// A sensor that needs options of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sensor {
    Module2,
    Module3,
}

/// Looks for a known sensor among the sub-devices in `folder`, which is `/sys/class/video4linux`.
pub fn sensor(folder: &Path) -> Option<Sensor> {
    numbered(folder, "v4l-subdev").into_iter().find_map(|(_, path)| {
        let name = fs::read_to_string(path.join("name")).ok()?;
        let known = [("imx219", Sensor::Module2), ("imx708", Sensor::Module3)];
        known.into_iter().find_map(|(chip, sensor)| name.starts_with(chip).then_some(sensor))
    })
}

/// The wanted size, enlarged until its rows need no padding.
fn unpadded((width, height): (u32, u32)) -> (u32, u32) {
    let wider = width.next_multiple_of(ROW_ALIGNMENT);
    (wider, (height * wider / width).next_multiple_of(2))
}

pub fn arguments(config: &CameraConfig, sensor: Option<Sensor>) -> String {
    let (width, height) = unpadded(config.size);
    let picture = format!("--codec yuv420 --width {width} --height {height} --framerate {FRAME_RATE}");
    // Their smallest modes crop the view, so the smallest whole one is named.
    let lens = match (sensor, config.lens_position) {
        (Some(Sensor::Module3), Some(position)) => format!(" --mode 2304:1296 --lens-position {position}"),
        (Some(Sensor::Module3), None) => " --mode 2304:1296".to_owned(),
        (Some(Sensor::Module2), _) => " --mode 1640:1232".to_owned(),
        (None, _) => String::new(),
    };
    // Lamps flicker twice in each cycle of the mains.
    let flicker = config.flicker_hertz.map(|hertz| format!(" --flicker-period {}us", 500_000 / hertz));
    format!("-t 0 -n {picture} --flush --denoise cdn_off{lens}{} -o -", flicker.unwrap_or_default())
}

pub struct Module {
    child: Child,
    pictures: ChildStdout,
    /// `None` once it has been closed.
    messages: Option<ChildStderr>,
    last_words: Vec<u8>,
    name: String,
    size: (usize, usize),
    /// The frame that is arriving, and how much of it has.
    bytes: Vec<u8>,
    filled: usize,
}

impl Module {
    /// Runs `program`, which is `rpicam-vid`.
    pub fn start(mut program: Command, config: &CameraConfig, sensor: Option<Sensor>) -> anyhow::Result<Module> {
        program.args(arguments(config, sensor).split(' ')).env_remove("NOTIFY_SOCKET");
        let started = program.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Absent(format!("Cannot find {PROGRAM}: install rpicam-apps-lite")).into(),
            _ => anyhow!("Cannot run {PROGRAM}: {error}"),
        })?;
        let (pictures, messages) = (child.stdout.take().context("no pipe from the camera")?, child.stderr.take());
        fcntl(&pictures, FcntlArg::F_SETPIPE_SZ(PIPE_BYTES)).ok();
        let (width, height) = unpadded(config.size);
        let name = format!("a Pi camera module through {PROGRAM}, {width}x{height}");
        let size = (width as usize, height as usize);
        Ok(Module { child, pictures, messages, last_words: Vec::new(), name, size, bytes: Vec::new(), filled: 0 })
    }

    /// Waits a moment, and says whether there are pictures and whether there are messages to read.
    fn ready(&self) -> io::Result<(bool, bool)> {
        let pipes = [Some(self.pictures.as_fd()), self.messages.as_ref().map(AsFd::as_fd)];
        let mut pipes: Vec<_> = pipes.into_iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::POLLIN)).collect();
        match poll(&mut pipes, WAIT_MILLISECONDS) {
            Ok(_) | Err(Errno::EINTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready = |index: usize| pipes.get(index).and_then(PollFd::any).unwrap_or(false);
        Ok((ready(0), ready(1)))
    }

    fn read_messages(&mut self) {
        let mut chunk = [0; 16 * 1024];
        match self.messages.as_mut().map(|pipe| pipe.read(&mut chunk)) {
            Some(Ok(count @ 1..)) => self.last_words.extend(&chunk[..count]),
            _ => self.messages = None,
        }
        self.last_words.drain(..self.last_words.len().saturating_sub(KEPT_MESSAGE_BYTES));
    }

    /// Why the pictures have ended.
    fn post_mortem(&mut self) -> anyhow::Error {
        self.child.kill().ok();
        let status = self.child.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
        while self.ready().is_ok_and(|(_, messages)| messages) {
            self.read_messages();
        }
        let words = String::from_utf8_lossy(&self.last_words);
        let reason = words.lines().rev().find_map(|line| line.strip_prefix("ERROR: "));
        match reason.map(|reason| reason.trim_matches([' ', '*'])) {
            Some("no cameras available") => Absent(NO_CAMERA.to_owned()).into(),
            Some(reason) if reason.starts_with("failed to acquire camera") => {
                anyhow!("Another program is using the camera module: close it")
            }
            reason => anyhow!("{PROGRAM} has stopped: {}", reason.unwrap_or(&status)),
        }
    }
}

impl Camera for Module {
    fn name(&self) -> &str {
        &self.name
    }

    fn frame(&mut self) -> anyhow::Result<Option<Frame>> {
        let (width, height) = self.size;
        let (pictures, messages) = self.ready()?;
        if messages {
            self.read_messages();
        }
        if !pictures {
            return Ok(None);
        }
        self.bytes.resize(width * height * 3 / 2, 0);
        match self.pictures.read(&mut self.bytes[self.filled..])? {
            0 => return Err(self.post_mortem()),
            count => self.filled += count,
        }
        if self.filled < self.bytes.len() {
            return Ok(None);
        }
        self.filled = 0;
        Frame::new(PixelFormat::Yuv420, width, height, width, std::mem::take(&mut self.bytes)).map(Some)
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

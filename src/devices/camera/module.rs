//! A Pi camera module, read from `rpicam-vid`, since plain V4L2 gives no usable picture from one.
//!
//! The program's output has no header, so its size must be known beforehand. It blocks if either of its pipes fills.

use std::{
    fs,
    io::{self, Read},
    os::fd::AsFd,
    path::{Path, PathBuf},
    process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio},
};

use anyhow::{Context, anyhow};
use nix::{
    errno::Errno,
    fcntl::{FcntlArg, fcntl},
    poll::{PollFd, PollFlags, poll},
};
use vision::{Frame, Levels, PixelFormat};
use words::t;

use super::{Camera, Delivery, FRAME_RATE, WAIT_MILLISECONDS, no_camera};
use crate::devices::{
    config::CameraConfig,
    fault::{Absent, numbered},
    host::Host,
};

pub const PROGRAM: &str = "rpicam-vid";
/// Rows are padded to 64 bytes, or to 128 on a Pi 5. A width that is a multiple of this has no padding on any model.
const ROW_ALIGNMENT: u32 = 128;
/// Room for most of a frame, so that the two programs wake each other less often.
const PIPE_BYTES: i32 = 256 * 1024;
/// How much of the program's last words is kept.
const KEPT_MESSAGE_BYTES: usize = 1024;
/// The mains of most of the world, for when none is set: libcamera cannot detect flicker, only avoid a given one.
const USUAL_MAINS_HERTZ: u32 = 50;

/// A sensor that needs options of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sensor {
    chip: &'static str,
    /// Its smallest mode that sees the whole view. Left to choose, `rpicam-vid` may take one that crops it.
    whole_mode: &'static str,
    focuses: bool,
}

/// Camera Modules 1, 2 and 3, and the High Quality Camera.
const SENSORS: [Sensor; 4] = [
    Sensor { chip: "ov5647", whole_mode: "1296:972", focuses: false },
    Sensor { chip: "imx219", whole_mode: "1640:1232", focuses: false },
    Sensor { chip: "imx708", whole_mode: "2304:1296", focuses: true },
    Sensor { chip: "imx477", whole_mode: "2028:1520", focuses: false },
];

fn sensor(subdevices: &Path) -> Option<Sensor> {
    numbered(subdevices, "v4l-subdev").into_iter().find_map(|(_, path)| {
        let name = fs::read_to_string(path.join("name")).ok()?;
        SENSORS.into_iter().find(|sensor| name.starts_with(sensor.chip))
    })
}

/// The wanted size, enlarged until its rows need no padding.
fn unpadded((width, height): (u32, u32)) -> (u32, u32) {
    let wider = width.next_multiple_of(ROW_ALIGNMENT);
    (wider, (height * wider / width).next_multiple_of(2))
}

fn arguments(config: &CameraConfig, sensor: Option<Sensor>) -> String {
    let (width, height) = unpadded(config.size);
    let picture = format!("--codec yuv420 --width {width} --height {height} --framerate {FRAME_RATE}");
    let mode = sensor.map(|sensor| format!(" --mode {}", sensor.whole_mode)).unwrap_or_default();
    let focus = config.lens_position.filter(|_| sensor.is_some_and(|sensor| sensor.focuses));
    let focus = focus.map(|position| format!(" --lens-position {position}")).unwrap_or_default();
    // Lamps flicker twice in each cycle of the mains.
    let flicker = 500_000 / config.flicker_hertz.unwrap_or(USUAL_MAINS_HERTZ);
    // "sport" adds gain before time. The normal exposure runs to 30 ms indoors, which smears a moving card.
    let light = format!("--exposure sport --flicker-period {flicker}us");
    format!("-t 0 -n {picture} {light} --flush --denoise cdn_off{mode}{focus} -o -")
}

/// What it takes to start a module.
pub struct Launcher {
    /// Gives `rpicam-vid`.
    pub program: Box<dyn Fn() -> Command>,
    /// `/sys/class/video4linux`.
    pub subdevices: PathBuf,
    pub config: CameraConfig,
}

pub struct Module {
    /// Kept until the first frame if no known sensor was seen, since its driver may load while the program starts.
    second_look: Option<Launcher>,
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
    pub fn start(launcher: Launcher) -> anyhow::Result<Module> {
        let (mut program, sensor) = ((launcher.program)(), sensor(&launcher.subdevices));
        program.args(arguments(&launcher.config, sensor).split(' ')).env_remove("NOTIFY_SOCKET");
        let started = program.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| match (error.kind(), Host::current()) {
            (io::ErrorKind::NotFound, Host::DebianImage) => Absent(t!("module-needs-pi-image")).into(),
            (io::ErrorKind::NotFound, _) => Absent(t!("module-needs-program", program = PROGRAM)).into(),
            _ => anyhow!(t!("module-cannot-run", program = PROGRAM, error = error.to_string())),
        })?;
        let (pictures, messages) = (child.stdout.take().context("no pipe from the camera")?, child.stderr.take());
        fcntl(&pictures, FcntlArg::F_SETPIPE_SZ(PIPE_BYTES)).ok();
        let (width, height) = unpadded(launcher.config.size);
        let chip = sensor.map_or("an unknown sensor", |sensor| sensor.chip);
        let name = format!("a Pi camera module through {PROGRAM}, {chip}, {width}x{height}");
        let (size, second_look) = ((width as usize, height as usize), sensor.is_none().then_some(launcher));
        let (last_words, bytes) = (Vec::new(), Vec::new());
        Ok(Module { second_look, child, pictures, messages, last_words, name, size, bytes, filled: 0 })
    }

    fn stop(&mut self) -> io::Result<ExitStatus> {
        self.child.kill().ok();
        self.child.wait()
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
        let status = self.stop().map_or_else(|error| error.to_string(), |status| status.to_string());
        while self.ready().is_ok_and(|(_, messages)| messages) {
            self.read_messages();
        }
        let words = String::from_utf8_lossy(&self.last_words);
        // It exits with 255 whatever went wrong, so only its words tell.
        let reason = words.lines().rev().find_map(|line| line.strip_prefix("ERROR: "));
        match reason.map(|reason| reason.trim_matches([' ', '*'])) {
            Some("no cameras available") => no_camera(),
            Some(reason) if reason.starts_with("failed to acquire camera") => {
                anyhow!(t!("module-busy"))
            }
            reason => anyhow!(t!("module-stopped", program = PROGRAM, reason = reason.unwrap_or(&status))),
        }
    }
}

impl Camera for Module {
    fn name(&self) -> &str {
        &self.name
    }

    fn wait(&mut self) -> anyhow::Result<Delivery> {
        let (width, height) = self.size;
        let (pictures, messages) = self.ready()?;
        if messages {
            self.read_messages();
        }
        if !pictures {
            return Ok(Delivery::Nothing);
        }
        self.bytes.resize(width * height * 3 / 2, 0);
        match self.pictures.read(&mut self.bytes[self.filled..])? {
            0 => return Err(self.post_mortem()),
            count => self.filled += count,
        }
        if self.filled < self.bytes.len() {
            return Ok(Delivery::Nothing);
        }
        if let Some(launcher) = self.second_look.take().filter(|launcher| sensor(&launcher.subdevices).is_some()) {
            // The next copy cannot have the camera until this one has gone.
            self.stop()?;
            *self = Module::start(launcher)?;
            return Ok(Delivery::Restarted);
        }
        self.filled = 0;
        let frame = Frame::new(PixelFormat::Yuv420, width, height, width, std::mem::take(&mut self.bytes))?;
        // With this codec the program asks for sYCC, as in a JPEG.
        Ok(Delivery::Frame(frame.with_levels(Levels::Full)))
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        self.stop().ok();
    }
}

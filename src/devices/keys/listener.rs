//! Listens to every keyboard, gamepad and touch screen through evdev, as they come and go. Having none is no fault.

use std::{
    collections::BTreeMap,
    io,
    os::{fd::AsFd, unix::fs::MetadataExt},
    path::{Path, PathBuf},
    sync::mpsc::Sender,
    time::Duration,
};

use evdev::Device;
use nix::poll::{PollFd, PollFlags, poll};
use ui::input::Controller;

use super::{
    Stroke,
    mapping::{self, Mapping},
    touch::TouchScreen,
};
use crate::devices::fault::{explain, numbered};

const FOLDER: &str = "/dev/input";
/// How soon a device that is plugged in is noticed.
const SCAN_INTERVAL: Duration = Duration::from_secs(1);
/// How long one wait for events lasts, so that the caller can stop promptly.
const WAIT_MILLISECONDS: u8 = 100;

/// The name of each keyboard and gamepad, or why a device cannot be read.
pub fn survey() -> Vec<anyhow::Result<String>> {
    let name = |(_, path): (u32, PathBuf)| match open(&path) {
        Ok(device) => kind(&device).map(|_| Ok(device.name().unwrap_or("unnamed").to_owned())),
        Err(error) => Some(Err(explain(&error, "keyboards and gamepads", "input"))),
    };
    numbered(Path::new(FOLDER), "event").into_iter().filter_map(name).collect()
}

fn open(path: &Path) -> io::Result<Device> {
    let device = Device::open(path)?;
    device.set_nonblocking(true)?;
    Ok(device)
}

fn kind(device: &Device) -> Option<Controller> {
    mapping::kind(|code| device.supported_keys().is_some_and(|keys| keys.contains(code)))
}

struct InputDevice {
    device: Device,
    mapping: Mapping,
    touch_screen: Option<TouchScreen>,
    strokes: Sender<Stroke>,
}

impl InputDevice {
    /// Sends on what has happened. False once the device has gone.
    fn forward(&mut self, touches: &Sender<[f32; 2]>) -> bool {
        match self.device.fetch_events() {
            Ok(events) => {
                for event in events {
                    for stroke in self.mapping.translate(event) {
                        self.strokes.send(stroke).ok();
                    }
                    if let Some(place) = self.touch_screen.as_mut().and_then(|screen| screen.translate(event)) {
                        touches.send(place).ok();
                    }
                }
                true
            }
            Err(error) => matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted),
        }
    }
}

impl Drop for InputDevice {
    fn drop(&mut self) {
        for stroke in self.mapping.release() {
            self.strokes.send(stroke).ok();
        }
    }
}

/// Every keyboard, gamepad and touch screen.
pub struct Listener {
    keyboards: bool,
    strokes: Sender<Stroke>,
    touches: Sender<[f32; 2]>,
    sources: BTreeMap<PathBuf, InputDevice>,
    /// Nodes already tried, with the time of their last change: a new device or new permissions earn another try.
    tried: BTreeMap<PathBuf, (i64, i64)>,
    scan_at: Duration,
}

impl Listener {
    /// Listens to gamepads, and to the rest if `keyboards`: on a desktop those come through the window.
    pub fn new(keyboards: bool, strokes: Sender<Stroke>, touches: Sender<[f32; 2]>) -> Listener {
        Listener {
            keyboards,
            strokes,
            touches,
            sources: BTreeMap::new(),
            tried: BTreeMap::new(),
            scan_at: Duration::ZERO,
        }
    }

    /// Waits a moment, and sends on any strokes.
    pub fn listen(&mut self, now: Duration) {
        if now >= self.scan_at {
            self.scan_at = now + SCAN_INTERVAL;
            self.scan();
        }
        let devices = self.sources.values().map(|source| PollFd::new(source.device.as_fd(), PollFlags::POLLIN));
        poll(&mut devices.collect::<Vec<_>>(), WAIT_MILLISECONDS).ok();
        self.sources.retain(|path, source| {
            let present = source.forward(&self.touches);
            if !present {
                log::info!("keys: {} has gone", path.display());
            }
            present
        });
    }

    fn scan(&mut self) {
        for (_, path) in numbered(Path::new(FOLDER), "event") {
            let Ok(changed) = path.metadata().map(|about| (about.ctime(), about.ctime_nsec())) else { continue };
            if self.sources.contains_key(&path) || self.tried.insert(path.clone(), changed) == Some(changed) {
                continue;
            }
            let Ok(device) = open(&path) else { continue };
            let touch_screen = TouchScreen::of(&device);
            let mapping = match kind(&device) {
                None if touch_screen.is_none() => continue,
                Some(Controller::Gamepad) => {
                    let axes = device.get_absinfo().into_iter().flatten();
                    Mapping::with_axes(axes.map(|(axis, about)| (axis, about.minimum()..=about.maximum())).collect())
                }
                _ if self.keyboards => Mapping::default(),
                _ => continue,
            };
            log::info!("keys: {} at {}", device.name().unwrap_or("unnamed"), path.display());
            self.sources.insert(path, InputDevice { device, mapping, touch_screen, strokes: self.strokes.clone() });
        }
    }
}

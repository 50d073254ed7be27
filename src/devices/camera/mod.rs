//! Cameras: USB ones through V4L2, and Pi modules through `rpicam-vid`.
//!
//! Either kind can fall silent without an error, so a [`Feed`] gives each frame a deadline.

mod coding;
mod driver;
mod module;
mod nodes;
#[cfg(test)]
mod tests;
mod usb;

use std::{path::Path, process::Command, time::Duration};

use anyhow::ensure;
use vision::Frame;
use words::t;

use super::{
    config::{CameraConfig, CameraSource},
    fault::Absent,
};

/// Frames a second to ask for.
const FRAME_RATE: u32 = 30;
/// How long one wait for a frame lasts, so that the caller can stop promptly.
const WAIT_MILLISECONDS: u8 = 100;
/// Time for a camera to power up and settle its exposure.
const FIRST_FRAME_DEADLINE: Duration = Duration::from_secs(10);
/// Far longer than any exposure in a dark room.
const FRAME_DEADLINE: Duration = Duration::from_secs(3);

/// What a short wait for a frame brought.
enum Delivery {
    Frame(Frame),
    /// No frame, or a damaged one.
    Nothing,
    /// The camera has been started afresh, in a way that suits it better.
    Restarted,
}

trait Camera {
    fn name(&self) -> &str;

    fn wait(&mut self) -> anyhow::Result<Delivery>;
}

fn no_camera() -> anyhow::Error {
    Absent(t!("camera-none")).into()
}

/// A camera that is running.
pub struct Feed {
    camera: Box<dyn Camera>,
    deadline: Option<Duration>,
    /// Why a USB camera is not in use.
    usb_fault: Option<anyhow::Error>,
}

impl Feed {
    /// Finds and starts the camera.
    pub fn open(config: &CameraConfig) -> anyhow::Result<Feed> {
        let usb = || usb::first(nodes::cameras(Path::new("/dev")), config).map(Feed::new);
        let module = || {
            let launcher = module::Launcher {
                program: Box::new(|| Command::new(module::PROGRAM)),
                subdevices: "/sys/class/video4linux".into(),
                config: config.clone(),
            };
            module::Module::start(launcher).map(Feed::new)
        };
        match &config.source {
            CameraSource::Auto => usb().or_else(|usb_fault| Feed::instead_of(usb_fault, module())),
            CameraSource::Usb => usb(),
            CameraSource::Module => module(),
            CameraSource::Path(path) => usb::first([nodes::named(path)], config).map(Feed::new),
            CameraSource::Simulated => Err(Absent(t!("camera-needs-window")).into()),
        }
    }

    fn new(camera: impl Camera + 'static) -> Feed {
        Feed { camera: Box::new(camera), deadline: None, usb_fault: None }
    }

    /// Falls back on a module. If there turns out to be none, what is wrong with the USB camera is the better news.
    fn instead_of(usb_fault: anyhow::Error, module: anyhow::Result<Feed>) -> anyhow::Result<Feed> {
        match module {
            Ok(feed) => Ok(Feed { usb_fault: Some(usb_fault), ..feed }),
            Err(fault) => Err(if fault.is::<Absent>() { usb_fault } else { fault }),
        }
    }

    /// Which camera it is, and what it sends.
    pub fn name(&self) -> &str {
        self.camera.name()
    }

    /// Waits a moment for the next frame. Fails if, at the time `now`, it is long overdue.
    pub fn frame(&mut self, now: Duration) -> anyhow::Result<Option<Frame>> {
        let deadline = *self.deadline.get_or_insert(now + FIRST_FRAME_DEADLINE);
        let delivery = self.camera.wait();
        match delivery.map_err(|fault| self.usb_fault.take().filter(|_| fault.is::<Absent>()).unwrap_or(fault))? {
            Delivery::Frame(frame) => {
                self.deadline = Some(now + FRAME_DEADLINE);
                return Ok(Some(frame));
            }
            Delivery::Nothing => ensure!(now < deadline, t!("camera-silent")),
            Delivery::Restarted => {
                log::info!("camera: started again as {}", self.name());
                self.deadline = None;
            }
        }
        Ok(None)
    }
}

//! Tells cameras from the many other `/dev/video*` nodes of a Pi. Replugging renumbers them, so each search is new.

use std::{
    io,
    path::{Path, PathBuf},
};

use v4l::{Device, capability::Flags, v4l_sys::v4l2_capability, v4l2, video::Capture};
use words::t;

use super::coding::Coding;
use crate::devices::fault::{explain, numbered};

/// Drivers of a Pi's camera port, codecs and image processors. Some claim to capture, yet give raw data or nothing.
const NOT_CAMERAS: [&str; 6] = ["unicam", "rp1-cfe", "pispbe", "bcm2835-codec", "bcm2835-isp", "rpivid"];
/// `V4L2_CAP_IO_MC`, which `v4l` lacks: the node does nothing until a pipeline is built behind it.
const NEEDS_PIPELINE: u32 = 0x2000_0000;

/// What a video node says of itself.
#[derive(Clone, Debug)]
pub struct VideoNode {
    pub path: PathBuf,
    pub driver: String,
    pub model: String,
    pub capabilities: u32,
    /// The formats that it offers and the game reads, best first.
    pub codings: Vec<Coding>,
}

impl VideoNode {
    fn is_camera(&self) -> bool {
        let needed = (Flags::VIDEO_CAPTURE | Flags::STREAMING).bits();
        let barred = (Flags::VIDEO_M2M | Flags::VIDEO_M2M_MPLANE).bits() | NEEDS_PIPELINE;
        self.capabilities & (needed | barred) == needed
            && !NOT_CAMERAS.iter().any(|driver| self.driver.starts_with(driver))
            && !self.codings.is_empty()
    }

    /// An error of this node, explained.
    pub fn fault(&self, error: &io::Error) -> anyhow::Error {
        fault(&self.path, error)
    }
}

fn fault(path: &Path, error: &io::Error) -> anyhow::Error {
    explain(error, &t!("device-camera", path = path.display().to_string()), "video")
}

/// The cameras in `folder`, best first, and then the nodes that this user may not open.
pub fn cameras(folder: &Path) -> Vec<anyhow::Result<VideoNode>> {
    let (mut nodes, mut barred) = (Vec::new(), Vec::new());
    for (_, path) in numbered(folder, "video") {
        match probe(&path) {
            Ok(node) => nodes.push(node),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => barred.push(Err(fault(&path, &error))),
            Err(_) => {}
        }
    }
    rank(nodes).into_iter().map(Ok).chain(barred).collect()
}

/// The camera at `path`.
pub fn named(path: &Path) -> anyhow::Result<VideoNode> {
    let node = probe(path).map_err(|error| fault(path, &error))?;
    anyhow::ensure!(node.is_camera(), t!("camera-unusable", path = path.display().to_string(), driver = &node.driver));
    Ok(node)
}

pub fn rank(mut nodes: Vec<VideoNode>) -> Vec<VideoNode> {
    nodes.retain(VideoNode::is_camera);
    // A laptop's infrared camera is grey only.
    nodes.sort_by_key(|node| (node.codings == [Coding::GREY], node.driver != "uvcvideo"));
    nodes
}

#[allow(unsafe_code)]
fn probe(path: &Path) -> io::Result<VideoNode> {
    let device = Device::with_path(path)?;
    // `query_caps` panics on a name that is not UTF-8, as when the kernel cuts one short in the middle of a letter.
    // SAFETY: all zeroes is a valid `v4l2_capability`, and that is the type which this request fills.
    let about = unsafe {
        let mut about: v4l2_capability = std::mem::zeroed();
        v4l2::ioctl(device.handle().fd(), v4l2::vidioc::VIDIOC_QUERYCAP, (&raw mut about).cast())?;
        about
    };
    let offered = device.enum_formats()?;
    let codings =
        Coding::BEST_FIRST.into_iter().filter(|coding| offered.iter().any(|it| it.fourcc.repr == coding.fourcc));
    let (driver, model) = (text(&about.driver), text(&about.card));
    Ok(VideoNode { path: path.to_owned(), driver, model, capabilities: about.device_caps, codings: codings.collect() })
}

pub fn text(padded: &[u8]) -> String {
    String::from_utf8_lossy(padded.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned()
}

//! A Linux framebuffer. Its depth and layout are taken as they are, and it can be replaced or removed at any moment.
//!
//! Touching the mapped memory of a screen just as it is removed can hang the program inside the kernel, beyond the reach
//! of the watchdog. So only the Pi's own screens are drawn on in place. Others are written to, which fails cleanly.

use std::{
    fs,
    os::unix::fs::FileExt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, ensure};
use framebuffer::{Framebuffer, VarScreeninfo};
use ui::{Canvas, HEIGHT, WIDTH};
use words::t;

use super::{Display, Format, Layout, Scaler, screen_shares};
use crate::devices::{
    config::{ScreenConfig, ScreenTarget},
    fault::{Absent, explain, numbered},
};

const GRAPHICS: &str = "/sys/class/graphics";
/// How often to look whether a better screen has arrived.
const SCAN_INTERVAL: Duration = Duration::from_secs(1);

/// Drivers whose memory is a fixed part of the board's.
const BUILT_IN: [&str; 3] = ["vc4drmfb", "simple", "BCM2708 FB"];

/// Televisions crop up to this percentage of each edge.
const OVERSCAN: u8 = 5;

/// The best framebuffer in `folder`, which is `/sys/class/graphics`.
pub(super) fn best(folder: &Path) -> Option<PathBuf> {
    // An add-on panel was fitted on purpose, while HDMI may be forced on with nothing attached. The firmware's
    // framebuffer only lasts until a driver takes over.
    let rank = |path: &Path| match fs::read_to_string(path.join("name")).unwrap_or_default().trim() {
        "simple" | "simpledrmdrmfb" | "BCM2708 FB" | "EFI VGA" => 2,
        "vc4drmfb" => 1,
        _ => 0,
    };
    let (number, _) = numbered(folder, "fb").into_iter().min_by_key(|(_, path)| rank(path))?;
    Some(format!("/dev/fb{number}").into())
}

/// The margin that suits a framebuffer, given its folder in `/sys/class/graphics`. Only HDMI may lead to a television.
pub(super) fn usual_margin(folder: &Path) -> u8 {
    let cards = numbered(&folder.join("device/drm"), "card");
    let connectors = cards.iter().flat_map(|(_, card)| fs::read_dir(card).into_iter().flatten().flatten());
    let is_connected =
        |it: &fs::DirEntry| fs::read_to_string(it.path().join("status")).is_ok_and(|is| is.trim() == "connected");
    let names: Vec<String> =
        connectors.filter(is_connected).map(|it| it.file_name().to_string_lossy().into_owned()).collect();
    let has = |kinds: &[&str]| names.iter().any(|name| kinds.iter().any(|kind| name.contains(kind)));
    // HDMI may be forced on with nothing attached, so a panel beside it is the screen that is watched.
    if has(&["HDMI"]) && !has(&["DSI", "DPI", "eDP", "LVDS"]) { OVERSCAN } else { 0 }
}

fn locate(target: &ScreenTarget) -> Option<PathBuf> {
    match target {
        ScreenTarget::Path(path) => Some(path.clone()),
        _ => best(Path::new(GRAPHICS)),
    }
}

/// The visible part of a framebuffer: its layout, and the byte at which it starts.
pub(super) fn visible(screen: &VarScreeninfo, stride: u32) -> (Layout, usize) {
    let channels = [&screen.red, &screen.green, &screen.blue].map(|field| (field.offset, field.length));
    let alpha = 1u64.checked_shl(screen.transp.length).map_or(0, |past| past - 1) as u32;
    let alpha_bits = alpha.checked_shl(screen.transp.offset).unwrap_or(0);
    let format = Format { alpha_bits, ..Format::new(screen.bits_per_pixel.div_ceil(8) as usize, channels) };
    let layout = Layout { width: screen.xres as usize, height: screen.yres as usize, stride: stride as usize, format };
    (layout, screen.yoffset as usize * layout.stride + screen.xoffset as usize * format.bytes)
}

pub(super) fn quarter_turns(config: &ScreenConfig, layout: &Layout) -> u8 {
    config.quarter_turns.unwrap_or((layout.height > layout.width).into())
}

/// An open framebuffer.
pub struct Fbdev {
    buffer: Framebuffer,
    path: PathBuf,
    target: ScreenTarget,
    visible: (Layout, usize),
    scaler: Scaler,
    quarter_turns: u8,
    margin: u8,
    usual_margin: u8,
    /// What a screen that is not built in should show.
    copy: Option<Vec<u8>>,
    /// `None` until the first frame.
    scan_at: Option<Duration>,
}

impl Fbdev {
    /// Finds and maps the framebuffer, without changing what it shows.
    pub fn open(config: &ScreenConfig) -> anyhow::Result<Fbdev> {
        let path = locate(&config.target).ok_or_else(|| Absent(t!("screen-none")))?;
        let shown = path.display().to_string();
        let name = t!("device-screen", path = &shown);
        // The crate's errors lose their codes.
        fs::File::options().read(true).write(true).open(&path).map_err(|error| explain(&error, &name, "video"))?;
        let buffer = Framebuffer::new(&path)
            .map_err(|error| anyhow!(t!("screen-not-a-framebuffer", path = &shown, error = error.to_string())))?;
        let visible @ (layout, start) = visible(&buffer.var_screen_info, buffer.fix_screen_info.line_length);
        let quarter_turns = quarter_turns(config, &layout);
        let usual_margin = usual_margin(&Path::new(GRAPHICS).join(path.file_name().unwrap_or_default()));
        let scaler = Scaler::new((WIDTH, HEIGHT), layout, quarter_turns)
            .map_err(|error| anyhow!(t!("fault-other", device = &name, error = error.to_string())))?;
        ensure!(start + layout.length() <= buffer.frame.len(), t!("screen-too-small", path = &shown));
        let driver = buffer.fix_screen_info.id.split(|&byte| byte == 0).next().unwrap_or_default();
        let copy = BUILT_IN.iter().all(|name| name.as_bytes() != driver).then(|| vec![0; layout.length()]);
        Ok(Fbdev {
            buffer,
            path,
            target: config.target.clone(),
            visible,
            scaler,
            quarter_turns,
            margin: 0,
            usual_margin,
            copy,
            scan_at: None,
        })
    }

    /// Makes the driver show this framebuffer. The console usually does that, but not once it has been silenced.
    fn activate(&self) {
        const FB_ACTIVATE_FORCE: u32 = 128;
        let forced = VarScreeninfo { activate: FB_ACTIVATE_FORCE, ..self.buffer.var_screen_info.clone() };
        Framebuffer::put_var_screeninfo(&self.buffer.device, &forced).ok();
    }

    fn unchanged(&self) -> bool {
        let Ok(fixed) = Framebuffer::get_fix_screeninfo(&self.buffer.device) else { return false };
        let screen = Framebuffer::get_var_screeninfo(&self.buffer.device);
        screen.is_ok_and(|screen| visible(&screen, fixed.line_length) == self.visible)
    }
}

impl Display for Fbdev {
    fn name(&self) -> String {
        let Layout { width, height, format, .. } = self.visible.0;
        format!("{}, {width}x{height} at {} bits", self.path.display(), format.bytes * 8)
    }

    fn keep_margin(&mut self, percent: Option<u8>) -> anyhow::Result<u8> {
        let margin = percent.unwrap_or(self.usual_margin);
        if margin != self.margin {
            self.scaler = Scaler::with_margin((WIDTH, HEIGHT), self.visible.0, self.quarter_turns, margin)?;
            self.margin = margin;
        }
        Ok(margin)
    }

    fn touched(&self, [x, y]: [f32; 2]) -> Option<[f32; 2]> {
        let Layout { width, height, .. } = self.visible.0;
        screen_shares(self.scaler.canvas_point(x * width as f32, y * height as f32))
    }

    fn show(&mut self, canvas: &Canvas, now: Duration) -> anyhow::Result<()> {
        if self.scan_at.is_none() {
            self.activate();
        }
        let gone = || t!("screen-gone", path = self.path.display().to_string());
        if self.scan_at.is_none_or(|at| now >= at) {
            self.scan_at = Some(now + SCAN_INTERVAL);
            ensure!(locate(&self.target).as_ref() == Some(&self.path), gone());
        }
        ensure!(self.unchanged(), gone());
        let start = self.visible.1;
        if let Some(copy) = &mut self.copy {
            let changed = self.scaler.draw(canvas, copy);
            let at = (start + changed.start) as u64;
            self.buffer.device.write_all_at(&copy[changed], at).with_context(gone)?;
        } else {
            self.scaler.draw(canvas, &mut self.buffer.frame[start..]);
        }
        Ok(())
    }
}

//! The screen: a framebuffer or a desktop's window, both drawn through one scaler.

mod console;
mod fbdev;
mod format;
mod scaler;
#[cfg(test)]
mod tests;
#[cfg(feature = "window")]
mod tray;
#[cfg(feature = "window")]
mod window;

use std::{env, time::Duration};

pub use console::{SilentConsole, silence as silence_console};
pub use format::{Format, Layout};
pub use scaler::Scaler;

use super::{
    config::{ScreenConfig, ScreenTarget},
    keys::Stroke,
};
use simulated::HeldCard;
use ui::{Canvas, HEIGHT, Rect, WIDTH};

/// Something that shows the game.
pub trait Display {
    /// Which screen it is.
    fn name(&self) -> String;

    /// The keys, the mouse and the tray of cards, if the display is a desktop window.
    fn window(&mut self) -> Option<&mut dyn WindowControls> {
        None
    }

    /// The place in the game under a finger. Both count from 0 to 1 across and down, the finger's on the panel as it was made.
    fn touched(&self, _finger: [f32; 2]) -> Option<[f32; 2]> {
        None
    }

    /// Leaves this percentage empty at each edge from now on, or with `None` what suits the screen. Returns the percentage.
    fn keep_margin(&mut self, _percent: Option<u8>) -> anyhow::Result<u8> {
        Ok(0)
    }

    /// Shows one frame at the time `now`.
    fn show(&mut self, canvas: &Canvas, now: Duration) -> anyhow::Result<()>;
}

/// A window also hears the keyboard and the mouse, and has a tray of cards.
pub trait WindowControls {
    /// What the player has done since the last call.
    fn poll(&mut self, now: Duration) -> WindowInput;
}

/// What the player has done in a window.
#[derive(Default)]
pub struct WindowInput {
    pub closed: bool,
    pub strokes: Vec<Stroke>,
    /// From 0 to 1 across and down the game.
    pub click: Option<[f32; 2]>,
    /// The cards that are held from its tray.
    pub cards: Vec<HeldCard>,
}

/// The middle of one of the game's pixels, from 0 to 1 across and down.
fn screen_shares((x, y): (i32, i32)) -> Option<[f32; 2]> {
    Rect::SCREEN.contains(x, y).then(|| [(x as f32 + 0.5) / WIDTH as f32, (y as f32 + 0.5) / HEIGHT as f32])
}

/// Opens a window on a desktop, and else a framebuffer.
pub fn open(config: &ScreenConfig) -> anyhow::Result<Box<dyn Display>> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let framebuffer = || fbdev::Fbdev::open(config).map(|screen| Box::new(screen) as Box<dyn Display>);
    match config.target {
        ScreenTarget::Window => open_window(),
        // A compositor owns the screen, so nothing drawn on the framebuffer would be seen.
        ScreenTarget::Auto if is_set("WAYLAND_DISPLAY") => open_window(),
        ScreenTarget::Auto if is_set("DISPLAY") => open_window().or_else(|fault| framebuffer().map_err(|_| fault)),
        ScreenTarget::Auto | ScreenTarget::Path(_) => framebuffer(),
    }
}

#[cfg(feature = "window")]
fn open_window() -> anyhow::Result<Box<dyn Display>> {
    Ok(Box::new(window::Window::open()?))
}

#[cfg(not(feature = "window"))]
fn open_window() -> anyhow::Result<Box<dyn Display>> {
    anyhow::bail!("This build cannot open a window: run it from a text console, or build it with the window feature")
}

/// What a screen of this size shows for `canvas`.
pub fn screenshot(canvas: &Canvas, width: u32, height: u32) -> image::RgbImage {
    let mut picture = image::RgbImage::new(width, height);
    let layout = Layout::packed(width as usize, height as usize, Format::RGB_BYTES);
    // Only an empty picture or canvas is refused, and then there is nothing to draw.
    if let Ok(mut scaler) = Scaler::new((canvas.width(), canvas.height()), layout, 0) {
        scaler.draw(canvas, &mut picture);
    }
    picture
}

//! Which devices to use, and how they are wired. The settings file fills these in.

use std::path::PathBuf;

/// Where frames come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CameraSource {
    /// A USB camera if there is one, and else a Pi camera module.
    Auto,
    Usb,
    /// A Pi camera module.
    Module,
    /// Only the window's tray of cards.
    Simulated,
    /// One V4L2 device.
    Path(PathBuf),
}

/// The camera.
#[derive(Clone, Debug, PartialEq)]
pub struct CameraConfig {
    pub source: CameraSource,
    /// The width and height to ask for. The camera may choose others.
    pub size: (u32, u32),
    /// The mains frequency in hertz, 50 or 60. `None` leaves flicker to the camera.
    pub flicker_hertz: Option<u32>,
    /// Where a module with a moving lens focuses, in dioptres. `None` is autofocus.
    pub lens_position: Option<f32>,
}

impl Default for CameraConfig {
    fn default() -> CameraConfig {
        CameraConfig { source: CameraSource::Auto, size: (640, 480), flicker_hertz: None, lens_position: Some(3.0) }
    }
}

/// Where the game is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ScreenTarget {
    /// A window on a desktop, and else a framebuffer.
    #[default]
    Auto,
    Window,
    /// One framebuffer.
    Path(PathBuf),
}

/// The screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScreenConfig {
    pub target: ScreenTarget,
    /// Quarter turns clockwise. `None` is one on a portrait screen, and else none.
    pub quarter_turns: Option<u8>,
}

/// Where sound can leave a box, the likeliest first. Nothing tells whether the headphone socket has a plug in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Socket {
    Usb,
    /// A card that somebody has added, such as an amplifier on the header.
    Other,
    Hdmi,
    Headphones,
}

/// Where the music and the effects are played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SpeakerTarget {
    /// A desktop's own choice, and else the first [`Socket`] that works.
    #[default]
    Auto,
    None,
    Socket(Socket),
    /// One of ALSA's devices.
    Named(String),
}

/// How a buzzer is driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuzzerKind {
    /// Passive if the pin's PWM is switched on, and else active.
    Auto,
    /// It makes its own tone while its pin is on.
    Active,
    /// It needs a square wave.
    Passive,
}

/// The button and the buzzer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wiring {
    /// A GPIO chip's label or path. `None` is the Pi's header.
    pub chip: Option<String>,
    /// A line of the chip, or `None` if there is no button.
    pub button_pin: Option<u32>,
    /// A press pulls the line low. Otherwise it pulls it high.
    pub button_to_ground: bool,
    /// A line of the chip, or `None` if there is no buzzer.
    pub buzzer_pin: Option<u32>,
    pub buzzer_kind: BuzzerKind,
    /// The buzzer sounds while its line is low.
    pub buzzer_active_low: bool,
}

impl Default for Wiring {
    fn default() -> Wiring {
        Wiring {
            chip: None,
            button_pin: Some(17),
            button_to_ground: true,
            buzzer_pin: Some(12),
            buzzer_kind: BuzzerKind::Auto,
            buzzer_active_low: false,
        }
    }
}

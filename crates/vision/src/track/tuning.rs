//! The thresholds for following cards from frame to frame.

/// Levels by which a mean of 8 x 8 pixels must change, beyond an eighth of itself for flicker.
pub const LEAST_CHANGE: u8 = 3;
/// Searched around a change, as part of a marker may match what it now hides.
pub const CHANGE_MARGIN_PIXELS: usize = 24;
/// A known card grown by this takes in a rim that is still too narrow for another card's marker.
pub const RIM_GROWTH: f32 = 1.14;
/// After this many frames the whole picture is searched, and a window read in full, even if nothing has changed.
pub const REFRESH_FRAMES: u32 = 16;
/// Ten cards. No more are looked for in a frame.
pub const MOST_FOLLOWED_MARKERS: usize = 40;
/// What a frame may spend on finding cards, in the units of `effort.rs`. Six new cards take most of it.
pub const FINDING_EFFORT: usize = 3600;
/// And on that and their windows together. A window that goes without has its turn in a later frame.
pub const FRAME_EFFORT: usize = 7800;

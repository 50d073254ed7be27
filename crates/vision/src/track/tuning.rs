//! The thresholds for following cards from frame to frame.

/// Levels by which a mean of 8 x 8 pixels must change, beyond an eighth of itself for flicker.
pub const LEAST_CHANGE: u8 = 3;
/// Searched around a change, as part of a marker may match what it now hides.
pub const CHANGE_MARGIN_PIXELS: usize = 24;
/// A known card grown by this takes in a rim that is still too narrow for another card's marker.
pub const RIM_GROWTH: f32 = 1.14;
/// Cells that a marker can move between frames and still be taken for the same one.
pub const FASTEST_CELLS: f32 = 16.0;
/// The share of the ink's contrast by which a sample may change in a window that is recalled. Movement gives 0.2.
pub const MOST_GLIMPSE_CHANGE: f32 = 0.4;
/// Frames after which a window is read in full however it looks.
pub const MOST_RECALLS: u32 = 10;
/// Frames between searches of the whole picture: about half a second.
pub const SWEEP_EVERY_FRAMES: u32 = 16;
/// Ten cards. No more are looked for in a frame.
pub const MOST_FOLLOWED_MARKERS: usize = 40;
/// What a frame may spend on finding cards, in the units of `effort.rs`. Six new cards take most of it.
pub const FINDING_EFFORT: usize = 3600;
/// And on that and their windows together. A window that goes without has its turn in a later frame.
pub const FRAME_EFFORT: usize = 8600;

//! The thresholds for following cards from frame to frame.

pub struct TrackTuning {
    /// Levels by which a mean of 8 x 8 pixels must change, beyond an eighth of itself for flicker.
    pub least_change: u8,
    /// Searched around a change, as part of a marker may match what it now hides.
    pub change_margin_pixels: usize,
    /// A known card grown by this takes in a rim that is still too narrow for another card's marker.
    pub rim_growth: f32,
    /// Cells that a marker can move between frames and still be taken for the same one.
    pub fastest_cells: f32,
    /// The share of the ink's contrast by which a sample may change in a window that is recalled. Movement gives 0.2.
    pub most_glimpse_change: f32,
    /// Frames after which a window is read in full however it looks.
    pub most_recalls: u32,
    /// Frames between searches of the whole picture: about half a second.
    pub sweep_every_frames: u32,
    /// Ten cards. No more are looked for in a frame.
    pub most_markers: usize,
    /// What a frame may spend on finding cards, in the units of `effort.rs`. Six new cards take most of it.
    pub finding_effort: usize,
    /// And on that and their windows together. A window that goes without has its turn in a later frame.
    pub frame_effort: usize,
}

pub const TRACK: TrackTuning = TrackTuning {
    least_change: 3,
    change_margin_pixels: 24,
    rim_growth: 1.14,
    fastest_cells: 16.0,
    most_glimpse_change: 0.4,
    most_recalls: 10,
    sweep_every_frames: 16,
    most_markers: 40,
    finding_effort: 3600,
    frame_effort: 8600,
};

//! The thresholds that several stages share. Each folder's `tuning` holds its own.

/// Light that stays above this share of its brightest hides no ink.
pub const EVEN_LIGHT: f32 = 0.72;
/// Two patches of paper are lit alike if the dimmer has this share of the light of the brighter.
pub const SAME_LIGHT: f32 = 0.88;
/// The least darkness that keeps a card from being blank, out of 255. Creases and JPEG ripples stay under it.
pub const FAINTEST_INK: u8 = 26;
/// The darkness that pale colour or lettering may give to bare paper, as a share of the ink's.
pub const PALE_TRACE: f32 = 0.3;
/// What is darker than this share of the ink's darkness is a mark, and not pale colour or a blurred edge.
pub const CLEAR_CUT: f32 = 0.42;
/// A window is taken from the coarsest level that gives one of its pixels this many.
pub const LEAST_WINDOW_PIXEL: f32 = 0.85;
/// A marker is sampled at the coarsest level that gives a cell this many pixels.
pub const LEAST_CELL_PIXELS: f32 = 2.2;
/// A marker within this many cells of a place is the one that belongs there. The next card's is 27 cells off or more.
pub const ASTRAY_CELLS: f32 = 14.0;
/// What has this share of a line's darkness is ink too. Shade and crayon have less, and a silver coin about 0.5.
pub const SOLID_INK: f32 = 0.68;
